//! The rules and seatings of the training games.

use fastrand::Rng;

use crate::error::Result;
use crate::rules::Field;
use crate::{Board, Color, ColorSet, EnterOn, Position, Rules};

/// The kinds of game that have a network each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    TwoPlayers,
    ThreeOrFour,
    Teams,
}

/// Mostly the rules that people play, and enough of the rest to judge them all well.
pub fn opening(kind: GameKind, rng: &mut Rng) -> Result<Position> {
    let players = match kind {
        GameKind::TwoPlayers => 2,
        GameKind::ThreeOrFour if rng.u8(..3) == 0 => 3,
        GameKind::ThreeOrFour | GameKind::Teams => 4,
    };
    let mut colors = Color::ALL;
    rng.shuffle(&mut colors);
    if players == 2 && rng.u8(..3) > 0 {
        colors[1] = colors[0].after(2);
    }
    let colors = &colors[..players];
    loop {
        let mut rules = rules(kind, colors, rng);
        rules.pawns = pawns(kind, rng);
        // The small board is solved exactly for two, so they meet it only at the end of `playOn`.
        let small_one_in = if kind == GameKind::TwoPlayers { 20 } else { 2 };
        if rules.pawns <= 2 && rng.u8(..small_one_in) == 0 {
            rules.board = Board::Small;
        }
        (rules.teams, rules.play_on, rules.together) = (kind == GameKind::Teams, false, false);
        if rules.check().is_ok() {
            return Position::new(rules, colors, colors[0]);
        }
    }
}

/// Two players get fewer pawns more often, because those games can be checked against a solution.
fn pawns(kind: GameKind, rng: &mut Rng) -> u8 {
    match (kind, rng.u8(..100)) {
        (_, ..2) => 1,
        (GameKind::TwoPlayers, ..38) | (_, ..24) => 2,
        (GameKind::TwoPlayers, ..64) | (_, ..30) => 3,
        _ => 4,
    }
}

fn rules(kind: GameKind, players: &[Color], rng: &mut Rng) -> Rules {
    let presets = [Rules::POPULAR, Rules::GERMAN, Rules::PRESCHOOL];
    let preset = presets[rng.usize(..presets.len())];
    match (kind, rng.u8(..100)) {
        (_, ..24) | (GameKind::ThreeOrFour | GameKind::Teams, ..42) => Rules::STANDARD,
        (GameKind::TwoPlayers, ..32) | (GameKind::ThreeOrFour | GameKind::Teams, ..60) => preset,
        (_, ..90) => {
            let mut rules = if rng.bool() { Rules::STANDARD } else { preset };
            for _ in 0..rng.u8(1..=2) {
                change_one(&mut rules, players, rng);
            }
            rules
        }
        _ => any_rules(rng),
    }
}

/// The options that change the game most come up most.
fn change_one(rules: &mut Rules, players: &[Color], rng: &mut Rng) {
    let somebody = ColorSet::only(players[rng.usize(..players.len())]);
    match rng.u8(..23) {
        0..3 => rules.exact_finish = false,
        3..5 => rules.barriers = true,
        5 => rules.roll_again_on_capture = true,
        6 => (rules.roll_again_on_six, rules.three_sixes) = (true, true),
        7..9 => rules.helped = somebody,
        9..12 => rules.shielded = somebody,
        12..14 => (rules.helped, rules.shielded) = (somebody, somebody),
        14 => rules.captures = false,
        15..17 => rules.walk_in = true,
        17..19 => rules.enter_on = EnterOn::Any,
        19 => rules.enter_on = EnterOn::OneOrSix,
        20 => rules.must_capture = true,
        21 => rules.safe_start = true,
        _ => rules.jump_in_base = false,
    }
}

/// Rules in which any option may differ from standard. They need not be valid.
fn any_rules(rng: &mut Rng) -> Rules {
    let mut rules = Rules::STANDARD;
    for (_, field) in rules.fields() {
        match field {
            Field::EnterOn(rolls) => *rolls = EnterOn::ALL[rng.usize(..3)],
            Field::Switch(on) => *on ^= rng.u8(..3) == 0,
            Field::Colors(colors) => {
                *colors = Color::ALL
                    .into_iter()
                    .filter(|_| rng.u8(..8) == 0)
                    .collect();
            }
            Field::Board(_) | Field::Pawns(_) => {}
        }
    }
    rules
}
