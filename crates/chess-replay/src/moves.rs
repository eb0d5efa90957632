//! A move that a position has found legal.

use std::fmt;

use crate::{Role, Square};

/// The side of the board that a king castles towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    pub(crate) fn towards(king: Square, other: Square) -> Self {
        if other > king {
            Self::King
        } else {
            Self::Queen
        }
    }

    pub(crate) fn san(self) -> &'static str {
        match self {
            Self::King => "O-O",
            Self::Queen => "O-O-O",
        }
    }

    /// Where the king and the rook end, in Chess960 as in chess.
    pub(crate) fn targets(self, rank: u8) -> (Square, Square) {
        let (king, rook) = match self {
            Self::King => (6, 5),
            Self::Queen => (2, 3),
        };
        (Square::new(king, rank), Square::new(rook, rank))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Special {
    Promotion(Role),
    EnPassant,
    Castling,
    Null,
}

/// A move, as a [`Position`](crate::Position) lists or resolves it.
///
/// It displays in UCI notation. Castling is `e1g1` where king and rook stand as in ordinary chess,
/// and otherwise the king's move onto its rook, as in Chess960. A null move is `0000`.
///
/// ```
/// # use chess_replay::{Position, Role};
/// let knight = Position::new().parse_move("Nf3")?;
/// assert_eq!((knight.role(), knight.captured()), (Role::Knight, None));
/// assert_eq!(knight.to_string(), "g1f3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: Square,
    /// In castling, the rook's square.
    pub(crate) to: Square,
    pub(crate) role: Role,
    pub(crate) captured: Option<Role>,
    pub(crate) special: Option<Special>,
}

impl Move {
    /// A move of the king that is castling or null.
    pub(crate) fn of_king(from: Square, to: Square, special: Special) -> Self {
        Self {
            from,
            to,
            role: Role::King,
            captured: None,
            special: Some(special),
        }
    }

    /// Where the piece stood. Castling is the king's move, and in a null move the king stays put.
    pub fn from(self) -> Square {
        self.from
    }

    /// Where the piece ends.
    pub fn to(self) -> Square {
        self.wing()
            .map_or(self.to, |wing| wing.targets(self.from.rank()).0)
    }

    /// What moved.
    pub fn role(self) -> Role {
        self.role
    }

    /// What it captured, en passant too.
    pub fn captured(self) -> Option<Role> {
        self.captured
    }

    /// What a pawn became.
    pub fn promotion(self) -> Option<Role> {
        match self.special {
            Some(Special::Promotion(role)) => Some(role),
            _ => None,
        }
    }

    /// In castling, where the rook stood and where it ends.
    pub fn castling_rook(self) -> Option<(Square, Square)> {
        Some((self.to, self.wing()?.targets(self.from.rank()).1))
    }

    /// Whether this is a capture en passant.
    pub fn is_en_passant(self) -> bool {
        self.special == Some(Special::EnPassant)
    }

    /// Whether this only passes the turn, as analysts write with `--`.
    pub fn is_null(self) -> bool {
        self.special == Some(Special::Null)
    }

    /// UCI notation, as the move displays.
    pub fn uci(self) -> String {
        self.to_string()
    }

    /// UCI notation for an engine in Chess960 mode: all castling is the king's move onto its rook.
    pub fn uci_chess960(self) -> String {
        match self.wing() {
            Some(_) => format!("{}{}", self.from, self.to),
            None => self.to_string(),
        }
    }

    pub(crate) fn wing(self) -> Option<Wing> {
        (self.special == Some(Special::Castling)).then(|| Wing::towards(self.from, self.to))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_ordinary = self.from.file() == 4 && matches!(self.to.file(), 0 | 7);
        let to = if is_ordinary { self.to() } else { self.to };
        match self.special {
            Some(Special::Null) => f.write_str("0000"),
            Some(Special::Promotion(role)) => {
                write!(f, "{}{to}{}", self.from, role.letter().to_ascii_lowercase())
            }
            _ => write!(f, "{}{to}", self.from),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
