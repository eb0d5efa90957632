//! Self-play, from random openings that are about even.
//!
//! A recorded game is one line: the rule, the first player's points (0, 0.5 or 1), and the moves as
//! `point` or `point:score`, where the search chose that point with that score.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use fastrand::Rng;
use gomoku_rules::{Coord, Game, Player, Position};

use crate::Outcome;
use crate::engine::budget::Budget;
use crate::engine::knobs::Knobs;
use crate::engine::point::Point;
use crate::engine::search::{Choice, Search};
use crate::engine::weights::Weights;

/// An opening is even if a search of this many nodes scores it within this margin.
const OPENING_NODES: u64 = 800;
const OPENING_MARGIN: i32 = 170;
/// A game this long is called a draw.
const MAX_MOVES: usize = 90;
/// How often an exploring game takes a move other than the search's.
const EXPLORATION: f64 = 0.1;

pub(crate) struct Contestant {
    search: Search,
    nodes: u64,
}

impl Contestant {
    pub(crate) fn new(weights: &'static Weights, knobs: Knobs, nodes: u64) -> Self {
        let mut search = Search::new(weights, 16 * nodes as usize);
        search.knobs = knobs;
        Self { search, nodes }
    }

    fn choose(&mut self, position: &Position, nodes: u64) -> Option<Choice> {
        self.search
            .set_up(position, Budget::new(Some(nodes), None, None));
        self.search.choose()
    }
}

pub(crate) struct Referee {
    empty: Position,
    rng: Rng,
    record: Option<File>,
}

impl Referee {
    pub(crate) fn new(empty: Position, seed: u64, record: Option<&Path>) -> Outcome<Self> {
        let open = |path| File::options().create(true).append(true).open(path);
        Ok(Self {
            empty,
            rng: Rng::with_seed(seed),
            record: record.map(open).transpose()?,
        })
    }

    /// Plays one game against itself, with some random moves.
    pub(crate) fn explore(&mut self, own: &mut Contestant) -> Outcome {
        let opening = self.opening(own);
        self.play(opening, &mut [own], EXPLORATION).map(drop)
    }

    /// Plays an opening with both colours, and gives the points of `own` out of 2.
    pub(crate) fn pair(&mut self, own: &mut Contestant, other: &mut Contestant) -> Outcome<f64> {
        let opening = self.opening(other);
        let as_first = self.play(opening.clone(), &mut [own, other], 0.0)?;
        Ok(as_first + 1.0 - self.play(opening, &mut [other, own], 0.0)?)
    }

    /// Two to seven stones scattered around a point anywhere on the board.
    fn opening(&mut self, judge: &mut Contestant) -> Game {
        let side = self.empty.size().width();
        loop {
            let centre = Coord::new(self.rng.usize(..side), self.rng.usize(..side));
            let (stones, spread) = (self.rng.usize(2..=7), self.rng.isize(2..=4));
            let mut game = Game::from_position(self.empty.clone());
            while game.moves().len() < stones {
                let [rows, cols] = [(); 2].map(|()| self.rng.isize(-spread..=spread));
                // A point that is taken or off the board is simply drawn again.
                let _ = centre.offset(rows, cols).map(|point| game.play(point));
            }
            let mut is_within = |nodes, margin| {
                let choice = judge.choose(game.position(), nodes);
                choice.is_some_and(|choice| choice.depth > 0 && choice.score.abs() <= margin)
            };
            if is_within(OPENING_NODES / 20, 3 * OPENING_MARGIN / 2)
                && is_within(OPENING_NODES, OPENING_MARGIN)
            {
                return game;
            }
        }
    }

    /// Plays `game` out between one or two contestants, and gives the first player's points.
    fn play(
        &mut self,
        mut game: Game,
        sides: &mut [&mut Contestant],
        exploration: f64,
    ) -> Outcome<f64> {
        sides.iter_mut().for_each(|side| side.search.forget());
        let number = |&point| Point::from(point).0.to_string();
        let mut words: Vec<String> = game.moves().iter().map(number).collect();
        while game.outcome().is_none() && game.moves().len() < MAX_MOVES {
            let side = &mut sides[game.moves().len() % sides.len()];
            if self.rng.f64() < exploration {
                side.search.set_up(game.position(), Budget::default());
                let moves = side.search.root_moves();
                // Mostly one of the likelier moves, as in a search.
                let place = (self.rng.f64().powi(2) * moves.len().min(24) as f64) as usize;
                if let [_, _, ..] = moves[..] {
                    words.push(moves[place].0.to_string());
                    game.play(moves[place].into())?;
                    continue;
                }
            }
            let Some(choice) = side.choose(game.position(), side.nodes) else {
                break;
            };
            words.push(format!("{}:{}", choice.point.0, choice.score));
            game.play(choice.point.into())?;
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        let points = winner.map_or(0.5, |winner| f64::from(winner == Player::First));
        if let Some(file) = &mut self.record {
            let line = format!("{} {points} {}\n", self.empty.rule(), words.join(" "));
            file.write_all(line.as_bytes())?;
        }
        Ok(points)
    }
}
