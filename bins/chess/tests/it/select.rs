//! Filters, duplicates and `chess tree`.

use crate::{CHESS, MIXED, json, run, seen};

/// The numbers of the games that are selected from `classics.pgn`, given twice.
fn selected(filter: &[&str]) -> Vec<u64> {
    let call = CHESS.call("classics.pgn classics.pgn --format jsonl");
    let call = call
        .fixture("chess/classics.pgn")
        .fixture("chess/openings.tsv");
    let rows = filter
        .iter()
        .fold(call, |call, word| call.arg(word))
        .run()
        .output();
    rows.lines()
        .map(|row| json(row)["game"].as_u64().unwrap())
        .collect()
}

#[test]
fn each_option_selects_and_games_keep_their_numbers() {
    let after_f4 = "rnbqkbnr/pppp1ppp/8/4p3/4PP2/8/PPPP2PP/RNBQKBNR b";
    let cases: [(&[&str], &[u64]); 17] = [
        (&["--player", "RÉTI"], &[3, 6]),
        (&["--player", "paul", "--player", "duke"], &[1, 4]),
        (&["--white", "duke"], &[]),
        (&["--black", "duke", "--first", "1"], &[1]),
        (&["--elo", "..3000"], &[]),
        (&["--date", "1851-06..1858"], &[1, 2, 4, 5]),
        (&["--result", "draw,0-1"], &[]),
        (&["--ending", "checkmate", "--plies", "..21"], &[3, 6]),
        (&["--tag", "Event ~ casual", "--game", "1..2,6.."], &[2, 6]),
        (&["--moves", "1. Nf3 d6 2. e4 e5"], &[1, 4]),
        (&["--position", after_f4], &[2, 5]),
        (&["--material", "KRBPPPPPPPvKQRBNPPPPP"], &[1, 4]),
        (&["--game", "2^2"], &[4]),
        (&["--unique", "game"], &[1, 2, 3]),
        (
            &["--unique", "moves", "--game", "3..", "--first", "2"],
            &[3, 4],
        ),
        (&["--eco", "C"], &[]),
        (&["--eco", "C", "--openings", "."], &[1, 2, 4, 5]),
    ];
    for (filter, numbers) in cases {
        assert_eq!(selected(filter), numbers, "{filter:?}");
    }
}

#[test]
fn a_malformed_filter_shows_a_right_one() {
    for (filter, example) in [
        ("--elo 2000-2200", "2000..2200"),
        ("--elo 2200..2000", "2000..2200"),
        ("--plies ..", "20..60"),
        ("--game 0", "1,5..9"),
        ("--game 1,x", "1,5..9"),
        ("--date May", "2020.05.17"),
        ("--eco Z", "B20..B99"),
        ("--result 2-0", "1-0"),
        ("--ending mate", "checkmate"),
        ("--tag Event", "Event ~ Olympiad"),
        ("--moves e5", "1. e4 c5"),
        ("--position e4", "4K3"),
        ("--material KRK", "KRPvKR"),
        ("--unique all", "moves"),
        ("--player=", "carlsen"),
    ] {
        let refusal = run(&format!("classics.pgn {filter}"), "").refusal();
        assert!(refusal.contains(example), "{filter}: {refusal}");
    }
}

#[test]
fn a_listed_game_that_the_input_lacks_gets_a_note() {
    let first = run("classics.pgn --game 1 --format uci", "");
    let with_absent = run("classics.pgn --game 12,1,9.. --format uci", "");
    let note = "note: there is no game 9: the input holds 3 games\n";
    assert_eq!(seen(&with_absent), (0, &*first.stdout, note));

    // A range may reach past the end, and a run that stops early does not know the end.
    for options in ["--game 1..9", "--game 1,9 --first 1"] {
        let ran = run(&format!("classics.pgn {options} --format uci"), "");
        assert_eq!((ran.status, &*ran.stderr), (0, ""), "{options}");
    }
}

