//! Iterative deepening, and what a search keeps from node to node.

use gomoku_rules::Position;

use super::board::Board;
use super::budget::Budget;
use super::eval::Evaluator;
use super::kind::Threat;
use super::knobs::{Knobs, PLY};
use super::node::{Expect, Node};
use super::point::{Point, Points};
use super::queue::Queue;
use super::score::{INFINITE, WON, is_decided, win_in};
use super::table::{MAX_DEPTH, Table};
use super::weights::Weights;

/// The most moves in a line of the main search.
pub(super) const MAX_PLY: usize = 96;

/// The depth, in plies, at which the deepening ends.
pub(super) const DEEPEST: i32 = MAX_DEPTH / PLY;

/// The result of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) point: Point,
    pub(crate) score: i32,
    /// The last depth to be finished, in plies.
    pub(crate) depth: i32,
}

/// What the search keeps for each move from the root.
#[derive(Clone, Debug, Default)]
pub(super) struct PlyState {
    pub(super) queue: Queue,
    pub(super) killer: Point,
}

/// What the search has learnt about one side's playing on one point.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Record {
    /// Up when the move cuts off, down when a later one does.
    pub(super) history: i16,
    /// The move that last refuted it.
    pub(super) reply: Point,
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub(crate) board: Board,
    pub(crate) budget: Budget,
    pub(crate) knobs: Knobs,
    pub(super) evaluator: Evaluator,
    pub(super) table: Table,
    pub(super) plies: Vec<PlyState>,
    pub(super) records: Box<[[Record; Point::COUNT]; 2]>,
    /// The best move so far at the root.
    pub(super) best: Point,
}

impl Search {
    pub(crate) fn new(weights: &'static Weights, table_bytes: usize) -> Self {
        Self {
            board: Board::new(&Position::default()),
            budget: Budget::default(),
            knobs: Knobs::default(),
            evaluator: Evaluator::new(weights),
            table: Table::new(table_bytes),
            plies: vec![PlyState::default(); MAX_PLY],
            records: Box::new([[Record::default(); _]; _]),
            best: Point::NONE,
        }
    }

    /// Turns to `position`, with a new budget.
    pub(crate) fn set_up(&mut self, position: &Position, budget: Budget) {
        self.board = Board::new(position);
        self.evaluator.reset();
        self.budget = budget;
        self.plies
            .iter_mut()
            .for_each(|ply| ply.killer = Point::NONE);
        for record in self.records.as_flattened_mut() {
            record.history /= 2;
        }
    }

    /// Forgets every earlier search.
    pub(crate) fn forget(&mut self) {
        self.table.clear();
        self.records.as_flattened_mut().fill(Record::default());
    }

    /// Gives every move the history that `chance` makes up, so that close calls fall differently.
    pub(crate) fn vary(&mut self, mut chance: impl FnMut() -> i16) {
        for record in self.records.as_flattened_mut() {
            record.history = chance();
        }
    }

    pub(super) fn play(&mut self, point: Point) {
        self.budget.count_node();
        self.board.play(point);
    }

    /// The move to play, unless there is no legal one. A forced move is not searched.
    pub(crate) fn choose(&mut self) -> Option<Choice> {
        match self.root_moves()[..] {
            [] => None,
            [point] => Some(Choice {
                point,
                score: 0,
                depth: 0,
            }),
            [first, ..] => Some(self.deepen(first, 2, DEEPEST)),
        }
    }

    /// The legal moves that are worth a search, the likeliest first. Where nothing helps, these are
    /// moves that do not, so there are none only if no move is legal.
    pub(crate) fn root_moves(&mut self) -> Vec<Point> {
        let board = &mut self.board;
        let (mover, waiter) = (board.mover(), board.waiter());
        let first = |threats: &[Threat]| {
            let makes_one = |&point: &Point| threats.contains(&board.kind(point, mover).threat());
            board.empty().iter().filter(makes_one).take(1).collect()
        };
        let mut moves: Vec<Point> = match board.plain_win() {
            Some(1) => first(&[Threat::Five]),
            Some(3) => first(&[Threat::OpenFour]),
            Some(_) => first(&[Threat::FourThree, Threat::DoubleThree]),
            _ if board.has(waiter, Threat::Five) => board.blocks().collect(),
            _ => board.candidates().iter().collect(),
        };
        let fives = board.making(waiter, Threat::Five).collect();
        let threes = board.making(waiter, Threat::OpenFour).collect();
        for last_resort in [fives, threes, board.near_stones(), *board.empty()] {
            moves.retain(|&point| board.allows(point));
            if moves.is_empty() {
                moves.extend(last_resort.iter());
            }
        }
        moves.retain(|&point| board.allows(point));
        let ranked = self.ranked(&moves.into_iter().collect());
        ranked.into_iter().map(|(point, _)| point).collect()
    }

    /// Each of `moves` with its rank, the likeliest first.
    pub(crate) fn ranked(&mut self, moves: &Points) -> Vec<(Point, i32)> {
        let mut ranked = Vec::new();
        self.evaluator
            .rank(&self.board, moves, |point, rank| ranked.push((point, rank)));
        ranked.sort_by_key(|&(_, rank)| -rank);
        ranked
    }

    /// Searches ever deeper until the budget is spent, or the result has been decided `patience`
    /// times over. `fallback` is the answer if there is no time for any.
    pub(super) fn deepen(&mut self, fallback: Point, patience: u32, max_depth: i32) -> Choice {
        let mut choice = Choice {
            point: fallback,
            score: self.evaluator.score(&self.board),
            depth: 0,
        };
        self.best = fallback;
        let mut decided = 0;
        for depth in 1..=max_depth {
            let Some(score) = self.aspire(depth, choice.score) else {
                break;
            };
            (choice.score, choice.depth) = (score, depth);
            decided += u32::from(is_decided(score));
            if decided >= patience || score >= win_in(5) {
                break;
            }
        }
        choice.point = self.best;
        choice
    }

    /// Searches to `depth` in a window around `guess`, widening it until it holds the score.
    fn aspire(&mut self, depth: i32, guess: i32) -> Option<i32> {
        let mut reach = self.knobs.aspiration.max(1);
        let (mut alpha, mut beta) = match depth < 4 || is_decided(guess) {
            true => (-INFINITE, INFINITE),
            false => (guess - reach, guess + reach),
        };
        loop {
            let score = self.node(Node {
                alpha,
                beta,
                depth: depth * PLY,
                ply: 0,
                expect: Expect::Principal,
            });
            reach *= 2;
            if self.budget.is_spent() {
                return None;
            } else if score >= WON || score <= -WON && alpha == -INFINITE {
                return Some(score);
            } else if score <= alpha {
                alpha = if score <= -WON {
                    -INFINITE
                } else {
                    (score - reach).max(-INFINITE)
                };
            } else if score >= beta {
                beta = (score + reach).min(INFINITE);
            } else {
                return Some(score);
            }
        }
    }
}
