//! The values that options take.

use clap::ValueEnum;
use grid_cli::parse_count;
use life_engine::{ReadError, Rule, Size, Topology};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Rle,
    Cells,
    #[value(alias = "lif", alias = "life")]
    Life106,
    #[value(alias = "macrocell")]
    Mc,
    Svg,
    Gif,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Report {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum EdgesName {
    Dead,
    #[value(alias = "torus")]
    Wrap,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum EngineName {
    Auto,
    Dense,
    Tiles,
    Hashlife,
}

pub(crate) type RuleAndBoard = (Rule, Option<Topology>);

/// `B3/S23`, or with a board `B3/S23:T30,20`.
pub(crate) fn rule(text: &str) -> Result<RuleAndBoard, ReadError> {
    match text.split_once(':') {
        Some((rule, board)) => Ok((rule.parse()?, Some(board.parse()?))),
        None => Ok((text.parse()?, None)),
    }
}

/// `80x40`, or `80` for a square.
pub(crate) fn size(text: &str) -> Result<Size, &'static str> {
    let (width, height) = text
        .split_once(['x', 'X', '×', ','])
        .unwrap_or((text, text));
    let side = |text| {
        usize::try_from(parse_count(text).ok()?)
            .ok()
            .filter(|&side| side > 0)
    };
    (side(width).zip(side(height)))
        .map(|(width, height)| Size::new(width, height))
        .ok_or("expected a width and height such as 80x40")
}

pub(crate) fn density(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text
        .strip_suffix('%')
        .map_or((text, 1.0), |number| (number, 100.0));
    (number.trim().parse().ok())
        .map(|number: f64| number / whole)
        .filter(|density| (0.0..=1.0).contains(density))
        .ok_or("expected a share from 0 to 1, such as 0.3 or 30%")
}

/// `512M`, `1.5GiB` or `2gb`, all in powers of 1024, or a number of bytes.
pub(crate) fn bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = text[number.len()..]
        .trim_end_matches("ib")
        .trim_end_matches('b');
    let power = ["", "k", "m", "g", "t"]
        .iter()
        .position(|name| *name == unit);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => {
            Ok((number * 1024f64.powi(power as i32)) as u64)
        }
        _ => Err("expected a size such as 500M or 8G"),
    }
}