#[test]
fn one_selected_game_gets_its_own_report_or_picture() {
    for format in ["text", "svg"] {
        let by_name = run(&format!("classics.pgn --white adolf --format {format}"), "");
        let by_number = run(&format!("classics.pgn --game 2 --format {format}"), "");
        assert_eq!(seen(&by_name), (0, &*by_number.stdout, ""));
    }
    let none = run("classics.pgn --white nobody", "").says("no game is selected, of the 3 games");
    assert!(none.output().starts_with("Games: 0\n"));
    assert!(
        run("classics.pgn --white nobody -o a.svg", "")
            .refusal()
            .contains("no game")
    );
    assert!(
        run("classics.pgn --game 4..", "")
            .refusal()
            .contains("no game 4")
    );
}

#[test]
fn a_bad_game_is_reported_unless_its_tags_rule_it_out() {
    assert_eq!(
        seen(&run("- --white A --format uci", MIXED)),
        (0, "e2e4 d7d5 e4d5\n", "")
    );
    let ran = run("- --plies 4.. --format uci --rejects bad.pgn", MIXED);
    let ran = ran.exits(1).says("game 2: 2. Bb5 is illegal");
    assert_eq!(ran.stdout, "f2f3 e7e5 g2g4 d8h4\n");
    assert!(ran.folder.read("bad.pgn").contains("Bb5"));
    assert_eq!(run("- --first 1 --format uci", MIXED).stderr, "");
}

#[test]
fn numbers_are_filtered_only_by_the_rules() {
    for args in [
        "- --plies 1",
        "- --unique moves",
        "- --format uci",
        "tree -",
    ] {
        assert!(run(args, "6 4 4 4").refusal().contains("--legal"), "{args}");
    }
    assert_eq!(
        run("- --legal --moves e4 --format uci", "6 4 4 4").output(),
        "e2e4\n"
    );
    assert_eq!(
        run("- --legal --white a --format uci", "6 4 4 4").output(),
        ""
    );
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let padding = "x".repeat(200);
    let game = |number: usize| {
        let name = number * number % 1499;
        let reply = if number.is_multiple_of(97) {
            "e4"
        } else {
            "e5"
        };
        format!("[White \"{name}\"]\n\n1. e4 {{{padding}}} {reply} *\n\n")
    };
    let games: String = (0..5000).map(game).collect();
    for args in [
        "- --unique game --format pgn",
        "- --unique game --first 760 --per-move --format csv",
        "- --white 7 --plies 2 --game 4000..",
        "tree - --unique game --moves e4",
    ] {
        let one = run(&format!("{args} --threads 1"), &games).exits(1);
        assert_eq!(
            seen(&run(&format!("{args} --threads 5"), &games)),
            seen(&one)
        );
    }
    // A prime p has (p + 1) / 2 different squares, and 52 of the numbers give a bad game.
    assert_eq!(
        run("- --unique game --format json", &games).json()["games"],
        750 + 52
    );
}

#[test]
fn the_tree_counts_each_game_once_at_the_position() {
    let games = "1. e4 e5 1-0 1. e4 c5 1/2-1/2 1. e4 c5 * 1. e4 0-1 1. Nf3 Nf6 2. Ng1 Ng8 3. e4 c5 0-1 1. d4 1-0";
    let expected = r#"{"games": 5, "moves": [
        {"san": "c5", "games": 3, "white": 0, "draws": 1, "black": 1},
        {"san": "e5", "games": 1, "white": 1, "draws": 0, "black": 0}]}"#;
    assert_eq!(
        run("tree - --moves e4 --format json", games).json(),
        json(expected)
    );
    assert_eq!(
        run("tree - --format csv", games).output(),
        "san,games,white,draws,black\ne4,4,1,1,1\nNf3,1,0,0,1\nd4,1,1,0,0\n"
    );
    let table = run("tree - --moves e4", games).output();
    let bar = "▒".repeat(15) + &"░".repeat(15);
    assert!(table.starts_with("5 games reach the position, and 1 ends there.\n"));
    assert!(
        table.contains(&format!(
            "c5           3    60%     0%    50%    50%  {bar}\n"
        )),
        "{table}"
    );
}
