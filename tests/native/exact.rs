//! The games that the expert solves on the spot.

use chinczyk::{Accuracy, Bot, Color, Die, Level, Position, Rules, Weights};

use crate::support::{WEIGHTS_V1, bot, duel, random_game, sampled_opening};

/// Only the true chances are, in every position, the mean over the faces of the best outcome.
#[test]
fn each_exact_chance_is_the_mean_of_the_best_outcomes() {
    let expert = bot(Level::Expert);
    let is_solved =
        |start: &Position| !start.rules().together && expert.accuracy(start) == Ok(Accuracy::Exact);
    for start in (0..).map(sampled_opening).filter(is_solved).take(16) {
        for mut game in (0..10).map(|seed| random_game(start, seed, 300)) {
            while game.undo() {
                let (position, mover) = (*game.position(), game.position().turn());
                let chance =
                    |position: Position| expert.win_chances(&position, None).unwrap()[mover];
                let best = |die| {
                    let moved = position
                        .moves(die)
                        .map(|m| position.play(die, m.from).unwrap());
                    moved
                        .chain(position.pass(die).ok())
                        .map(chance)
                        .fold(0.0, f64::max)
                };
                let mean = Die::ALL.map(best).iter().sum::<f64>() / 6.0;
                assert!(
                    (mean - chance(position)).abs() < 1e-5,
                    "{}: {position}",
                    start.rules()
                );
            }
        }
    }
}

#[test]
fn one_pawn_each_has_the_chance_that_the_other_solver_finds() {
    let start = duel("pawns:1".parse().unwrap());
    let chances = bot(Level::Expert).win_chances(&start, None).unwrap();
    assert!(
        (chances[Color::Red] - 0.526_895).abs() < 1e-5,
        "{chances:?}"
    );
}

#[test]
fn accuracy_follows_the_rules_the_players_and_the_bot() {
    let opening = |rules: &str, players: usize| {
        Position::new(rules.parse().unwrap(), &Color::ALL[..players], Color::Red).unwrap()
    };
    let expert = bot(Level::Expert);
    for (rules, players, expected) in [
        ("toddler", 2, Accuracy::Exact),
        ("pawns:1", 2, Accuracy::Exact),
        ("garden", 4, Accuracy::Exact),
        ("standard", 2, Accuracy::Estimate),
        ("standard", 4, Accuracy::Estimate),
        ("german", 3, Accuracy::Estimate),
        ("preschool", 2, Accuracy::Estimate),
        ("helped:red", 2, Accuracy::Estimate),
        ("shielded:red", 2, Accuracy::Rough),
        ("enterOn:any", 2, Accuracy::Rough),
        ("barriers:true", 2, Accuracy::Rough),
        ("preschool", 4, Accuracy::Rough),
        ("toddler", 3, Accuracy::Rough),
        ("helped:red", 4, Accuracy::Rough),
    ] {
        let start = opening(rules, players);
        assert_eq!(expert.accuracy(&start), Ok(expected), "{rules}, {players}");
        assert_eq!(
            expert.review(&random_game(start, 1, 3)).unwrap().accuracy,
            expected
        );
    }
    let old = Bot::new(Level::Expert, Weights::from_bytes(WEIGHTS_V1).ok()).unwrap();
    for unmeasured in [bot(Level::Strong), old] {
        assert_eq!(
            unmeasured.accuracy(&duel(Rules::STANDARD)),
            Ok(Accuracy::Rough)
        );
    }
}

#[test]
fn a_mistake_must_cost_more_where_the_figures_are_less_accurate() {
    let expert = bot(Level::Expert);
    for (rules, least) in [
        ("toddler", 0.01),
        ("pawns:2", 0.02),
        ("pawns:2,enterOn:any", 0.03),
    ] {
        let start = duel(rules.parse().unwrap());
        let games = (0..12).map(|seed| random_game(start, seed, 300));
        let rolls: Vec<_> = games
            .flat_map(|game| expert.review(&game).unwrap().rolls)
            .collect();
        assert!(rolls.iter().any(|roll| roll.mistake), "{rules}");
        for roll in rolls {
            assert_eq!(roll.mistake, roll.loss >= least, "{rules}: {}", roll.loss);
        }
    }
}
