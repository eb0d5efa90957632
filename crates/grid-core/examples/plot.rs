//! Plots `row col` points from standard input on a 10x10 grid.
//!
//! `printf '1 2\n3, 4\n' | cargo run -p grid-core --example plot`

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use grid_core::{Coord, Grid, NumberLines, ReadError, Size};

fn read(input: impl BufRead) -> Result<Grid<char>, ReadError> {
    let mut grid = Grid::filled(Size::square(10), '.');
    for line in NumberLines::new(input) {
        let line = line?;
        let [row, col] = line.numbers().collect::<Vec<_>>()[..] else {
            return Err(line.error_at_end("expected a row and a column"));
        };
        let row = row.within(0..=9, "a row, from 0 to 9")?;
        let col = col.within(0..=9, "a column, from 0 to 9")?;
        grid[Coord::new(row, col)] = '#';
    }
    Ok(grid)
}

fn main() -> io::Result<ExitCode> {
    match read(io::stdin().lock()) {
        Ok(grid) => {
            for row in grid.rows() {
                writeln!(io::stdout(), "{}", String::from_iter(row))?;
            }
            Ok(ExitCode::SUCCESS)
        }
        Err(error) => {
            writeln!(io::stderr(), "{error}")?;
            Ok(ExitCode::FAILURE)
        }
    }
}
