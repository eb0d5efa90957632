//! Tells what a pattern does in the end.

use std::io::Write;

use grid_cli::{Failure, Progress, Status};
use life_engine::{Analysis, Analyzer, Fate};
use serde_json::json;

use crate::args::AnalyzeArgs;
use crate::start::{explain, start};
use crate::values::Report;

pub(crate) fn analyze(args: &AnalyzeArgs) -> Result<Status, Failure> {
    let (pattern, options) =
        start(&args.start).map(|start| (start.universe.pattern(), start.options))?;
    let mut output = args.output.create()?;
    let analyzer = Analyzer::default().options(options);
    let analyzer = args.limit.map_or(analyzer, |limit| analyzer.limit(limit));
    let progress = Progress::waiting("Looking for a cycle");
    let analysis = analyzer.analyze(&pattern).map_err(explain)?;
    drop(progress);
    match args.output.format() {
        Report::Text => writeln!(output, "{}", sentence(analysis))?,
        Report::Json => writeln!(output, "{}", summary(analysis))?,
    }
    output.finish()?;
    Ok(Status::Done)
}

fn summary(analysis: Analysis) -> serde_json::Value {
    let (dx, dy) = analysis.displacement().unzip();
    json!({
        "kind": analysis.fate().to_string(),
        "settles_at": analysis.settles_at(),
        "period": analysis.period(),
        "dx": dx,
        "dy": dy,
    })
}

fn sentence(analysis: Analysis) -> String {
    let generation = analysis
        .settles_at()
        .or(analysis.searched_to())
        .unwrap_or_default();
    let period = analysis.period().unwrap_or_default();
    match analysis.fate() {
        Fate::Dies => format!("Dies at generation {generation}."),
        Fate::StillLife => format!("Still life from generation {generation}."),
        Fate::Oscillator => format!("Oscillator of period {period} from generation {generation}."),
        Fate::Spaceship => {
            let (dx, dy) = analysis.displacement().unwrap_or_default();
            let ways = [way(dx, "left", "right"), way(dy, "up", "down")];
            let ways = ways.into_iter().flatten().collect::<Vec<_>>().join(" and ");
            format!(
                "Spaceship of period {period} from generation {generation}, moving {ways} each period."
            )
        }
        _ => format!(
            "Unsettled: the whole does not repeat by generation {generation}. --limit looks further."
        ),
    }
}

fn way(distance: i64, back: &str, forward: &str) -> Option<String> {
    let direction = if distance < 0 { back } else { forward };
    (distance != 0).then(|| format!("{} {direction}", distance.unsigned_abs()))
}
