use std::fs;

use crate::{each_record, testdata};

#[test]
fn every_case_gives_its_positions_or_its_line() {
    let table = fs::read_to_string(testdata("cases/expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 34);
    for row in table.lines().skip(1) {
        let [name, expected, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let text = fs::read(testdata("cases").join(name)).unwrap();
        let ends = each_record(text, |record| match record.replay() {
            Ok(game) => game.position().to_string(),
            Err(bad) => format!("ERROR:{}", bad.problem().location().line()),
        });
        assert_eq!(ends.join("|"), expected, "{name}");
    }
}
