use std::path::Path;

use grid_cli::{choose_format, parse_count};

#[test]
fn counts_are_read_in_every_spelling() {
    for (text, count) in [
        ("0", 0),
        ("1_000", 1000),
        ("1e9", 1_000_000_000),
        ("2.50E+6", 2_500_000),
        ("2^30", 1 << 30),
        ("18446744073709551615", u64::MAX),
    ] {
        assert_eq!(parse_count(text), Ok(count), "{text}");
    }
}

#[test]
fn a_count_that_is_not_whole_or_too_large_is_refused() {
    for text in [
        "", "-1", "1.5", "1.25e1", "1e-3", "e9", "2^", "1,000", "ten",
    ] {
        assert!(
            parse_count(text).unwrap_err().contains("whole number"),
            "{text}"
        );
    }
    for text in ["2^64", "2e19", "18446744073709551616", "2^99999999999"] {
        assert!(parse_count(text).unwrap_err().contains("limit"), "{text}");
    }
}

#[test]
fn the_extension_sets_only_the_default_format() {
    #[derive(Clone, Debug, Default, PartialEq, clap::ValueEnum)]
    enum Format {
        #[default]
        Text,
        Json,
    }
    let choose = |asked, name| choose_format(asked, Some(Path::new(name)));
    assert_eq!(choose(None, "a.JSON"), Format::Json);
    assert_eq!(choose(None, "a.json.gz"), Format::Json);
    assert_eq!(choose(None, "a.out"), Format::Text);
    assert_eq!(choose(Some(Format::Text), "a.json"), Format::Text);
}
