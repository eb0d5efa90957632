use chess_replay::MoveErrorKind::{self, *};
use chess_replay::{Ending, Outcome, Position, San};

use crate::game_of;

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "1n6/P7/8/8/8/7k/8/K7 w - - 0 1";

#[rustfmt::skip]
const REFUSALS: &[(&str, &str, &str, MoveErrorKind, &str)] = &[
    ("", "", "Nf4", Unreachable, "no white knight can reach f4"),
    ("", "", "Nbf3", Unreachable, "no white knight on the b-file can reach f3"),
    ("", "", "Bg1f3", Unreachable, "no white bishop on g1 can reach f3"),
    ("", "", "Ke3", Unreachable, "the white king on e1 cannot reach e3"),
    ("", "", "e4e5", Unreachable, "there is no piece on e4"),
    ("", "", "e7e5", Unreachable, "the pawn on e7 is Black's, and it is White's move"),
    ("", "e4 e5", "exd5", Unreachable, "the pawn on e4 has nothing that it may capture on d5"),
    ("", "e4 d5", "d5", Unreachable, "no white pawn can reach d5"),
    ("", "e4 d5 e5 f5 a3 a6", "exf6", Unreachable, "the pawn on e5 has nothing that it may capture on f6"),
    ("", "", "Qh5", Blocked, "the queen on d1 is blocked by the pawn on e2"),
    ("", "Nf3 a6", "f4", Blocked, "the pawn on f2 is blocked by the knight on f3"),
    ("", "e4 e5", "e5", Blocked, "the pawn on e4 is blocked by the pawn on e5"),
    ("", "", "Nd2", Blocked, "the pawn on d2 is White's own"),
    ("", "e4 d6 d4 Nc6 Bb5", "Nxd4", Pinned, "the knight on c6 is pinned by the bishop on b5"),
    ("7k/4p3/8/K2P3r/8/8/8/8 b - - 0 1", "e5 Ka6 e4 Ka5 e3", "d6", Pinned, "the pawn on d5 is pinned by the rook on h5"),
    ("", "e4 d5 Bb5+", "a6", Check, "the king is in check from the bishop on b5"),
    ("", "e4 d5 Bb5+", "--", Check, "the king is in check from the bishop on b5"),
    ("", "e4 d5 Bb5+", "Kd7", Check, "on d7 the king would be in check from the bishop on b5"),
    ("", "", "O-O", Castling, "the bishop on f1 is in the way of castling"),
    (CASTLES, "Rh2 Rh7 Rh1 Rh8", "O-O", Castling, "White has lost the right to castle kingside"),
    (CASTLES, "Rd1", "O-O-O", Castling, "the king cannot castle while the rook on d1 attacks d8"),
    (CASTLES, "Rxh8+", "O-O-O", Castling, "the king cannot castle while in check from the rook on h8"),
    ("4k3/8/8/8/8/8/8/rRK5 w B - 0 1", "", "O-O-O", Castling, "the king cannot castle while in check from the rook on a1"),
    ("4k3/8/8/8/8/8/8/r5KR w H - 0 1", "", "O-O", Castling, "the king cannot castle while in check from the rook on a1"),
    (PROMOTES, "", "a8", Promotion, "the pawn must become a queen, rook, bishop or knight, as in a8=Q"),
    (PROMOTES, "", "a8=K", Promotion, "the pawn must become a queen, rook, bishop or knight, as in a8=Q"),
    ("", "", "e4=Q", Promotion, "only a pawn that reaches the last rank is promoted"),
    ("", "d4 d5 Nf3 Nf6", "Nd2", Ambiguous, "two knights can go to d2, from b1 and f3"),
    ("", "", "Pf3", Ambiguous, "the first letter could mean a pawn or a knight going to f3"),
    ("", "d4 e6 Nc3 Bb4 Bd2 Bxc3", "BXC3", Ambiguous, "the first letter could mean a pawn or a bishop going to c3"),
    ("", "f3 e5 g4 Qh4#", "a3", GameOver, "the game is over: White is checkmated"),
];

#[test]
fn a_refusal_says_why() {
    for &(fen, moves, san, kind, reason) in REFUSALS {
        let position = game_of(fen, moves).position().clone();
        let refusal = position.resolve(san.parse().unwrap()).unwrap_err();
        assert_eq!(
            (refusal.kind(), &*refusal.to_string()),
            (kind, reason),
            "{san}"
        );
    }
}

#[test]
fn a_move_of_another_position_changes_nothing() {
    let capture = game_of("", "e4 d5 exd5").moves()[2];
    let mut game = game_of("", "e4 e5");
    let before = game.clone();
    assert!(game.play(capture).is_err());
    assert!(game.position().san(capture).is_err());
    assert_eq!(game, before);

    let takes_pawn = game_of("", "Nf3 e5 Nxe5").moves()[2];
    assert!(game_of("", "Nf3 a6").play(takes_pawn).is_err());
}

