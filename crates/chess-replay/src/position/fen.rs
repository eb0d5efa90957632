//! Forsyth-Edwards notation, with the castling fields of X-FEN and Shredder-FEN.

use std::fmt;
use std::str::FromStr;

use grid_core::quoted;

use super::Position;
use crate::bitboard::{END_RANKS, back_rank, first, forward, squares};
use crate::moves::Wing;
use crate::{Colour, ReadError, ReadErrorKind, Role, Square};

const COLOURS: [Colour; 2] = [Colour::White, Colour::Black];

/// Reads FEN, X-FEN or Shredder-FEN.
///
/// Fields after the first may be missing, and the operations of an EPD line are ignored. Castling
/// rights and an en passant square that the board does not bear out are dropped.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match Self::read_fen(text) {
            Ok((position, _)) => Ok(position),
            Err(message) => Err(ReadError::new(ReadErrorKind::Syntax, message)),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen())
    }
}

impl Position {
    /// The position as X-FEN, which for ordinary chess is FEN. The en passant square appears only
    /// where the capture is legal.
    pub fn fen(&self) -> String {
        self.fen_with(|colour, rook| {
            let wing = Wing::towards(self.king(colour), rook);
            match wing {
                _ if self.outermost_rook(colour, wing) != Some(rook) => rook.file_letter(),
                Wing::King => 'k',
                Wing::Queen => 'q',
            }
        })
    }

    /// The position as Shredder-FEN, which names each castling rook by its file.
    pub fn shredder_fen(&self) -> String {
        self.fen_with(|_, rook| rook.file_letter())
    }

    fn fen_with(&self, right: impl Fn(Colour, Square) -> char) -> String {
        let mut text = self.board().placement();
        text.push_str([" w ", " b "][self.turn as usize]);
        for colour in COLOURS {
            for wing in [Wing::King, Wing::Queen] {
                let rooks = squares(self.castling & self.wing_squares(colour, wing));
                text.extend(rooks.map(|rook| match colour {
                    Colour::White => right(colour, rook).to_ascii_uppercase(),
                    Colour::Black => right(colour, rook),
                }));
            }
        }
        text.push_str(if self.castling == 0 { "- " } else { " " });
        match self.en_passant {
            Some(square) => text.extend([square.file_letter(), square.rank_digit()]),
            None => text.push('-'),
        }
        text + &format!(" {} {}", self.halfmove_clock, self.move_number)
    }

    /// The position, and the last thing that had to be forgiven.
    pub(crate) fn read_fen(text: &str) -> Result<(Self, Option<&'static str>), String> {
        let fields: Vec<_> = (text.split(|c: char| c.is_whitespace() || c == '_'))
            .filter(|field| !field.is_empty())
            .collect();
        let field = |index, default| fields.get(index).copied().unwrap_or(default);
        let is_epd = fields.len() > 4 && fields[4].starts_with(|c: char| c.is_ascii_alphabetic());
        let mut forgiven = (fields.len() != 6 || is_epd).then_some("a FEN has six fields");

        let mut position = Self::EMPTY;
        position.read_placement(field(0, ""))?;
        position.turn = match field(1, "w") {
            "w" | "W" => Colour::White,
            "b" | "B" => Colour::Black,
            other => return Err(unexpected("the side to move, w or b", other)),
        };
        position.check_soundness()?;
        if !position.read_castling(field(2, "-"))? {
            forgiven = Some("the castling rights do not fit the board");
        }
        if !position.read_en_passant(field(3, "-"))? {
            forgiven = Some("no pawn has just passed the en passant square");
        }
        if !is_epd {
            position.halfmove_clock = counter(field(4, "0"), "the half-move clock")?;
            let number = counter(field(5, "1"), "the move number")?;
            position.move_number = number.max(1);
            forgiven = forgiven.or((number == 0).then_some("moves are numbered from 1"));
            if let Some(extra) = fields.get(6) {
                return Err(unexpected("the end of the FEN", extra));
            }
        }
        Ok((position, forgiven))
    }

