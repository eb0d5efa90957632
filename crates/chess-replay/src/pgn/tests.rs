//! Properties of the reader on any text at all. They compare its fast paths with the careful ones.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use proptest::prelude::*;

use crate::Location;
use crate::pgn::lex::Lexer;
use crate::pgn::{Reader, Record, Token, Writer, detect};

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "[Event \"a\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 {c} Nc6 (2... d6 $2) 3. Bb5 1-0\n\n",
    "\r\n\r\n[Event \"b\"]\r\n\r\n1.d4 d5 2.c4 dxc4 ", "\n\n1. e4 ", "\n\n[Event \"c\"]\n", "[Site \"",
    "[FEN \"r3k2r/8/8/8/8/8/1P4p1/R3K2R w KQkq - 0 1\"]\n", "[Result \"0-0\"]\n", "[Variant \"960\"]",
    "[White x]", "[Black \"a\\\"]", "Round \"1\"]\n", "[%clk 1]", "\"]", "[", "]", "\"", "\\",
    "{", "}", "{ note }", "{z|é~ e4}", "{\n[Event \"d\"]\n}", "(", ")", "(d4)", "( {x} )", ";", "%", "#", "//", "$", "$1", "```",
    " ", " ", " ", "\n", "\n", "\r", "\r\n", "\n\n", "\t", "\u{a0}", "\u{feff}", "\0", ",", ".", "...", "…",
    "1.", "2.", "12", "1-0", "0-1", "1/2-1/2", "½-½", "*", "0-0", "O-O", "O-O-O", "--", "-", "+", "=", "+-", "±",
    "!", "?", "e4 ", "e5 ", "Nf3 ", "Nf6 ", "d4", "bxc3", "nc3", "g1=Q", "b8(Q)", "♘", "e.p.", "N", "x", "White", "A title",
    "[pgn]", "[/pgn]", "(=)", "0.", "ch", "+--", "+:-", "[Result \"+--\"]\n", "[Site\n", "Nf61-0", "[Site \"a\"]",
    "1. f3 e5 2. g4 Qh4 ", "[Variant \"Standard\"]", "[FEN \"r4rk1/8/8/8/8/8/8/R5K1 w KQkq\"]\n",
];

fn any_text(fragments: usize) -> impl Strategy<Value = Vec<u8>> {
    let fragment = prop_oneof![
        30 => prop::sample::select(FRAGMENTS).prop_map(|text| text.as_bytes().to_vec()),
        1 => prop::collection::vec(any::<u8>(), 1..4),
    ];
    prop::collection::vec(fragment, 0..fragments).prop_map(|parts| parts.concat())
}

fn summary(record: &Record<'_>) -> String {
    let number = record.number();
    let line = record.line();
    let text = record.text();
    format!(
        "{number} {line} {text:?} {:?} {:?} {}",
        record.replay(),
        record.warning(),
        record.is_last()
    )
}

fn summaries(text: &[u8], block_bytes: usize, threads: usize) -> Vec<String> {
    let mut all = Vec::new();
    let flow = Reader::new(text).block_size(block_bytes).fold_parallel(
        NonZeroUsize::new(threads).unwrap(),
        |run: &mut Vec<_>, record| run.push(summary(record)),
        |run| {
            all.extend(run);
            ControlFlow::<()>::Continue(())
        },
    );
    all.extend(flow.err().map(|error| error.to_string()));
    all
}

fn main_line(record: &Record<'_>) -> Vec<String> {
    let moves = record.main_line().filter_map(|(_, token)| match token {
        Token::Move(text) => Some(text.into_owned()),
        _ => None,
    });
    moves.collect()
}

fn check_good_game(record: &Record<'_>) {
    let written = record
        .moves
        .iter()
        .map(|written| Lexer::new(record.text, written.at as usize).next().span);
    let scanned: Vec<_> = written
        .map(|span| grid_core::decode(&record.text[span]).into_owned())
        .collect();
    assert_eq!(scanned, main_line(record), "the scan and the tokens differ");

    let tree = record.tree().unwrap();
    assert_eq!(Ok(tree.game()), record.replay());
    let written_tree = tree.to_string();
    let reread = Reader::new(written_tree.as_bytes())
        .next_record()
        .unwrap()
        .unwrap()
        .tree();
    assert_eq!(reread.unwrap().to_string(), written_tree);

    let mut first = Vec::new();
    Writer::new(&mut first).write_record(record).unwrap();
    let mut careful = Writer::new(Vec::new());
    careful.write_edited(record, record.tags(), Some).unwrap();
    assert_eq!(careful.into_inner(), first, "{}", first.escape_ascii());
    let mut reader = Reader::new(&first[..]);
    let again = reader.next_record().unwrap().unwrap();
    assert_eq!(again.text(), first);
    let game = record.replay().unwrap();
    let outcome = match record.result_warning(&game) {
        Some(_) => game.outcome(),
        None => record.outcome(),
    };
    assert_eq!((again.replay(), again.outcome()), (Ok(game), outcome));
    let mut departures = again.departures();
    departures.retain(|departure| !departure.message().contains("null move"));
    assert_eq!(departures, [], "{}", first.escape_ascii());
    let mut second = Vec::new();
    Writer::new(&mut second).write_record(&again).unwrap();
    assert_eq!(String::from_utf8(second), String::from_utf8(first));
}

proptest! {
#![proptest_config(ProptestConfig::with_cases(ProptestConfig::default().cases / 8))]

#[test]
fn the_games_do_not_depend_on_blocks_or_threads(
    text in any_text(2500),
    block_bytes in 300..6000usize,
    threads in 1..4usize,
) {
    prop_assert_eq!(summaries(&text, block_bytes, threads), summaries(&text, text.len() + 1, 1));
}

}

proptest! {
    #[test]
    fn any_text_is_read_whole_and_good_games_are_written_back(text in any_text(120)) {
        detect(&text);
        let mut reader = Reader::new(&text[..]);
        let mut offset = 0;
        while let Ok(Some(record)) = reader.next_record() {
            prop_assert!(text[offset..].starts_with(record.text()));
            prop_assert_eq!(record.line(), Location::in_text(&text, offset..offset).line());
            offset += record.text().len();
            let owned = record.into_owned();
            let copy = owned.as_record();
            prop_assert_eq!(summary(&copy), summary(&record));
            prop_assert_eq!(copy.departures(), record.departures());
            prop_assert!(copy.tags().eq(record.tags()) && copy.tokens().eq(record.tokens()));
            for name in ["white", "Site", "Result", "Round"] {
                let named = record.tags().filter(|(other, _)| other.eq_ignore_ascii_case(name));
                prop_assert_eq!(record.tag(name), named.last().map(|(_, value)| value));
            }
            let lexed = record.lexemes().filter_map(|lexeme| record.token(lexeme));
            let lexed: Vec<_> = lexed.chain(record.result_comment()).collect();
            prop_assert_eq!(record.tokens().collect::<Vec<_>>(), lexed);
            if record.replay().is_ok() {
                check_good_game(&record);
            }
        }
    }
}
