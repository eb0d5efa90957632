//! The margins and depths that make the search selective.

/// The depth that an ordinary move costs.
pub(crate) const PLY: i32 = 16;

/// Depths are in sixteenths of a [`PLY`], margins in score units, and ranks in those of the policy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Knobs {
    /// The depth that making a four costs, with its forced answer.
    pub(crate) four_cost: i32,
    /// The depth that making an open three costs.
    pub(crate) three_cost: i32,
    /// The depth that answering an open three costs.
    pub(crate) defence_cost: i32,
    /// The depth taken from a move for each doubling of its place in the order, at depth 4.
    pub(crate) late_reduction: i32,
    /// The depth taken from a move for each 256 by which its rank trails the best.
    pub(crate) rank_reduction: i32,
    /// The depth taken from later moves where a cut-off was expected.
    pub(crate) cut_reduction: i32,
    /// The depth given back to later moves on the principal variation.
    pub(crate) principal_relief: i32,
    /// The depth taken from a position that the table has no move for.
    pub(crate) unknown_reduction: i32,
    /// How many moves are tried at depth 0, in quarters, and how many more for each ply.
    pub(crate) breadth: i32,
    pub(crate) breadth_per_ply: i32,
    /// How far a move's rank may trail the best at depth 0, and how much more for each ply.
    pub(crate) rank_gap: i32,
    pub(crate) rank_gap_per_ply: i32,
    /// How many moves are tried for each ply while all of them lose.
    pub(crate) rescue_per_ply: i32,
    /// How far above beta a position must look to need no search, and how much more for each ply.
    pub(crate) safe_margin: i32,
    pub(crate) safe_margin_per_ply: i32,
    /// How much more if the other side could make a double threat.
    pub(crate) danger_margin: i32,
    /// How far below alpha a position must look for only threats to be tried, likewise.
    pub(crate) futile_margin: i32,
    pub(crate) futile_margin_per_ply: i32,
    /// How far above beta a position must look for a pass to be tried.
    pub(crate) pass_margin: i32,
    /// The depth taken from the search after a pass.
    pub(crate) pass_reduction: i32,
    /// What the move that last refuted the same move adds to its rank.
    pub(crate) reply_bonus: i32,
    /// What the last move to cut off at the same ply adds to its rank.
    pub(crate) killer_bonus: i32,
    /// What a perfect record of cut-offs adds to a move's rank.
    pub(crate) history_bonus: i32,
    /// How far the first window at the root reaches each way.
    pub(crate) aspiration: i32,
}

impl Default for Knobs {
    fn default() -> Self {
        Self {
            four_cost: 12,
            three_cost: 14,
            defence_cost: 8,
            late_reduction: 8,
            rank_reduction: 16,
            cut_reduction: 8,
            principal_relief: 10,
            unknown_reduction: 8,
            breadth: 12,
            breadth_per_ply: 8,
            rank_gap: 130,
            rank_gap_per_ply: 35,
            rescue_per_ply: 10,
            safe_margin: 30,
            safe_margin_per_ply: 70,
            danger_margin: 100,
            futile_margin: 80,
            futile_margin_per_ply: 80,
            pass_margin: 100,
            pass_reduction: 56,
            reply_bonus: 50,
            killer_bonus: 50,
            history_bonus: 100,
            aspiration: 50,
        }
    }
}
