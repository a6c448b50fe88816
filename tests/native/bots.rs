use std::collections::BTreeMap;

use chinczyk::{Bot, Color, Die, ErrorCode, Level, Position, Rules, Weights};
use proptest::prelude::*;

use crate::pinned;
use crate::support::{
    NEWER_OPTIONS, WEIGHTS, WEIGHTS_V1, WEIGHTS_V2, any_opening, bot, code, die, duel, position,
    random_game, seeded, side_size,
};

fn choices(level: Level, pawns: &str, pips: u8) -> BTreeMap<u8, u32> {
    let (mut bot, position) = (
        bot(level),
        position(&format!("{pawns} turn:red"), "standard"),
    );
    let mut counts = BTreeMap::new();
    for _ in 0..3000 {
        *counts
            .entry(bot.choose(&position, die(pips)).unwrap().from)
            .or_default() += 1;
    }
    counts
}

#[test]
fn greedy_takes_the_first_preference_that_applies() {
    for (pawns, pips, expected) in [
        ("red:0,15,30,37 blue:0,0,0,1", 6, 15),
        ("red:0,15,16,37 blue:0,0,0,0", 6, 37),
        ("red:0,15,16,30 blue:0,0,0,0", 6, 0),
        ("red:0,15,16,41 blue:0,0,0,0", 2, 16),
        ("red:0,0,41,42 blue:0,0,0,0", 2, 42),
        ("red:0,20,22,30 blue:0,0,1,3", 1, 22),
    ] {
        assert_eq!(
            choices(Level::Greedy, pawns, pips),
            [(expected, 3000)].into()
        );
    }
}

#[test]
fn greedy_clears_the_way_into_a_base_that_cannot_be_jumped() {
    for (rules, expected) in [("standard", 20), ("jumpInBase:false", 41)] {
        let position = position("red:0,0,20,41 blue:0,0,0,0 turn:red", rules);
        assert_eq!(
            bot(Level::Greedy).choose(&position, die(2)).unwrap().from,
            expected
        );
    }
}

