//! The pieces as paths on a square of 100 by 100, so that a picture needs no chess font.

use crate::Role;

const BASE: &str = "M25 88v-4q0-6 6-6h38q6 0 6 6v4z";

/// A piece: filled shapes from back to front, and then lines in the contrasting colour.
pub(super) struct Drawing {
    pub(super) shapes: &'static [&'static str],
    pub(super) lines: &'static str,
}

pub(super) fn drawing(role: Role) -> Drawing {
    let (shapes, lines): (&[&str], _) = match role {
        Role::Pawn => (
            &[
                "M43 52c0 12-3 19-10 26h34c-7-7-10-14-10-26z",
                "M50 22a12 12 0 1 0 0 24a12 12 0 1 0 0-24z",
                "M40 45h20a4 4 0 0 1 0 8H40a4 4 0 0 1 0-8z",
                "M28 88v-4q0-6 6-6h32q6 0 6 6v4z",
            ],
            "M37 78h26",
        ),
        Role::Knight => (
            &[
                "M32 78c0-12 13-18 16-31c-4 4-9 4-13 6c-3 2-4 7-9 7c-5 0-10-4-9-9c1-5 9-13 12-20c2-4 4-7 8-9l-1-11l9 8l5-8l4 10c17 5 23 27 18 57z",
                BASE,
            ],
            "M35 78h33M37 33l2-1.5M23.5 51l.5-1M57 29c8 7 10 22 8 40",
        ),
        Role::Bishop => (
            &[
                "M41 66c0 5-3 9-7 12h32c-4-3-7-7-7-12z",
                "M50 20c-10 8-18 17-18 27c0 6 3 11 8 14h20c5-3 8-8 8-14c0-10-8-19-18-27z",
                "M50 10a5.5 5.5 0 1 0 0 11a5.5 5.5 0 1 0 0-11z",
                "M38 60h24a3.5 3.5 0 0 1 0 7H38a3.5 3.5 0 0 1 0-7z",
                BASE,
            ],
            "M36 78h28M41 60h18M57 33l-8 13",
        ),
        Role::Rook => (
            &[
                "M36 40l-2 31l-4 7h40l-4-7l-2-31z",
                "M28 17h10v8h7v-8h10v8h7v-8h10v17l-8 7H36l-8-7z",
                BASE,
            ],
            "M33 78h34M38 41h24M37 70h26",
        ),
        Role::Queen => (
            &[
                "M31 68L17 30l18 21l-2-30l12 27l5-31l5 31l12-27l-2 30l18-21l-14 38z",
                "M16 23a4.5 4.5 0 1 0 .01 0zM32.5 14a4.5 4.5 0 1 0 .01 0zM50 9a4.5 4.5 0 1 0 .01 0zM67.5 14a4.5 4.5 0 1 0 .01 0zM84 23a4.5 4.5 0 1 0 .01 0z",
                "M31 68h38l-2 10H33z",
                BASE,
            ],
            "M35 78h30M34 68h32",
        ),
        Role::King => (
            &[
                "M47 8h6v6h6v6h-6v12h-6V20h-6v-6h6z",
                "M50 28c-6 0-9 5-9 11l9 20l9-20c0-6-3-11-9-11z",
                "M31 68c-4-7-14-12-14-22c0-8 7-12 14-12c10 0 17 9 19 18c2-9 9-18 19-18c7 0 14 4 14 12c0 10-10 15-14 22z",
                "M31 68h38l-2 10H33z",
                BASE,
            ],
            "M35 78h30M34 68h32M50 53v14",
        ),
    };
    Drawing { shapes, lines }
}
