"""Prints the final position of each game of a PGN file, as python-chess finds it."""

import sys

import chess.pgn


def main(path: str) -> None:
    with open(path, encoding="utf-8-sig", errors="replace") as games:
        while (board := chess.pgn.read_game(games, Visitor=chess.pgn.BoardBuilder)) is not None:
            print(board.fen())


if __name__ == "__main__":
    main(sys.argv[1])
