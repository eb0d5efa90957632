//! The engine's side of a conversation with a manager.

use std::time::Instant;

use gomoku_rules::{Player, Rule};
use grid_core::quoted;

use super::command::{self, Owner, name, split_word};
use super::settings::Settings;
use crate::engine::board::Board;
use crate::engine::weights::Weights;
use crate::{Coord, Engine, Position};

const ABOUT: &str = concat!(
    r#"name="gomoku-ai", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="the gomoku-ai authors""#
);

pub(super) enum Reply {
    Line(String),
    Quit,
}

/// A board as the protocol sees it: stones have owners, not colours.
#[derive(Clone, Debug)]
struct Layout {
    side: usize,
    /// In the order given.
    stones: Vec<(Coord, Owner)>,
}

/// A command of several lines, up to `DONE`.
enum Block {
    Board(Layout),
    /// One that has gone wrong, with its reply.
    Refused(String),
}

pub(super) struct Session {
    engine: Engine,
    settings: Settings,
    layout: Option<Layout>,
    block: Option<Block>,
}

impl Session {
    pub(super) fn new() -> Self {
        Self {
            engine: Engine::default(),
            settings: Settings::default(),
            layout: None,
            block: None,
        }
    }

    pub(super) fn answer(&mut self, line: &str) -> Option<Reply> {
        let started = Instant::now();
        let (word, rest) = split_word(line);
        let reply = match word.as_str() {
            "" => return None,
            "END" => return Some(Reply::Quit),
            "INFO" => {
                let (key, value) = split_word(rest);
                self.settings.set(&key, value);
                if key == "RULE" {
                    build_tables(self.settings.rule);
                }
                return None;
            }
            _ => match self.block.take() {
                Some(block) => self.continue_block(block, &word, line),
                None => self.obey(&word, rest),
            },
        };
        if matches!(word.as_str(), "BEGIN" | "TURN" | "DONE") {
            self.settings.spend(started.elapsed());
        }
        reply
            .unwrap_or_else(|problem| Some(error(&problem)))
            .map(Reply::Line)
    }

    fn obey(&mut self, word: &str, rest: &str) -> Result<Option<String>, String> {
        let reply = match word {
            "ABOUT" => ABOUT.to_owned(),
            "START" => self.start(command::numbers::<1>(rest, "a board size")?[0])?,
            "RECTSTART" => match command::numbers(rest, "a size as width,height")? {
                [width, height] if width == height => self.start(width)?,
                _ => return Err("expected a square board".to_owned()),
            },
            "RESTART" => self.start(self.layout()?.side)?,
            "BEGIN" => self.think(self.layout()?)?,
            "TURN" => self.think(
                self.layout()?
                    .with(command::point(rest)?, Owner::Opponent)?,
            )?,
            "PLAY" => {
                let point = command::point(rest)?;
                self.layout = Some(self.layout()?.with(point, Owner::Engine)?);
                name(point)
            }
            "TAKEBACK" => {
                self.layout = Some(self.layout()?.without(command::point(rest)?)?);
                "OK".to_owned()
            }
            "BOARD" => {
                let empty = self.layout().map(|layout| Layout::empty(layout.side));
                self.block = Some(Block::from(empty));
                return Ok(None);
            }
            "SWAP2BOARD" | "YXBOARD" => {
                self.block = Some(Block::Refused(unknown(word)));
                return Ok(None);
            }
            _ => unknown(word),
        };
        Ok(Some(reply))
    }

    fn continue_block(
        &mut self,
        block: Block,
        word: &str,
        line: &str,
    ) -> Result<Option<String>, String> {
        self.block = Some(match block {
            Block::Board(layout) if word == "DONE" => return self.think(layout).map(Some),
            Block::Refused(reply) if word == "DONE" => return Ok(Some(reply)),
            Block::Board(layout) => {
                let stone = command::stone(line);
                Block::from(stone.and_then(|(point, owner)| layout.with(point, owner)))
            }
            refused => refused,
        });
        Ok(None)
    }

    fn layout(&self) -> Result<Layout, String> {
        let layout = self.layout.clone();
        layout.ok_or_else(|| "expected START first".to_owned())
    }

    fn start(&mut self, side: usize) -> Result<String, String> {
        Position::new(self.settings.rule, side).map_err(|error| error.to_string())?;
        build_tables(self.settings.rule);
        self.layout = Some(Layout::empty(side));
        self.settings.new_game();
        Ok("OK".to_owned())
    }

    fn think(&mut self, layout: Layout) -> Result<String, String> {
        self.settings.check()?;
        let position = layout.position(&self.settings)?;
        let point = self.engine.choose(&position, &self.settings.options());
        let point = point.ok_or("expected an empty point, but the board is full")?;
        self.layout = Some(layout.with(point, Owner::Engine)?);
        Ok(name(point))
    }
}

impl From<Result<Layout, String>> for Block {
    fn from(layout: Result<Layout, String>) -> Self {
        layout.map_or_else(|problem| Self::Refused(error(&problem)), Self::Board)
    }
}

impl Layout {
    fn empty(side: usize) -> Self {
        let stones = Vec::new();
        Self { side, stones }
    }

    fn find(&self, point: Coord) -> Option<usize> {
        self.stones.iter().position(|&(other, _)| other == point)
    }

    fn with(mut self, point: Coord, owner: Owner) -> Result<Self, String> {
        if point.row().max(point.col()) >= self.side {
            let last = self.side - 1;
            return Err(format!(
                "expected x and y from 0 to {last}, found {}",
                name(point)
            ));
        } else if self.find(point).is_some() {
            return Err(format!(
                "expected an empty point, but {} is occupied",
                name(point)
            ));
        }
        self.stones.push((point, owner));
        Ok(self)
    }

    fn without(mut self, point: Coord) -> Result<Self, String> {
        let missing = || format!("expected a stone, but there is none on {}", name(point));
        self.stones.remove(self.find(point).ok_or_else(missing)?);
        Ok(self)
    }

    /// Which player the engine is, now that it is to move. The counts tell, unless someone has
    /// passed; then the first stone does.
    fn engine_player(&self) -> Player {
        let own = self
            .stones
            .iter()
            .filter(|stone| stone.1 == Owner::Engine)
            .count();
        match (self.stones.len() - own).checked_sub(own) {
            Some(0) => Player::First,
            Some(1) => Player::Second,
            _ if self.stones[0].1 == Owner::Engine => Player::First,
            _ => Player::Second,
        }
    }

    fn position(&self, settings: &Settings) -> Result<Position, String> {
        let mut position =
            Position::new(settings.rule, self.side).map_err(|error| error.to_string())?;
        let engine = self.engine_player();
        position.set_to_move(engine);
        for &(point, owner) in &self.stones {
            let player = if owner == Owner::Engine {
                engine
            } else {
                engine.opponent()
            };
            position
                .set_stone(point, Some(player))
                .map_err(|error| error.to_string())?;
        }
        Ok(position)
    }
}

/// Does the work that the first move under `rule` would do, before the turn's clock starts.
fn build_tables(rule: Rule) {
    Weights::built_in();
    if let Ok(position) = Position::new(rule, Position::MIN_SIDE) {
        Board::new(&position);
    }
}

fn error(problem: &str) -> String {
    format!("ERROR {problem}")
}

fn unknown(word: &str) -> String {
    format!("UNKNOWN command {}", quoted(word))
}
