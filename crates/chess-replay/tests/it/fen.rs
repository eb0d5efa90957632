use chess_replay::Position;
use proptest::prelude::*;

#[test]
fn a_loose_fen_is_mended() {
    #[rustfmt::skip]
    let fens = [
        ("4k3/8/8/8/8/8/8/4K2R", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"),
        (" 4k3/8/8/8/8/8/8/4K2R/  B\tKQkq – 7 0 ", "4k3/8/8/8/8/8/8/4K2R b K - 7 1"),
        ("4k3/8/8/8/8/8/8/4K2R_w_H_-_0_9", "4k3/8/8/8/8/8/8/4K2R w K - 0 9"),
        ("4k3/8/8/8/8/8/8/4K2R w K - bm Rh8+; id \"1\";", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/8/8/4K3/7R w K e6 0 1", "4k3/8/8/8/8/8/4K3/7R w - - 0 1"),
        ("4k3/8/8/4p3/8/8/8/4K3 w - e6 0 1", "4k3/8/8/4p3/8/8/8/4K3 w - - 0 1"),
        ("4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 1", "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 1"),
        ("4k3/8/8/8/8/8/8/RR2K1RR w GB - 0 1", "4k3/8/8/8/8/8/8/RR2K1RR w GB - 0 1"),
        ("4k3/8/8/8/8/8/8/1R2K1R1 w GB - 0 1", "4k3/8/8/8/8/8/8/1R2K1R1 w KQ - 0 1"),
    ];
    for (loose, clean) in fens {
        assert_eq!(loose.parse::<Position>().unwrap().to_string(), clean);
    }
    assert!(Position::new().shredder_fen().ends_with(" w HAha - 0 1"));
}

#[test]
fn an_unusable_fen_is_explained() {
    #[rustfmt::skip]
    let fens = [
        ("8/8/8/8", "expected eight ranks with / between them, found `8/8/8/8`"),
        ("4k3/8/8/8/8/8/7/4K3 w", "expected eight squares on rank 2, found `7`"),
        ("4k3/8/8/8/8/8/8/4K3[Qn] w", "expected eight squares on rank 1, found `4K3[Qn]`"),
        ("4k3/8/8/8/8/8/8/3DK3 w", "expected one of pnbrqk or 1 to 8, found `D`"),
        ("8/8/8/8/8/8/8/4K3 w", "expected one black king, found 0"),
        ("4k3/8/8/8/8/8/8/P3K3 w", "a pawn cannot stand on a1"),
        ("4k3/8/8/8/8/8/8/K3R3 w", "Black is in check, yet it is White's move"),
        ("4k3/8/8/8/8/8/8/4K3 x", "expected the side to move, w or b, found `x`"),
        ("4k3/8/8/8/8/8/8/4K3 w 0 1", "expected castling rights such as KQkq, HAha or -, found `0`"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1", "expected the half-move clock, found `3+3`"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+0", "expected the end of the FEN, found `+0+0`"),
    ];
    for (fen, message) in fens {
        assert_eq!(fen.parse::<Position>().unwrap_err().message(), message);
    }
}

fn any_board() -> impl Strategy<Value = String> {
    let pieces = prop::collection::vec((0..64usize, "[pnbrqPNBRQrR]"), 0..20);
    (pieces, 0..64usize, 0..64usize).prop_map(|(pieces, white, black)| {
        let mut squares = vec!["1".to_owned(); 64];
        for (square, piece) in pieces
            .into_iter()
            .chain([(white, "K".into()), (black, "k".into())])
        {
            let is_stranded = piece.eq_ignore_ascii_case("p") && !(8..56).contains(&square);
            squares[square] = if is_stranded { "R".into() } else { piece };
        }
        squares
            .chunks(8)
            .map(<[_]>::concat)
            .collect::<Vec<_>>()
            .join("/")
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(500))]

    #[test]
    fn a_damaged_fen_is_refused_or_read_back(at in 0..60usize, length in 0..4usize, junk in "\\PC{0,3}") {
        let mut text = Position::new().fen();
        text.replace_range(at.min(text.len())..(at + length).min(text.len()), &junk);
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.fen().parse::<Position>().unwrap(), position);
        }
    }

    /// Even a position that no game could reach has to be safe to play from.
    #[test]
    fn any_fen_that_is_accepted_stays_sound(
        board in any_board(),
        rest in " [wb] [KQkqA-Ha-h-]{1,5} ([a-h][36]|-) (0|4294967295) (1|4294967295)",
    ) {
        if let Ok(position) = (board + &rest).parse::<Position>() {
            prop_assert_eq!(&position.to_string().parse::<Position>().unwrap(), &position);
            for legal in position.legal_moves() {
                let mut next = position.clone();
                next.play(legal).unwrap();
                prop_assert_eq!(next.to_string().parse::<Position>().unwrap(), next);
            }
        }
    }
}