#[test]
fn random_is_even_among_distinct_moves_however_many_pawns_wait() {
    let counts = choices(Level::Random, "red:0,0,5,15 blue:0,0,0,1", 6);
    assert_eq!(counts.keys().copied().collect::<Vec<_>>(), [0, 5, 15]);
    assert!(
        counts.values().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn gentle_captures_only_when_it_has_no_other_move() {
    let spared = choices(Level::Gentle, "red:0,0,5,15 blue:0,0,0,1", 6);
    assert_eq!(spared.into_keys().collect::<Vec<_>>(), [0, 5]);
    assert_eq!(
        choices(Level::Gentle, "red:0,0,0,16 blue:0,0,0,1", 5),
        [(16, 3000)].into()
    );
}

#[test]
fn weights_of_version_2_give_their_old_chances_and_play_under_every_option() {
    let weights = Weights::from_bytes(WEIGHTS_V2).unwrap();
    let mut expert = Bot::new(Level::Expert, Some(weights)).unwrap();
    let chances = expert.win_chances(&position(pinned::POSITION, "standard"), None);
    assert_eq!(chances.unwrap()[Color::Red], 0.315_458_776_164_760_3);
    for rules in NEWER_OPTIONS {
        let start = Position::new(rules.parse().unwrap(), &Color::ALL, Color::Red).unwrap();
        assert_eq!(expert.choose(&start, die(6)).unwrap().from, 0, "{rules}");
    }
}

#[test]
fn the_evaluating_levels_stop_a_rival_who_is_about_to_win() {
    let position = position("red:0,17,30,38 blue:40,42,43,44 turn:red", "standard");
    for level in [Level::Strong, Level::Expert] {
        assert_eq!(
            bot(level).choose(&position, die(3)).unwrap().captures,
            Some(Color::Blue)
        );
    }
}

#[test]
fn the_experts_chances_are_the_pinned_ones() {
    let chances = bot(Level::Expert)
        .win_chances(&position(pinned::POSITION, "standard"), None)
        .unwrap();
    assert_eq!(chances[Color::Red], pinned::RED_CHANCE);
}

#[test]
fn weights_of_version_1_give_their_old_chances_and_refuse_newer_options() {
    let weights = Weights::from_bytes(WEIGHTS_V1).unwrap();
    let mut expert = Bot::new(Level::Expert, Some(weights)).unwrap();
    let chances = expert.win_chances(&position(pinned::POSITION, "standard"), None);
    assert_eq!(chances.unwrap()[Color::Red], 0.308_081_310_505_788_9);
    for rules in NEWER_OPTIONS {
        let start = Position::new(rules.parse().unwrap(), &Color::ALL, Color::Red).unwrap();
        assert_eq!(
            code(expert.choose(&start, die(6))),
            ErrorCode::InvalidWeights
        );
        assert_eq!(
            code(expert.win_chances(&start, None)),
            ErrorCode::InvalidWeights
        );
    }
}

#[test]
fn the_evaluating_levels_stop_the_other_team_rather_than_run_home() {
    let pawns = "red:18,40 green:9,43 blue:0,0 yellow:41,42 turn:red places:yellow";
    let position = position(pawns, "pawns:2,teams:true");
    for level in [Level::Strong, Level::Expert] {
        let choice = bot(level).choose(&position, die(1)).unwrap();
        assert_eq!(choice.captures, Some(Color::Green));
    }
}

#[test]
fn a_finisher_shares_the_chance_of_a_partner_who_is_still_out() {
    let pawns = "red:41 green:39 blue:0 yellow:41 turn:green places:red,yellow";
    let chances = bot(Level::Expert).win_chances(&position(pawns, "pawns:1,teams:true"), None);
    let chances = chances.unwrap();
    assert!(
        chances[Color::Red] < 0.1 && chances[Color::Yellow] > 0.9,
        "{chances:?}"
    );
}

#[test]
fn the_first_finisher_keeps_the_whole_chance_while_the_others_play_on() {
    let position = position(
        "red:41 green:5 blue:9 turn:green places:red",
        "pawns:1,playOn:true",
    );
    let chances = bot(Level::Expert).win_chances(&position, None).unwrap();
    assert_eq!(
        chances.iter().collect::<Vec<_>>(),
        [(Color::Red, 1.0), (Color::Green, 0.0), (Color::Blue, 0.0)]
    );
}

#[test]
fn under_together_every_chance_is_one_and_the_evaluating_levels_play_as_greedy() {
    let start = Position::new(Rules::GARDEN, &Color::ALL[1..], Color::Blue).unwrap();
    let old_weights = Weights::from_bytes(WEIGHTS_V1).unwrap();
    let old_expert = Bot::new(Level::Expert, Some(old_weights)).unwrap();
    for mut judge in [bot(Level::Strong), bot(Level::Expert), old_expert] {
        let mut game = random_game(start, 1, 1000);
        let review = judge.review(&game).unwrap();
        assert!(review.rolls.iter().all(|roll| roll.reason.is_none()));
        assert!(
            review
                .players
                .iter()
                .all(|p| (p.luck, p.loss) == (0.0, 0.0))
        );
        while game.undo() {
            let position = game.position();
            let chances = judge.win_chances(position, game.die()).unwrap();
            assert!(chances.iter().map(|(_, chance)| chance).eq([1.0; 3]));
            if let Some(die) = game.die() {
                let greedy = bot(Level::Greedy).choose(position, die).unwrap();
                assert_eq!(judge.choose(position, die).unwrap(), greedy);
                for rated in judge.rate_moves(position, die).unwrap() {
                    assert_eq!((rated.chance, rated.best), (1.0, rated.from == greedy.from));
                }
            }
        }
    }
}

#[test]
fn a_bot_refuses_what_it_cannot_do() {
    let start = duel(Rules::STANDARD);
    assert_eq!(
        code(Bot::new(Level::Expert, None)),
        ErrorCode::InvalidWeights
    );
    assert_eq!(
        code(bot(Level::Greedy).win_chances(&start, None)),
        ErrorCode::InvalidLevel
    );
    assert_eq!(
        code(bot(Level::Expert).choose(&start, die(1))),
        ErrorCode::IllegalMove
    );
}

#[test]
fn damaged_foreign_or_newer_weights_are_refused() {
    let changed = |at: usize| {
        let mut bytes = WEIGHTS.to_vec();
        bytes[at] ^= 1;
        bytes
    };
    let longer = [WEIGHTS, &[0]].concat();
    for bytes in [
        &[][..],
        &WEIGHTS[..17],
        &WEIGHTS[..5000],
        &longer,
        &changed(0),
        &changed(16),
        &changed(70_000),
        &[&WEIGHTS[..16], &WEIGHTS_V1[16..17], &WEIGHTS[17..]].concat(),
    ] {
        assert_eq!(code(Weights::from_bytes(bytes)), ErrorCode::InvalidWeights);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_level_plays_legally_under_any_rules_and_seating(start in any_opening(), seed: u64, rolls in 0..250usize) {
        let mut game = random_game(start, seed, rolls);
        game.undo();
        let position = game.position();
        for level in [Level::Gentle, Level::Random, Level::Greedy, Level::Strong, Level::Expert] {
            let mut bot = bot(level);
            for die in Die::ALL.into_iter().filter(|&die| position.moves(die).count() > 0) {
                let choice = bot.choose(position, die).unwrap();
                prop_assert!(position.moves(die).any(|legal| legal == choice));
                if let Ok(rated) = bot.rate_moves(position, die) {
                    let best = rated.iter().find(|rated| rated.best).unwrap();
                    prop_assert_eq!(best.from, choice.from);
                    prop_assert!(rated.iter().all(|other| other.chance <= best.chance + 1e-6));
                }
            }
        }
        let chances = bot(Level::Expert).win_chances(position, game.die()).unwrap();
        prop_assert!(chances.iter().map(|(color, _)| color).eq(position.players()));
        let winners = side_size(position) as f64;
        prop_assert!((chances.iter().map(|(_, chance)| chance).sum::<f64>() - winners).abs() < 1e-9);
        if position.rules().teams {
            prop_assert_eq!(chances[Color::Red], chances[Color::Blue]);
        }
    }
}
