//! Each condition, on values as databases write them.

use chess_query::{Condition, Filter, PositionPattern, Verdict};
use chess_replay::pgn::Reader;
use chess_replay::{Ending, Outcome, Position};

use crate::each_selected;

fn numbers(text: &str, condition: Condition) -> Vec<u64> {
    each_selected(text, &Filter::new().and(condition), |entry| entry.number())
}

/// Those of `values` with which the tag `name` meets `condition`. A game without it never does.
fn passing<'a>(name: &str, values: &[&'a str], condition: Condition) -> Vec<&'a str> {
    let game = |value| format!("[{name} \"{value}\"] 1. e4 *\n\n");
    let text = values.iter().map(game).collect::<String>() + "[Other \"1\"] 1. e4 *";
    let selected = numbers(&text, condition).into_iter();
    selected.map(|number| values[number as usize - 1]).collect()
}

#[test]
fn a_name_is_a_substring_in_any_letter_case() {
    let names = ["Tal, Mikhail", "Vitaly", "RÉTI", "Карпов", "ΠΑΠΑΣ", "Ta l"];
    let white = |part| passing("White", &names, Condition::white(part));
    assert_eq!(white("tAL"), ["Tal, Mikhail", "Vitaly"]);
    assert_eq!(white("réti"), ["RÉTI"]);
    assert_eq!(white("КАРП"), ["Карпов"]);
    assert_eq!(white("παπας"), ["ΠΑΠΑΣ"]);
    assert_eq!(
        passing("Black", &names, Condition::player("vit")),
        ["Vitaly"]
    );
    assert!(passing("White", &names, Condition::black("vit")).is_empty());
}

#[test]
fn a_rating_must_hold_for_both_players() {
    let pairs = [
        (" 2000", "2200"),
        ("2000", "2201"),
        ("2100", "?"),
        ("0", "2100"),
    ];
    let game =
        |(white, black)| format!("[WhiteElo \"{white}\"] [BlackElo \"{black}\"] 1. e4 *\n\n");
    let text = pairs.map(game).concat();
    assert_eq!(numbers(&text, Condition::elo(..=2200)), [1]);
    assert_eq!(numbers(&text, Condition::elo(2000..)), [1, 2]);
}

#[test]
fn a_date_passes_if_every_day_that_it_could_be_does() {
    let dates = [
        "2019.12.31",
        "2020.??.??",
        "2020.02.??",
        "2020-5-17",
        "20200518",
        "17/05/2020",
        "????.??.??",
    ];
    let within = |range| passing("Date", &dates, Condition::date(range).unwrap());
    assert_eq!(within("2020"), dates[1..6]);
    assert_eq!(within("..2020.02.29"), ["2019.12.31", "2020.02.??"]);
    assert_eq!(within("..2020.02.28"), ["2019.12.31"]);
    assert_eq!(within("2020-05-17"), ["2020-5-17"]);
    assert_eq!(within("2020.05.."), ["2020-5-17", "20200518"]);
    let lichess = "[Date \"????.??.??\"] [UTCDate \"2013.01.01\"] 1. e4 *";
    assert_eq!(numbers(lichess, Condition::date("2013").unwrap()), [1]);
}

#[test]
fn an_eco_code_may_be_a_prefix() {
    let codes = ["A99", "B20", "b29a", "B90/06", "C00", "B", "?", "F00"];
    let within = |range| passing("ECO", &codes, Condition::eco(range).unwrap());
    assert_eq!(within("b"), ["B20", "b29a", "B90/06"]);
    assert_eq!(within("B2"), ["B20", "b29a"]);
    assert_eq!(within("B29..C00"), ["b29a", "B90/06", "C00"]);
    assert_eq!(within("..A"), ["A99"]);
}

