use std::collections::{HashMap, HashSet};

use chinczyk::{Board, Color, Die, Game, Level, Obstacle, Position};
use proptest::prelude::*;

use crate::oracle::Oracle;
use crate::support::{
    all_rules, any_opening, bot, random_game, sampled_opening, seeded, side_size,
};

fn assert_sound(position: &Position) {
    let rules = position.rules();
    let (ring, last) = if rules.board == Board::Small {
        (24, 26)
    } else {
        (40, 44)
    };
    let mut squares: HashMap<_, Vec<Color>> = HashMap::new();
    for color in position.players() {
        assert_eq!(position.pawns(color).count(), usize::from(rules.pawns));
        for step in position.pawns(color).filter(|&step| step > 0) {
            assert!(step <= last);
            let square = match step <= ring {
                true => (None, (step + ring / 4 * color as u8) % ring),
                false => (Some(color), step),
            };
            let there = squares.entry(square).or_default();
            let makes_a_barrier = rules.barriers && step <= ring && *there == [color];
            assert!(
                there.is_empty() || makes_a_barrier,
                "pawns share a square in {position}"
            );
            there.push(color);
        }
    }
}

/// Compares all that the engine says of one roll, and notes the obstacles that came up.
fn assert_agrees(position: &Position, oracle: &Oracle, die: Die, seen: &mut HashSet<Obstacle>) {
    let pips = die.pips();
    let case = || format!("{}: {position}, a {die}", position.rules());
    let movable = oracle.movable(pips);
    let expected = movable.iter().map(|&from| {
        let victim = oracle.victim(pips, from).map(|(color, _)| color);
        (from, oracle.landing(pips, from), victim)
    });
    let found = position.moves(die).map(|m| (m.from, m.to, m.captures));
    assert_eq!(
        found.collect::<Vec<_>>(),
        expected.collect::<Vec<_>>(),
        "{}",
        case()
    );

    let text = |after: Position| after.to_string();
    for from in oracle.steps(position.turn()) {
        let (obstacle, true_ones) = (position.obstacle(die, from), oracle.obstacles(pips, from));
        let is_true = obstacle.map_or(true_ones.is_empty(), |named| true_ones.contains(&named));
        assert!(
            is_true,
            "{}, from {from}: {obstacle:?}, not {true_ones:?}",
            case()
        );
        seen.extend(obstacle);
        let after = true_ones
            .is_empty()
            .then(|| oracle.after(pips, Some(from)).text());
        assert_eq!(position.play(die, from).ok().map(text), after, "{}", case());
    }
    let passed = movable.is_empty().then(|| oracle.after(pips, None).text());
    assert_eq!(position.pass(die).ok().map(text), passed, "{}", case());
}

#[test]
fn the_engine_agrees_with_the_oracle_through_whole_games() {
    let mut seen = HashSet::new();
    for seed in 0..1500 {
        let mut position = sampled_opening(seed);
        let (mut oracle, mut rng) = (Oracle::opening(&position), fastrand::Rng::with_seed(!seed));
        while !oracle.is_over() {
            assert_eq!(position.to_string(), oracle.text());
            let die = Die::ALL[rng.usize(..6)];
            assert_agrees(&position, &oracle, die, &mut seen);
            let from = rng.choice(oracle.movable(die.pips()));
            oracle = oracle.after(die.pips(), from);
            let after = from.map_or_else(|| position.pass(die), |from| position.play(die, from));
            position = after.unwrap();
            assert_eq!(position.is_over(), oracle.is_over(), "{position}");
            assert!(position.winners().iter().eq(oracle.winners()), "{position}");
        }
    }
    assert_eq!(seen.len(), 12, "only {seen:?} came up");
}

#[test]
fn a_moves_risk_is_what_the_oracle_counts() {
    let (judge, mut seen) = (bot(Level::Strong), HashSet::new());
    for seed in 0..150 {
        let mut position = sampled_opening(seed);
        let (mut oracle, mut rng) = (Oracle::opening(&position), fastrand::Rng::with_seed(!seed));
        for _ in 0..200 {
            let die = Die::ALL[rng.usize(..6)];
            let Ok(rated) = judge.rate_moves(&position, die) else {
                break;
            };
            for m in &rated {
                let expected = oracle.after(die.pips(), Some(m.from)).risk(position.turn());
                assert_eq!(
                    m.risk,
                    expected,
                    "{}: {position}, a {die}",
                    position.rules()
                );
                seen.insert(m.risk);
            }
            let from = rng.choice(rated).map(|m| m.from);
            oracle = oracle.after(die.pips(), from);
            position = from
                .map_or_else(|| position.pass(die), |from| position.play(die, from))
                .unwrap();
        }
    }
    assert_eq!(seen.len(), 7, "only {seen:?} came up");
}

#[test]
fn a_game_ends_soundly_under_every_combination_of_the_first_eleven_options() {
    for (seed, rules) in (0..).zip(all_rules()) {
        let players = &Color::ALL[..2 + seed as usize % 3];
        let game = random_game(
            Position::new(rules, players, Color::Red).unwrap(),
            seed,
            50_000,
        );
        assert!(game.position().is_over(), "{rules}");
        assert_sound(game.position());
        assert_eq!(
            game.position().places().len(),
            if rules.play_on { players.len() - 1 } else { 1 }
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn pawns_are_conserved_share_only_barriers_and_round_trip_as_text(start in any_opening(), seed: u64) {
        let mut game = random_game(start, seed, 1500);
        while game.undo() {
            let position = game.position();
            assert_sound(position);
            prop_assert_eq!(Position::parse(&position.to_string(), *position.rules()), Ok(*position));
        }
        prop_assert_eq!(game.position(), &start);
    }

    #[test]
    fn any_rules_round_trip_as_text_and_their_games_end(start in any_opening(), seed: u64) {
        let rules = *start.rules();
        prop_assert_eq!(rules.to_string().to_uppercase().parse(), Ok(rules));
        let end = *random_game(start, seed, 50_000).position();
        prop_assert!(end.is_over());
        prop_assert_eq!(end.winners().iter().count(), side_size(&start));
        prop_assert!(Die::ALL.iter().all(|&die| end.moves(die).count() == 0));
    }

    #[test]
    fn saves_and_links_round_trip_at_any_cursor(start in any_opening(), seed: u64, rolls in 0..600usize, undos in 0..8) {
        let mut game = random_game(start, seed, rolls);
        if seed % 2 == 0 && !game.position().is_over() {
            game.enter_roll(Die::ALL[rolls % 6]).unwrap();
        }
        for _ in 0..undos {
            game.undo();
        }
        prop_assert_eq!(&Game::load(&game.save()).unwrap(), &game);
        prop_assert_eq!(&Game::from_link(&game.to_link()).unwrap(), &game);
    }
}
