//! Proofs of forced wins.
//!
//! The search prunes, so its wins are only claims. Here it suggests the attacker's moves and no
//! more. The defender first passes; the proof that this loses has a [`Zone`], and every legal move
//! that could upset that proof is then refuted in its turn.

use std::collections::HashMap;
use std::rc::Rc;

use super::kind::Threat;
use super::point::{Point, Points};
use super::score::WON;
use super::search::{DEEPEST, Search};
use super::shape::{Shape, ends_matter};
use super::table::{Bound, Entry, MAX_DEPTH};
use super::zone::Zone;

/// The nodes that the search gets for each suggestion at first. Each failed proof multiplies them.
const FIRST_EFFORT: u64 = 20_000;
/// How many suggestions may fail in one position.
const ATTEMPTS: usize = 3;
/// The longest proof, in plies and passes, which bounds the stack.
const MAX_HEIGHT: usize = 200;
/// About how much memory a remembered proof takes.
const PROOF_BYTES: usize = 640;

/// A forced result for the side to move, with the line in which the loser holds out longest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proved {
    Win(Vec<Point>),
    Loss(Vec<Point>),
}

#[derive(Clone, Debug)]
struct Proof {
    zone: Zone,
    /// The main line, last move first.
    line: Vec<Point>,
}

struct Prover<'a> {
    search: &'a mut Search,
    effort: u64,
    /// By the hash of a position with the attacker to move.
    known: HashMap<u64, Rc<Proof>>,
    max_known: usize,
}

/// Proves the result of the search's board if its budget allows, keeping about `bytes` of proofs.
pub(crate) fn prove(search: &mut Search, bytes: usize) -> Option<Proved> {
    let mut prover = Prover {
        search,
        effort: FIRST_EFFORT,
        known: HashMap::new(),
        max_known: bytes / PROOF_BYTES,
    };
    let forwards = |proof: &Proof| proof.line.iter().rev().copied().collect();
    loop {
        let score = prover.consult(u64::MAX)?.1;
        if score >= WON
            && let Some(proof) = prover.attack(prover.effort)
        {
            return Some(Proved::Win(forwards(&proof)));
        } else if score <= -WON
            && let Some(proof) = prover.defend()
        {
            return Some(Proved::Loss(forwards(&proof)));
        } else if score.abs() < WON || prover.search.budget.is_spent() {
            return None;
        }
        prover.effort = prover.effort.checked_mul(4)?;
        prover.search.forget();
    }
}

impl Prover<'_> {
    /// The search's move and score after at most `nodes`, unless no move is legal.
    fn consult(&mut self, nodes: u64) -> Option<(Point, i32)> {
        let first = *self.search.root_moves().first()?;
        if self.search.board.plain_win().is_some() {
            return Some((first, WON));
        }
        let limit = self.search.budget.narrow(nodes);
        let choice = self.search.deepen(first, 1, DEEPEST);
        self.search.budget.restore(limit);
        Some((choice.point, choice.score))
    }

    /// Proves that the side to move wins, giving the search `nodes` to find how.
    fn attack(&mut self, nodes: u64) -> Option<Rc<Proof>> {
        let board = &self.search.board;
        if let Some(five) = board.making(board.mover(), Threat::Five).next() {
            return Some(Rc::new(self.five(five)));
        }
        let hash = board.hash();
        if let Some(proof) = self.known.get(&hash) {
            return Some(Rc::clone(proof));
        }
        for _ in 0..ATTEMPTS {
            if self.search.budget.is_spent() || self.search.board.height() >= MAX_HEIGHT {
                break;
            }
            let (point, _) = self.consult(nodes).filter(|&(_, score)| score >= WON)?;
            if let Some(proof) = self.attack_at(point).map(Rc::new) {
                if self.known.len() >= self.max_known {
                    self.known.clear();
                }
                self.known.insert(hash, Rc::clone(&proof));
                return Some(proof);
            }
            self.search.table.remove(hash);
        }
        None
    }

    fn five(&self, point: Point) -> Proof {
        let board = &self.search.board;
        let mut zone = Zone::default();
        zone.insert(point);
        for line in (0..4).filter(|&line| board.shape(point, line, board.mover()) == Shape::Five) {
            if ends_matter(board.rule()) {
                let ends = board.open_ends(point, line, board.mover());
                ends.for_each(|end| zone.insert(end));
            }
        }
        let line = vec![point];
        Proof { zone, line }
    }

    fn attack_at(&mut self, point: Point) -> Option<Proof> {
        let board = &mut self.search.board;
        if !board.empty().contains(point) || !board.allows(point) {
            return None;
        }
        // A false double three can be made real by a stone almost anywhere.
        let fragile = board.kind(point, board.mover()).may_be_foul();
        self.search.play(point);
        let proof = self.defend();
        if proof.is_none() {
            // Steer the search away from its false claim.
            let holds = Entry {
                best: Point::NONE,
                score: 0,
                bound: Bound::Exact,
                depth: MAX_DEPTH,
            };
            self.search.table.set(self.search.board.hash(), 0, holds);
        }
        self.search.board.undo();
        let mut proof = proof?;
        proof.line.push(point);
        proof.zone.insert(point);
        if fragile {
            proof.zone = Zone::EVERYWHERE;
        }
        Some(proof)
    }

    /// Proves that the side to move loses.
    fn defend(&mut self) -> Option<Proof> {
        let board = &self.search.board;
        if board.has(board.mover(), Threat::Five) {
            return None;
        }
        let mut zone = Zone::of_counter_attack(board);
        let after_pass = self.attack_after(Point::NONE, self.effort / 4);
        let pass_zone = after_pass
            .as_ref()
            .map_or(&Zone::EVERYWHERE, |proof| &proof.zone);
        zone.merge(&pass_zone.less_one_move());

        let empty = *self.search.board.empty();
        let mut defences = pass_zone.first() & empty;
        if defences
            .iter()
            .any(|point| !self.search.board.allows(point))
        {
            // A foul can be made legal by a stone almost anywhere.
            zone = Zone::EVERYWHERE;
            defences = empty
                .iter()
                .filter(|&point| self.search.board.allows(point))
                .collect();
        }
        let mut longest: Option<Vec<Point>> = None;
        for point in self.likeliest_first(defences) {
            let proof = self.attack_after(point, self.effort)?;
            zone.merge(&proof.zone);
            if longest
                .as_ref()
                .is_none_or(|line| line.len() <= proof.line.len())
            {
                longest = Some([&proof.line[..], &[point]].concat());
            }
        }
        Some(Proof {
            zone,
            line: longest?,
        })
    }

    fn attack_after(&mut self, defence: Point, nodes: u64) -> Option<Rc<Proof>> {
        self.search.play(defence);
        let proof = self.attack(nodes);
        self.search.board.undo();
        proof
    }

    /// Puts the natural defences first: they end a false proof soonest, and read best in a line.
    fn likeliest_first(&self, defences: Points) -> Vec<Point> {
        let board = &self.search.board;
        let mut points: Vec<Point> = defences.iter().collect();
        points.sort_by_key(|&point| std::cmp::Reverse(board.kind(point, board.waiter()).threat()));
        points
    }
}
