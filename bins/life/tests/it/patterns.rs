use std::fs;

use serde_json::json;

use crate::{GLIDER, json, life, output, refusal, testdata, text};

fn case(name: &str) -> String {
    fs::read_to_string(testdata("cases").join(name)).unwrap()
}

#[test]
fn every_case_has_its_expected_population() {
    let table = case("expected.tsv");
    assert!(table.lines().count() > 12);
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let (args, input) = (format!("- -g {}", fields[1]), case(fields[0]));
        match fields[2].parse::<u64>() {
            Ok(population) => assert_eq!(json(&args, &input)["population"], population, "{row}"),
            Err(_) => assert!(refusal(&args, &input).contains("shifted torus")),
        }
    }
}

#[test]
fn text_shows_the_first_and_last_generation() {
    let first = "Generation 0:\n.*.\n..*\n***\n";
    assert_eq!(output("-", GLIDER), first);
    assert_eq!(
        output("- -g 1", GLIDER),
        format!("{first}\nGeneration 1:\n*.*\n.**\n.*.\n")
    );
    assert!(output("- -g 1", "o!").ends_with("Generation 1:\nNo live cells.\n"));
}

#[test]
fn text_that_is_too_big_gives_the_population_and_names_other_formats() {
    let run = life()
        .args(["-", "-g", "1e12"])
        .write_stdin(case("endless-growth.rle"))
        .assert()
        .success();
    assert!(text(&run.get_output().stdout).contains("Too big for text: population 222222222476"));
    assert!(text(&run.get_output().stderr).contains("rle, mc"));
    assert!(refusal("- -g 1e12 --format rle", &case("endless-growth.rle")).contains("--format mc"));
}

#[test]
fn json_has_the_position_and_goes_on_from_the_files_generation() {
    let input = format!("#CXRLE Pos=-10,5 Gen=100\n{GLIDER}");
    let bounds = json!({ "x": 990, "y": 1005, "width": 3, "height": 3 });
    let expected =
        json!({ "generation": 4100, "population": 5, "rule": "B3/S23", "bounds": bounds });
    assert_eq!(json("- -g 4000", &input), expected);
    assert_eq!(json("- -g 1", "o!")["bounds"], json!(null));
    assert_eq!(
        output("- -g 5 --every 2 --format json", &input)
            .lines()
            .count(),
        4
    );
}

#[test]
fn a_population_beyond_64_bits_is_exact() {
    let levels = (4..=40).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    let blocks = format!(
        "[M2]\n**..**$**..**$$$**..**$**..**$\n{}",
        levels.collect::<String>()
    );
    let population = format!("\"population\":{},", 1u128 << 78);
    assert!(output("- -g 1e9 --format json", &blocks).contains(&population));
}

#[test]
fn a_run_can_be_saved_and_taken_up_again() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.rle", "a.mc", "a.mc.gz", "a.RLE.zst"] {
        let path = folder.path().join(name);
        let start = ["-", "-g", "50", "--size", "9x7", "--edges", "wrap", "-o"];
        life()
            .args(start)
            .arg(&path)
            .write_stdin(GLIDER)
            .assert()
            .success();
        let expected = output("- -g 99 --size 9x7 --edges wrap --format rle", GLIDER);
        life()
            .arg(&path)
            .args(["-g", "49", "--format", "rle"])
            .assert()
            .stdout(expected);
    }
}

#[test]
fn pictures_go_by_the_extension() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("a.svg", "<svg"), ("a.gif", "GIF89a")] {
        let path = folder.path().join(name);
        life()
            .args(["-", "-g", "8", "-o"])
            .arg(&path)
            .write_stdin(GLIDER)
            .assert()
            .success();
        assert!(fs::read(path).unwrap().starts_with(start.as_bytes()));
    }
    assert!(output("- -g 8 --format svg", GLIDER).contains(">Glider, generation 8, population 5<"));
}

#[test]
fn analyze_tells_the_fate_in_words_and_in_json() {
    let expected = json!({ "kind": "spaceship", "settles_at": 0, "period": 4, "dx": 1, "dy": 1 });
    assert_eq!(json("analyze -", GLIDER), expected);
    let unsettled =
        json!({ "kind": "unsettled", "settles_at": null, "period": null, "dx": null, "dy": null });
    assert_eq!(json("analyze - --limit 3", GLIDER), unsettled);
    for (input, sentence) in [
        (
            GLIDER,
            "Spaceship of period 4 from generation 0, moving 1 right and 1 down each period.\n",
        ),
        ("10o!", "Oscillator of period 15 from generation 2.\n"),
        ("1 1\n1 0\n5\n", "Still life from generation 1.\n"),
        ("2o!", "Dies at generation 1.\n"),
    ] {
        assert_eq!(output("analyze -", input), sentence);
    }
}

#[test]
fn what_is_not_a_pattern_is_shown_in_its_place() {
    let message = refusal("-", "#C a\nx = 3, y = 3, rule = B2-a/S12\n3o!");
    assert!(
        message.contains("<stdin>:2:22") && message.contains("isotropic"),
        "{message}"
    );
    assert!(refusal("-", "It was the best of times.\n").contains("expected a pattern"));
}
