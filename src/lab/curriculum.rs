//! The rules and seatings that the networks learn from.

use fastrand::Rng;

use crate::bot::weights::Table;
use crate::error::Result;
use crate::rules::Field;
use crate::{Board, Color, ColorSet, EnterOn, Position, Rules};

/// Mostly the rules that people play, and enough of the rest to play them all well.
pub fn opening(table: Table, rng: &mut Rng) -> Result<Position> {
    let players = match table {
        Table::Duel => 2,
        Table::Crowd if rng.u8(..3) == 0 => 3,
        Table::Crowd | Table::Teams => 4,
    };
    let mut colors = Color::ALL;
    rng.shuffle(&mut colors);
    if players == 2 && rng.u8(..5) > 0 {
        colors[1] = colors[0].after(2);
    }
    let colors = &colors[..players];
    // Duels with fewer pawns get more, because they are what is measured against perfect play.
    let standard = if table == Table::Duel { 30 } else { 55 };
    let rules = match rng.u8(..100) {
        share if share < standard => Rules::STANDARD,
        ..60 => Rules {
            pawns: [1, 2, 2, 2, 3, 3, 3, 3][rng.usize(..8)],
            ..Rules::STANDARD
        },
        60..72 => Rules::PRESETS[rng.usize(1..5)].1,
        72..88 => with_a_family_rule(Rules::PRESETS[rng.usize(..2)].1, colors, rng),
        _ => any_rules(rng),
    };
    let rules = Rules {
        teams: table == Table::Teams,
        play_on: false,
        ..rules
    };
    Position::new(rules, colors, colors[0])
}

fn with_a_family_rule(mut rules: Rules, players: &[Color], rng: &mut Rng) -> Rules {
    let somebody = ColorSet::only(players[rng.usize(..players.len())]);
    match rng.u8(..8) {
        0 => (rules.board, rules.pawns) = (Board::Small, 2),
        1 => rules.exact_finish = false,
        2 | 3 => rules.barriers = true,
        4 => rules.roll_again_on_capture = true,
        5 => (rules.roll_again_on_six, rules.three_sixes) = (true, true),
        6 => rules.helped = somebody,
        _ => rules.shielded = somebody,
    }
    rules
}

/// Valid rules, in which any option may differ from standard.
pub fn any_rules(rng: &mut Rng) -> Rules {
    let mut rules = Rules::STANDARD;
    rules.pawns = rng.u8(1..=6).min(4);
    rules.board = Board::ALL[usize::from(rules.pawns <= 2 && rng.bool())];
    rules.enter_on = EnterOn::ALL[rng.usize(..3)];
    for (_, field) in rules.fields() {
        match field {
            Field::Switch(on) => *on ^= rng.u8(..3) == 0,
            Field::Colors(colors) => {
                *colors = Color::ALL
                    .into_iter()
                    .filter(|_| rng.u8(..8) == 0)
                    .collect();
            }
            Field::Board(_) | Field::Pawns(_) | Field::EnterOn(_) => {}
        }
    }
    (rules.walk_in, rules.together) = (false, false);
    if rules.check().is_ok() {
        rules
    } else {
        any_rules(rng)
    }
}
