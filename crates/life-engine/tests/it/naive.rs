//! The oracle: a cell at a time, with no trick.

use life_engine::{Edges, Rule};
use proptest::prelude::*;

#[derive(Clone, Debug)]
pub(crate) struct NaiveRule {
    births: String,
    survivals: String,
}

impl NaiveRule {
    pub(crate) fn life() -> Self {
        Self {
            births: "3".to_owned(),
            survivals: "23".to_owned(),
        }
    }

    /// Life, or a rule whose births match the regular expression.
    pub(crate) fn any(births: &'static str) -> impl Strategy<Value = Self> {
        let other =
            (births, "[0-8]{0,7}").prop_map(|(births, survivals)| Self { births, survivals });
        prop_oneof![Just(Self::life()), other]
    }

    pub(crate) fn rule(&self) -> Rule {
        format!("B{}/S{}", self.births, self.survivals)
            .parse()
            .unwrap()
    }

    /// The live cells of a board after `generations`, row by row.
    pub(crate) fn run_board(
        &self,
        cells: &[(i64, i64)],
        (width, height): (i64, i64),
        edges: Edges,
        generations: u64,
    ) -> Vec<(i64, i64)> {
        let has = |list: &str| -> Vec<u8> {
            (0..=8)
                .map(|n| list.contains(&n.to_string()).into())
                .collect()
        };
        let fates = [has(&self.births), has(&self.survivals)];
        // The grid has a border of one cell.
        let (width, height) = (width as usize, height as usize);
        let mut grid = vec![vec![0; width + 2]; height + 2];
        for &(x, y) in cells {
            grid[y as usize + 1][x as usize + 1] = 1;
        }
        for _ in 0..generations {
            let mut old = grid.clone();
            if edges == Edges::Wrap {
                for row in &mut old {
                    (row[0], row[width + 1]) = (row[width], row[1]);
                }
                (old[0], old[height + 1]) = (old[height].clone(), old[1].clone());
            }
            for y in 1..=height {
                let (above, row, below) = (&old[y - 1][..], &old[y][..], &old[y + 1][..]);
                for (x, cell) in grid[y].iter_mut().enumerate().skip(1).take(width) {
                    let left = above[x - 1] + row[x - 1] + below[x - 1];
                    let right = above[x + 1] + row[x + 1] + below[x + 1];
                    *cell = fates[row[x] as usize][(left + above[x] + below[x] + right) as usize];
                }
            }
        }
        let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let live = all.filter(|&(x, y)| grid[y + 1][x + 1] == 1);
        live.map(|(x, y)| (x as i64, y as i64)).collect()
    }

    /// The same on a board so large that nothing reaches its edges.
    pub(crate) fn run_plane(&self, cells: &[(i64, i64)], generations: u64) -> Vec<(i64, i64)> {
        let margin = generations as i64 + 1;
        let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0) - margin;
        let top = cells.iter().map(|cell| cell.1).min().unwrap_or(0) - margin;
        let moved: Vec<_> = cells.iter().map(|(x, y)| (x - left, y - top)).collect();
        let side = moved.iter().map(|&(x, y)| x.max(y)).max().unwrap_or(0) + margin;
        let end = self.run_board(&moved, (side, side), Edges::Dead, generations);
        end.into_iter().map(|(x, y)| (x + left, y + top)).collect()
    }
}

pub(crate) fn edges() -> impl Strategy<Value = Edges> {
    prop_oneof![Just(Edges::Dead), Just(Edges::Wrap)]
}