#[test]
fn each_spelling_gives_the_standard_one() {
    #[rustfmt::skip]
    let spellings: &[(&str, &str, &str, &[&str])] = &[
        ("", "", "Nf3", &["nf3", "NF3", "♘f3", "♞\u{fe0e}f3", "Ng1f3", "Ng1–f3", "g1f3", "G1-F3", "N1f3", "Nxf3", "Nf3+!?"]),
        ("", "", "e4", &["E4", "Pe4", "♙e4", "e2e4", "e2-e4"]),
        ("", "e4 d5", "exd5", &["ed5", "exd", "ed", "e:d5", "\u{435}\u{445}d5", "e×d5", "ed5:", "e4xd5", "xd5", "EXD5"]),
        ("", "e4 a6 e5 d5", "exd6", &["exd6ep", "exd6 e.p.", "e5d6", "ed"]),
        ("", "e4 a6", "Bc4", &["bc4", "BC4"]),
        ("", "e4 a6", "Bb5", &["bb5"]),
        ("", "d4 e6 Nc3 Bb4 Bd2 Bxc3", "bxc3", &["bc3", "b2c3"]),
        (PROMOTES, "", "axb8=B", &["axb8B", "ab8b", "a7b8b", "axb8(B)", "axb8/B", "axb8=♗", "ab=B"]),
        (CASTLES, "", "O-O", &["0-0", "o-o", "OO", "O—O", "e1g1", "e1h1", "Ke1-g1", "O-O+"]),
        (CASTLES, "", "O-O-O", &["0-0-0", "OOO", "e1c1", "e1a1"]),
        ("4k3/8/8/8/8/8/8/5K1R w K - 0 1", "", "Kg1", &["f1g1"]),
        ("4k3/8/8/8/8/8/8/5K1R w K - 0 1", "", "O-O", &["f1h1"]),
        ("6k1/8/8/8/Q6Q/8/8/K6Q w - - 0 1", "", "Qh4e4", &["h4e4"]),
        ("6k1/8/8/8/Q6Q/8/8/K6Q w - - 0 1", "", "Q1e4", &["h1e4"]),
        ("", "", "--", &["Z0", "0000"]),
    ];
    for &(fen, moves, standard, others) in spellings {
        let position = game_of(fen, moves).position().clone();
        for text in others.iter().chain([&standard]) {
            let legal = position.resolve(text.parse().unwrap());
            assert_eq!(
                legal.and_then(|legal| position.san(legal)).as_deref(),
                Ok(standard),
                "{text}"
            );
        }
    }
}

#[test]
fn other_languages_and_slips_are_no_moves() {
    for text in [
        "", "e", "e9", "i4", "Dd4", "Dxe5", "Cf3", "Sf3", "Nf", "O", "O-O-", "O-O-O-O", "NNf3",
        "e4e5e6", "P-K4",
    ] {
        assert!(text.parse::<San>().is_err(), "{text}");
    }
}

#[test]
fn endings_are_those_of_the_final_position() {
    use Ending::*;
    let there_and_back = |times| "Nf3 Nf6 Ng1 Ng8 ".repeat(times);
    #[rustfmt::skip]
    let endings = [
        ("", there_and_back(1), None),
        ("", there_and_back(2), Some(ThreefoldRepetition)),
        ("", there_and_back(4), Some(FivefoldRepetition)),
        ("", there_and_back(4) + "e4", None),
        ("", "d4 ".to_owned() + &"Nc6 Nc3 Nb8 Nb1 ".repeat(2), Some(ThreefoldRepetition)),
        // The first time, there was a capture en passant, or a right to castle.
        ("", "e4 a6 e5 d5 ".to_owned() + &there_and_back(2), None),
        (CASTLES, "Rg1 Rg8 Rh1 Rh8 ".repeat(2), None),
        ("k7/8/1K6/8/8/8/8/7R w - - 98 80", "Rh2".into(), None),
        ("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh2".into(), Some(FiftyMoves)),
        ("k7/8/1K6/8/8/8/8/7R w - - 149 80", "Rh2".into(), Some(SeventyFiveMoves)),
        ("k7/8/1K6/8/8/8/8/7R w - - 149 80", "Rh2 Kb8 Rh8".into(), Some(Checkmate)),
        ("k7/8/8/8/8/8/8/KN6 w - - 0 1", String::new(), Some(InsufficientMaterial)),
        ("k1b5/8/8/8/8/8/8/KB6 w - - 0 1", String::new(), Some(InsufficientMaterial)),
        ("kb6/8/8/8/8/8/8/KB6 w - - 0 1", String::new(), None),
        ("kn6/8/8/8/8/8/8/KN6 w - - 0 1", String::new(), None),
    ];
    for (fen, moves, ending) in endings {
        assert_eq!(game_of(fen, &moves).ending(), ending, "{fen} {moves}");
    }
    assert_eq!(game_of("", &there_and_back(2)).outcome(), Outcome::Unknown);
    assert_eq!(game_of("", &there_and_back(4)).outcome(), Outcome::Draw);
}

#[test]
fn captures_count_the_pieces_lost() {
    let game = game_of("", "e4 Nf6 e5 d5 exd6 Qxd6 Qh5 Nxh5");
    let lost = |game: &chess_replay::Game| {
        let counts = game.captures().iter().collect::<Vec<_>>();
        let lost = counts.into_iter().filter(|&(_, count)| count > 0);
        lost.map(|(piece, count)| format!("{piece}{count} "))
            .collect::<String>()
    };
    assert_eq!(lost(&game), "WP1 WQ1 BP1 ");
    let black_first: Position = game.positions().nth(7).unwrap();
    assert_eq!(lost(&game_of(&black_first.to_string(), "Nxh5")), "WQ1 ");
}
