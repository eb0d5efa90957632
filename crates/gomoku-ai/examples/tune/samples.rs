//! Recorded games as examples to fit to.

use std::fs;
use std::path::PathBuf;

use gomoku_rules::Position;

use crate::Outcome;
use crate::engine::board::Board;
use crate::engine::kind::Threat;
use crate::engine::moves::{gaps, situation};
use crate::engine::point::Point;
use crate::engine::score::{SCALE, WON};
use crate::engine::weights::GAPS;

/// How much of a position's target comes from the rest of the game, not from its own search.
const HINDSIGHT: f32 = 0.6;

/// A position and the mover's chance of winning it.
pub(crate) struct ValueSample {
    /// For the mover and then the other side, each feature with the number of points that have it.
    pub(crate) features: [Vec<(u16, u16)>; 2],
    pub(crate) target: f32,
}

/// The moves of a position and the one that the search chose.
pub(crate) struct MoveSample {
    pub(crate) situation: usize,
    pub(crate) moves: Vec<Candidate>,
    pub(crate) chosen: usize,
}

pub(crate) struct Candidate {
    pub(crate) features: [u16; 2],
    /// `rows * GAPS + cols`, with the smaller gap first so that both orders share a weight.
    pub(crate) gaps: [u8; 2],
}

#[derive(Default)]
pub(crate) struct Samples {
    pub(crate) values: Vec<ValueSample>,
    pub(crate) moves: Vec<MoveSample>,
}

pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub(crate) fn read(paths: &[PathBuf]) -> Outcome<Samples> {
    let mut samples = Samples::default();
    for path in paths {
        for (index, line) in fs::read_to_string(path)?.lines().enumerate() {
            let placed = |error| format!("{}:{}: {error}", path.display(), index + 1);
            add_game(line, &mut samples).map_err(placed)?;
        }
    }
    Ok(samples)
}

fn add_game(line: &str, samples: &mut Samples) -> Outcome {
    let mut words = line.split_whitespace();
    let rule = words.next().ok_or("expected a rule")?.parse()?;
    let first_points: f32 = words.next().ok_or("expected a result")?.parse()?;
    let mut board = Board::new(&Position::new(rule, Position::DEFAULT_SIDE)?);
    let mut moves = Vec::new();
    for word in words {
        let (point, score) = match word.split_once(':') {
            Some((point, score)) => (Point(point.parse()?), Some(score.parse::<i32>()?)),
            None => (Point(word.parse()?), None),
        };
        if !board.empty().contains(point) {
            return Err(format!("expected an empty point, found {word}").into());
        }
        board.play(point);
        moves.push((point, score));
    }

    // Backwards, with the mover's chance as the later moves show it. A random move breaks the chain.
    let mut later = Some([first_points, 1.0 - first_points][board.mover()]);
    for (point, score) in moves.into_iter().rev() {
        board.undo();
        later = score.and(later).map(|chance| 1.0 - chance);
        let candidates = board.candidates();
        let forced = board.has(board.waiter(), Threat::Five)
            || board.plain_win().is_some()
            || candidates.iter().count() < 2;
        let Some(score) = score.filter(|_| !forced) else {
            continue;
        };
        let searched = sigmoid(score as f32 / SCALE as f32);
        let target = match later {
            Some(later) if score.abs() < WON => searched + HINDSIGHT * (later - searched),
            _ => searched,
        };
        later = Some(target);
        samples.values.push(ValueSample {
            features: [board.mover(), board.waiter()].map(|side| count_features(&board, side)),
            target,
        });
        if score > -WON
            && let Some(chosen) = candidates.iter().position(|other| other == point)
        {
            samples.moves.push(MoveSample {
                situation: situation(&board),
                moves: candidates
                    .iter()
                    .map(|point| describe(&board, point))
                    .collect(),
                chosen,
            });
        }
    }
    Ok(())
}

fn count_features(board: &Board, side: usize) -> Vec<(u16, u16)> {
    let features = board
        .empty()
        .iter()
        .map(|point| board.kind(point, side).feature() as u16);
    let mut features: Vec<u16> = features.filter(|&feature| feature != 0).collect();
    features.sort_unstable();
    let runs = features.chunk_by(|a, b| a == b);
    runs.map(|run| (run[0], run.len() as u16)).collect()
}

fn describe(board: &Board, point: Point) -> Candidate {
    let sides = [board.mover(), board.waiter()];
    Candidate {
        features: sides.map(|side| board.kind(point, side).feature() as u16),
        gaps: board.last_moves().map(|last| {
            let [rows, cols] = gaps(last, point);
            (rows.min(cols) * GAPS + rows.max(cols)) as u8
        }),
    }
}
