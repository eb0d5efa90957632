use grid_cli::screen::{Screen, snapshot};
use life_engine::{Options, Universe};
use ratatui::crossterm::event::KeyCode;

use super::screen::Watch;

const GLIDER: &str = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!";

fn watch(pattern: &str, skipped: u64) -> Watch {
    let options = Options::default().max_memory(1 << 20);
    let universe = Universe::with_options(&pattern.parse().unwrap(), options);
    let mut watch = Watch::new(universe.unwrap(), options, skipped);
    press(&mut watch, "");
    watch
}

/// Presses the keys, waits for the worker, and gives the figures and the cells.
fn press(watch: &mut Watch, keys: &str) -> String {
    for key in keys.chars() {
        watch.press(KeyCode::Char(key).into());
    }
    while watch.is_waiting() {
        watch.tick();
    }
    let screen = snapshot(watch, 80, 7);
    let lines = screen.lines().take(5).map(|line| line.trim_start());
    lines.collect::<Vec<_>>().join("|")
}

#[test]
fn it_shows_the_cells_the_figures_and_the_keys() {
    let expected = "\
Generation 0  Population 5  16/s  1:1  B3/S23  Glider

                              ██
                                ██
                            ██████
q quit  space pause  , . step  [ ] speed  ←↑↓→ pan  + - zoom
f fit  r restart
";
    assert_eq!(snapshot(&mut watch(GLIDER, 0), 60, 7), expected);
}

#[test]
fn it_plays_pauses_and_steps_both_ways() {
    let mut watch = watch(GLIDER, 0);
    watch.tick();
    assert!(press(&mut watch, "").starts_with("Generation 1 "));
    let paused = press(&mut watch, " ");
    assert!(paused.contains("paused") && watch.tick_interval().is_none());
    assert!(press(&mut watch, "...").starts_with("Generation 4 "));
    assert_eq!(press(&mut watch, ",,,"), paused);
    assert!(press(&mut watch, ",,,").starts_with("Generation 0 "));

    press(&mut watch, "]]]]]] ");
    watch.tick();
    assert!(press(&mut watch, "").starts_with("Generation 32  Population 5  1024/s"));
    assert!(press(&mut watch, "r").starts_with("Generation 0 "));
}

#[test]
fn it_zooms_pans_and_fits() {
    let mut watch = watch(GLIDER, 0);
    let fitted = press(&mut watch, "");
    assert!(press(&mut watch, "-").ends_with("Glider|||▀▄|▀▀▀"));
    assert!(press(&mut watch, "---").contains("1:4"));
    assert!(press(&mut watch, "lllllllll").ends_with("Glider||||"));
    assert_eq!(press(&mut watch, "f"), fitted);
}

#[test]
fn a_huge_pattern_is_drawn_at_once_at_any_zoom() {
    let mut watch = watch("b2o$2o$bo!", 1 << 60);
    assert!(press(&mut watch, "").contains("Population 116"));
    for keys in ["-", "h", "j", "+"] {
        assert!(press(&mut watch, &keys.repeat(99)).contains("Population 116"));
    }
}

#[test]
fn a_board_has_an_edge() {
    let mut watch = watch("x = 2, y = 2, rule = B3/S23:P3,2\n2o$o!", 0);
    assert!(press(&mut watch, "").contains("░████  ░"));
}

#[test]
fn a_failed_run_says_why_and_stays_open() {
    let mut watch = watch("x = 3, y = 3, rule = B2/S\nbo$2bo$3o!", 1 << 30);
    assert!(press(&mut watch, "").contains("stopped: the pattern needs more memory"));
    assert!(press(&mut watch, ".").starts_with("Generation 1 "));
}
