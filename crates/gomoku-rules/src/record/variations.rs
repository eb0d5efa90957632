//! Joins a record's game to its tree.
//!
//! The game is the main line, and changes without touching the stored tree. The two are merged
//! when the tree is asked for, so a move that is taken back and played again keeps its comments.

use std::sync::Arc;
use std::time::Duration;

use super::details::milliseconds;
use super::sgf::{MOVE_TIME, parse_seconds, seconds};
use super::tree::{GameTree, NodeId, Property, Turn};
use crate::{Position, Record};

/// A tree that holds more than bare moves.
#[derive(Debug, PartialEq)]
pub(super) struct StoredTree {
    pub(super) tree: GameTree,
    /// The start of the game that the tree belongs to.
    game_start: Position,
}

impl Record {
    /// The game with its variations and comments. [`set_tree`](Self::set_tree) takes changes back,
    /// and [`GameTree`] has an example.
    pub fn tree(&self) -> GameTree {
        let mut tree = self.stored_tree();
        self.merge_game(&mut tree);
        for (node, &time) in stone_nodes(&tree).into_iter().zip(&self.times) {
            if time > 0 {
                let property = Property {
                    name: MOVE_TIME.into(),
                    value: seconds(Duration::from_millis(time)).into(),
                };
                tree.node_mut(node).properties.insert(0, property);
            }
        }
        tree
    }

    /// Takes `tree` for its moves and annotations. The result stays if the main line is the same.
    pub fn set_tree(&mut self, tree: GameTree) {
        let game = tree.game_at(tree.end).expect("a main line is legal");
        let is_same = game.start() == self.game.start()
            && game.moves() == self.game.moves()
            && game.passes() == self.game.passes();
        if !is_same {
            self.game = game;
            self.forget_ending();
        }
        self.first_colour = tree.first_colour;
        self.store_tree(tree);
    }

    /// Keeps `tree`, whose main line begins with the game's moves, and takes their times from it.
    pub(super) fn store_tree(&mut self, mut tree: GameTree) {
        self.times.clear();
        self.stored = None;
        if !tree.is_annotated_from(tree.root()) && tree.children(tree.end).next().is_none() {
            return;
        }
        for node in stone_nodes(&tree) {
            self.times.push(milliseconds(take_time(&mut tree, node)));
        }
        self.trim_times();
        let game_start = self.game.start();
        self.stored = Some(Arc::new(StoredTree { tree, game_start }));
    }

    /// Drops the variations that follow the game's last move.
    pub(super) fn drop_continuations(&mut self) {
        if self.stored.is_some() {
            let mut tree = self.tree();
            tree.remove_children(tree.end);
            self.store_tree(tree);
        }
    }

    /// The stored tree, in the record's colours. It does not apply to a game with another start.
    fn stored_tree(&self) -> GameTree {
        let start = self.game.start();
        let stored = self.stored.as_deref();
        let Some(stored) = stored.filter(|stored| stored.game_start == start) else {
            return GameTree::new(start, self.first_colour);
        };
        let mut tree = stored.tree.clone();
        if tree.first_colour != self.first_colour {
            tree.swap_colours();
        }
        tree
    }

    /// Makes the game the main line. Moves that it lacks stay as a variation if they are annotated.
    fn merge_game(&self, tree: &mut GameTree) {
        let mut turns = self.turns().into_iter().peekable();
        let mut end = tree.root();
        for node in tree.main_line() {
            if tree
                .turn(node)
                .is_some_and(|turn| turns.next_if_eq(&turn).is_none())
            {
                if !tree.is_annotated_from(node) {
                    tree.remove(node);
                }
                break;
            }
            end = node;
        }
        for turn in turns {
            let known = tree
                .find_child(end, turn)
                .filter(|&child| tree.is_plain_move(child));
            end = known.unwrap_or_else(|| tree.append(end, Some(turn)));
            tree.make_first(end);
        }
        tree.end = end;
    }

    /// The game's moves and passes, in order.
    fn turns(&self) -> Vec<Turn> {
        let opener = self.game.start().to_move().colour(self.first_colour);
        let colours = [opener, !opener].into_iter().cycle();
        let turns = colours.zip(self.game.turns());
        turns
            .map(|(colour, point)| Turn { colour, point })
            .collect()
    }
}

/// The nodes of the main line that place a stone.
fn stone_nodes(tree: &GameTree) -> Vec<NodeId> {
    let mut nodes = tree.main_line();
    nodes.retain(|&node| tree.turn(node).and_then(Turn::point).is_some());
    nodes
}

/// Removes the time of the move at `node`, and gives it; zero stands for none.
fn take_time(tree: &mut GameTree, node: NodeId) -> Duration {
    let properties = &mut tree.node_mut(node).properties;
    let found = properties.iter().enumerate().find_map(|(index, property)| {
        let value = (&*property.name == MOVE_TIME).then_some(&property.value)?;
        Some((index, parse_seconds(value)?))
    });
    let Some((index, time)) = found else {
        return Duration::ZERO;
    };
    properties.remove(index);
    time
}
