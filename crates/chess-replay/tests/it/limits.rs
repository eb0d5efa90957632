use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use chess_replay::ReadErrorKind;
use chess_replay::pgn::Reader;

const GOOD: &str = "[Event \"good\"]\n\n1. d4 {fine} d5 *\n\n";

/// For each game its line and its plies or problem, and then any failure.
fn read(input: impl Read + Send, threads: usize) -> Vec<String> {
    let mut all = Vec::new();
    let flow = Reader::new(input).fold_parallel(
        NonZeroUsize::new(threads).unwrap(),
        |run: &mut Vec<_>, record| {
            run.push(match record.replay() {
                Ok(game) => format!("{}: {} plies", record.line(), game.moves().len()),
                Err(bad) => format!("{}: {}", bad.problem().kind(), bad),
            });
        },
        |run| {
            all.extend(run);
            ControlFlow::<()>::Continue(())
        },
    );
    all.extend(
        flow.err()
            .map(|error| format!("{:?}: {error}", error.kind())),
    );
    all
}

fn check(movetext: &str, expected: &str) {
    let text = format!("{GOOD}[Event \"big\"]\n\n{movetext}\n\n{GOOD}");
    let next_line = 9 + movetext.matches('\n').count();
    for threads in [1, 3] {
        let games = read(text.as_bytes(), threads);
        assert_eq!(
            games,
            ["1: 2 plies", expected, &format!("{next_line}: 2 plies")]
        );
    }
}

#[test]
fn deep_variations() {
    let nested = |depth| format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    check(&nested(1000), "5: 1 plies");
    let refusal = "limit: line 7, column 7007: variations are nested deeper than the limit of 1000";
    check(&nested(1001), refusal);
    check(&format!("1. e4 {}", "(1. d4 ".repeat(5000)), refusal);
}

#[test]
fn a_long_comment() {
    check(
        &format!("1. e4 {{{}}} *", "word\n".repeat(200_000)),
        "5: 1 plies",
    );
    let refusal =
        "limit: line 7, column 7: this comment is unclosed, or longer than the limit of 1 MiB";
    check(
        &format!("1. e4 {{{}}} *", "word\n".repeat(220_000)),
        refusal,
    );
    check(&format!("1. e4 {{{}", "x".repeat(9 << 20)), refusal);
}

#[test]
fn a_long_game() {
    let shuffle = |plies: usize| "Nf3 Nf6 Ng1 Ng8 ".repeat(plies / 4) + "*";
    check(&shuffle(100_000), "5: 100000 plies");
    check(
        &shuffle(100_004),
        "limit: line 7, column 400001: this game is longer than the limit of 100000 plies",
    );
    let comments = format!("{{{}}}\r\n", "x".repeat(50_000)).repeat(200);
    check(
        &comments,
        "limit: line 5, column 1: this game is longer than the limit of 8 MiB",
    );
}

#[test]
fn an_unclosed_comment_gives_back_the_games_after_it() {
    let plain = "[Event \"plain\"]\n\n1. e4 *\n\n".repeat(60_000);
    let games = read(format!("1. e4 {{oops\n\n{plain}{GOOD}").as_bytes(), 2);
    assert_eq!(
        games[0],
        "syntax: line 1, column 7: this comment is never closed: expected `}`"
    );
    assert_eq!((games.len(), &*games[60_001]), (60_002, "240003: 2 plies"));
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the cable is cut"))
    }
}

#[test]
fn a_failing_input_gives_the_whole_games_before_it() {
    for (copies, threads) in [(1, 1), (20_000, 1), (20_000, 3)] {
        let text = GOOD.repeat(copies) + "[Event \"cut\"]\n\n1. e4 e5 2. N";
        let games = read(text.as_bytes().chain(Broken), threads);
        assert_eq!(games.len(), copies + 1);
        assert_eq!(games[copies], "Io: the cable is cut");
    }
    let mut reader = Reader::new(GOOD.as_bytes().chain(Broken));
    assert!(reader.next_record().unwrap().is_some());
    assert_eq!(reader.next_record().unwrap_err().kind(), ReadErrorKind::Io);
    assert!(reader.next_record().unwrap().is_none());
}

#[test]
fn a_collector_can_stop_an_endless_input() {
    struct Endless;
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.fill(b'\n');
            GOOD.as_bytes().read(buffer).map(|_| buffer.len().min(1000))
        }
    }
    let flow = Reader::new(Endless).fold_parallel(
        NonZeroUsize::new(4).unwrap(),
        |last: &mut u64, record| *last = record.number(),
        |last| {
            if last > 2000 {
                ControlFlow::Break("enough")
            } else {
                ControlFlow::Continue(())
            }
        },
    );
    assert_eq!(flow.unwrap(), ControlFlow::Break("enough"));
}

#[test]
fn an_unclosed_variation_costs_no_other_game_without_tags() {
    let text = "1. e4 (1. d4 d5 *\n\n1. c4 (\n\n1. d4) e5 1/2-1/2\n\n1. e4 (1. d4\n\n1. d4";
    let unclosed = |line| {
        format!("syntax: line {line}, column 7: this variation is never closed: expected `)`")
    };
    assert_eq!(
        read(text.as_bytes(), 1),
        [&unclosed(1), "3: 2 plies", &unclosed(7), "9: 1 plies"]
    );
}
