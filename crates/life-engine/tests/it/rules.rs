use life_engine::{ReadErrorKind, Rule, Topology};

#[test]
fn every_spelling_of_a_rule_is_read() {
    for (rule, spellings) in [
        (
            "B3/S23",
            "b3s23|23/3|S23/B3|s32b3|Life|LIFE|B3_S23| B3 / S2 3 |B3/23|Conway's Life",
        ),
        ("B2/S", "B2|b2s|/2|S/B2|Seeds"),
        ("B/S012345678", "012345678/|S012345678"),
        ("B/S", "/|bs"),
        ("B0/S8", "8/0"),
    ] {
        for spelling in spellings.split('|').chain([rule]) {
            assert_eq!(
                spelling.parse::<Rule>().unwrap().to_string(),
                rule,
                "{spelling}"
            );
        }
    }
}

#[test]
fn other_families_are_refused_by_name() {
    for (family, rules) in [
        ("isotropic", "B2-a/S12 B3_S23-a4ei6 b2ce3s1 B3/S2-i34q"),
        ("Generations", "345/2/4 /2/3 B2/S/C3 g4b2s345 B2/S345/4"),
        ("hexagonal", "B2/S34H 34/2h B2o/S2m34H"),
        ("von Neumann", "B1/S1V"),
        ("Larger than Life", "R5,C0,M1,S34..58,B34..45,NM"),
        ("one-dimensional", "W110"),
        ("multi-state", "LifeHistory LifeSuper"),
        ("rule table", "WireWorld JvN29 Banks-I Byl-Loop SDSR-Loop"),
    ] {
        for rule in rules.split(' ') {
            let error = rule.parse::<Rule>().unwrap_err();
            assert_eq!(error.kind(), ReadErrorKind::Unsupported, "{rule}");
            assert!(error.message().contains(family), "{error}");
        }
    }
}

#[test]
fn nonsense_is_no_rule() {
    for text in [
        "",
        "23",
        "B9/S23",
        "B3/B3",
        "S2/S3",
        "B3/S2.3",
        "é/3",
        "B3/S23:T9",
    ] {
        assert!(text.parse::<Rule>().is_err(), "{text}");
    }
}

#[test]
fn other_topologies_are_refused_by_name() {
    for (text, shape) in [
        ("T8+2,6", "shifted torus"),
        ("T8,6-1", "shifted torus"),
        ("K40*,20", "Klein bottle"),
        ("C40,20", "cross-surface"),
        ("S30", "sphere"),
        ("T0,68", "tube"),
        ("P30,0", "strip"),
    ] {
        let error = text.parse::<Topology>().unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Unsupported);
        assert!(error.message().contains(shape), "{error}");
    }
    assert_eq!("t9".parse::<Topology>().unwrap(), "T9, 9".parse().unwrap());
    assert!(
        ["", "T", "T9,", "X9,9", "é"]
            .iter()
            .all(|text| text.parse::<Topology>().is_err())
    );
}