#[test]
fn a_tag_compares_numbers_as_numbers() {
    let rounds = ["9", "10", "+10.0", "Final", "?", "", "inf"];
    let test = |text| passing("Round", &rounds, Condition::tag(text).unwrap());
    assert_eq!(test("Round > 9"), ["10", "+10.0"]);
    assert_eq!(test("round<=9"), ["9"]);
    assert_eq!(test("Round = 10"), ["10", "+10.0"]);
    assert_eq!(test("Round != 10"), ["9", "Final", "inf"]);
    assert_eq!(test("Round ~ IN"), ["Final", "inf"]);
    assert_eq!(test("Round == \"final\""), ["Final"]);
    assert_eq!(test("Round >= G"), ["inf"]);
    assert_eq!(test("Round = ?"), ["?"]);
}

#[test]
fn a_malformed_condition_shows_a_right_one() {
    let refuses = |parse: fn(&str) -> Result<Condition, _>, texts: &[&str], example: &str| {
        for text in texts {
            let error: chess_query::ReadError = parse(text).expect_err(text);
            assert!(error.message().contains(example), "{text}: {error}");
        }
    };
    let dates = [
        "",
        "..",
        "20",
        "2020.13",
        "2020.02.30",
        "2021.02.29",
        "2020-04-31..",
        "2019-2020",
        "17.05.2020",
        "2020.1.1.1",
    ];
    refuses(Condition::date, &dates, "2020.05.17");
    refuses(Condition::date, &["2021..2020"], "as in 2020..2021");
    refuses(
        Condition::eco,
        &["", "F00", "B200", "B20-B99", "É"],
        "B20..B99",
    );
    let comparisons = [
        "",
        "Event",
        "= a",
        "Event =",
        "Round => 3",
        "Round <> 3",
        "A B = 1",
    ];
    refuses(Condition::tag, &comparisons, "Event ~ Olympiad");
    refuses(
        Condition::material,
        &["", "KRK", "RvK", "KXvK", "KvKvK"],
        "KRPvKR",
    );
    let line =
        |text: &str| PositionPattern::after_moves(&Position::new(), text).map(Condition::position);
    refuses(
        line,
        &["", "Sicilian", "1. e5", "1. e4 * 1. d4 *"],
        "1. e4 c5",
    );
    let fen = |text: &str| text.parse::<PositionPattern>().map(Condition::position);
    refuses(fen, &["", "e4", "8/8/8/8/8/8/8/8"], "4K3");
}

#[test]
fn results_endings_and_lengths() {
    let text = "1. f3 e5 2. g4 Qh4# 0-1\n\n[Result \"1/2-1/2\"] 1. e4 *\n\n1. e4 e5 *";
    let decided = Condition::outcome([Outcome::BlackWins, Outcome::Draw]);
    assert_eq!(numbers(text, decided), [1, 2]);
    assert_eq!(numbers(text, Condition::ending([Ending::Checkmate])), [1]);
    assert_eq!(numbers(text, Condition::plies(2..4)), [3]);
}

#[test]
fn a_line_needs_the_same_rights_and_a_fen_only_what_it_gives() {
    let text = "1. e4 e5 2. Nf3 *\n\n1. Nf3 e5 2. e4 *\n\n1. e3 e5 2. Nf3 Ke7 3. e4 Ke8 4. Be2 Be7 5. Bf1 Bf8 *";
    let line = PositionPattern::after_moves(&Position::new(), "e4 e5 Nf3").unwrap();
    assert_eq!(numbers(text, Condition::position(line)), [1, 2]);
    let fen = |side: &str| {
        let fen = format!("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R{side}");
        numbers(
            text,
            Condition::position(fen.parse::<PositionPattern>().unwrap()),
        )
    };
    assert_eq!(fen(""), [1, 2, 3]);
    assert_eq!(fen(" w KQkq - 0 9"), [3]);
}

#[test]
fn only_a_game_whose_tags_pass_is_replayed() {
    let filter: Filter = [Condition::white("A"), Condition::plies(5..)]
        .into_iter()
        .collect();
    let mut reader = Reader::new("[White \"B\"] 1. e5 *\n\n[White \"A\"] 1. e5 *".as_bytes());
    let first = filter.judge(&reader.next_record().unwrap().unwrap());
    assert!(matches!(first, Verdict::Rejected));
    let second = filter.judge(&reader.next_record().unwrap().unwrap());
    assert!(matches!(second, Verdict::Undecided(_)));
}