    fn read_placement(&mut self, text: &str) -> Result<(), String> {
        let ranks: Vec<_> = text.trim_end_matches('/').split('/').collect();
        if ranks.len() != 8 {
            return Err(unexpected("eight ranks with / between them", text));
        }
        for (rank, row) in (0..8).rev().zip(ranks) {
            let wrong_width = || unexpected(&format!("eight squares on rank {}", rank + 1), row);
            let mut file = 0;
            for letter in row.chars() {
                let role = u8::try_from(letter.to_ascii_uppercase()).map(Role::from_letter);
                match (letter, role) {
                    _ if file >= 8 => return Err(wrong_width()),
                    ('1'..='8', _) => file += letter as u8 - b'0',
                    (_, Ok(Some(role))) => {
                        let colour = COLOURS[usize::from(letter.is_ascii_lowercase())];
                        self.put(Square::new(file, rank), colour, role);
                        file += 1;
                    }
                    _ => return Err(unexpected("one of pnbrqk or 1 to 8", &letter.to_string())),
                }
            }
            if file != 8 {
                return Err(wrong_width());
            }
        }
        Ok(())
    }

    fn check_soundness(&self) -> Result<(), String> {
        for colour in COLOURS {
            let kings = self.pieces(colour, Role::King).count_ones();
            if kings != 1 {
                return Err(format!(
                    "expected one {} king, found {kings}",
                    colour.adjective()
                ));
            }
        }
        let stranded = self.roles[Role::Pawn as usize] & END_RANKS;
        if stranded != 0 {
            return Err(format!("a pawn cannot stand on {}", first(stranded)));
        }
        let (us, them) = (self.turn, self.turn.opponent());
        if self.attackers(self.king(them), them, self.occupied()) != 0 {
            return Err(format!("{them} is in check, yet it is {us}'s move"));
        }
        Ok(())
    }

    /// Tells whether every right fits the board.
    fn read_castling(&mut self, text: &str) -> Result<bool, String> {
        let mut all_fit = true;
        for letter in text.chars().filter(|&letter| !is_dash(letter)) {
            let colour = COLOURS[usize::from(letter.is_ascii_lowercase())];
            let king = self.king(colour);
            let rook = match letter.to_ascii_lowercase() {
                'k' => self.outermost_rook(colour, Wing::King),
                'q' => self.outermost_rook(colour, Wing::Queen),
                file @ 'a'..='h' => Some(Square::new(file as u8 - b'a', 7 * colour as u8)),
                _ => return Err(unexpected("castling rights such as KQkq, HAha or -", text)),
            };
            let fitting = rook.filter(|&rook| {
                let wing = self.wing_squares(colour, Wing::towards(king, rook));
                king.bit() & back_rank(colour) != 0
                    && rook.bit() & self.pieces(colour, Role::Rook) != 0
                    && self.castling & wing == 0
            });
            self.castling |= fitting.map_or(0, Square::bit);
            all_fit &= fitting.is_some();
        }
        Ok(all_fit)
    }

    fn outermost_rook(&self, colour: Colour, wing: Wing) -> Option<Square> {
        let mut rooks = squares(self.pieces(colour, Role::Rook) & self.wing_squares(colour, wing));
        match wing {
            Wing::King => rooks.last(),
            Wing::Queen => rooks.next(),
        }
    }

    /// Tells whether the field fits the board.
    fn read_en_passant(&mut self, text: &str) -> Result<bool, String> {
        if text.chars().all(is_dash) {
            return Ok(true);
        }
        let passed: Square =
            (text.parse()).map_err(|_| unexpected("an en passant square or -", text))?;
        let (us, them) = (self.turn, self.turn.opponent());
        let fits = passed.rank() == [5, 2][us as usize]
            && forward(passed.bit(), them) & self.pieces(them, Role::Pawn) != 0
            && (passed.bit() | forward(passed.bit(), us)) & self.occupied() == 0;
        if fits {
            self.offer_en_passant(passed);
        }
        Ok(fits)
    }
}

/// A word processor turns the hyphen into a dash.
fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '–' | '—')
}

fn counter(text: &str, name: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(count) if !text.starts_with('+') => Ok(count),
        _ if text == "-" => Ok(0),
        _ => Err(unexpected(name, text)),
    }
}

fn unexpected(expected: &str, found: &str) -> String {
    format!("expected {expected}, found {}", quoted(found))
}
