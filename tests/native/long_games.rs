//! No level drags a game out, under any mix of rules.

use std::cmp::Reverse;

use chinczyk::{Bot, Die, Level, Position, Weights};
use fastrand::Rng;

use crate::support::sampled_opening;

const PLAIN_LEVELS: [Level; 3] = [Level::Gentle, Level::Random, Level::Greedy];
/// A save holds no more.
const MOST_ROLLS: u32 = 50_000;

/// The rolls of each game, with `level` in every seat.
fn lengths(start: Position, level: Level, weights: &Weights, games: u64) -> Vec<u32> {
    let mut bot = Bot::with_seed(level, Some(weights.clone()), 1).unwrap();
    let mut dice = Rng::with_seed(2);
    let play = |_| {
        let (mut position, mut rolls) = (start, 0);
        while !position.is_over() {
            let die = Die::ALL[dice.usize(..6)];
            position = position.pass(die).unwrap_or_else(|_| {
                let choice = bot.choose(&position, die).unwrap();
                position.play(die, choice.from).unwrap()
            });
            rolls += 1;
            assert!(rolls <= MOST_ROLLS, "{level} under {}", start.rules());
        }
        rolls
    };
    (0..games).map(play).collect()
}

fn mean(lengths: &[u32]) -> u32 {
    lengths.iter().sum::<u32>() / lengths.len() as u32
}

#[test]
fn no_level_takes_many_times_longer_than_random_play() {
    let weights = Weights::shipped();
    for start in (0..300).map(sampled_opening) {
        let usual = mean(&lengths(start, Level::Random, &weights, 8));
        for (level, games) in [(Level::Gentle, 8), (Level::Greedy, 8), (Level::Strong, 3)] {
            let found = mean(&lengths(start, level, &weights, games));
            let rules = start.rules();
            assert!(
                found < 4 * usual,
                "{level} takes {found} rolls under {rules}, random {usual}"
            );
        }
    }
}

#[test]
fn greedy_is_no_slower_for_a_base_that_cannot_be_jumped() {
    let [jumping, not_jumping] = ["enterOn:any", "enterOn:any,jumpInBase:false"].map(|rules| {
        let colors = chinczyk::Color::ALL;
        let start = Position::new(rules.parse().unwrap(), &colors, colors[0]).unwrap();
        mean(&lengths(start, Level::Greedy, &Weights::shipped(), 200))
    });
    assert!(
        not_jumping < jumping * 5 / 4,
        "{not_jumping} against {jumping}"
    );
}

#[test]
#[ignore = "a survey for docs/measurements.md"]
fn survey_the_longest_games() {
    let weights = Weights::shipped();
    let levels = PLAIN_LEVELS.map(|level| (level, 40)).into_iter();
    for (level, games) in levels.chain([(Level::Strong, 4)]) {
        let survey = (0..5000).map(sampled_opening).map(|start| {
            let lengths = lengths(start, level, &weights, games);
            (*lengths.iter().max().unwrap(), mean(&lengths), start)
        });
        let mut survey: Vec<_> = survey.collect();
        survey.sort_by_key(|&(_, mean, _)| mean);
        let (median, highest) = (survey[survey.len() / 2].1, survey[survey.len() - 1].1);
        println!("{level}: the median mix takes {median} rolls a game, the slowest {highest}");
        survey.sort_by_key(|&(longest, ..)| Reverse(longest));
        for (longest, mean, start) in &survey[..3] {
            let (players, rules) = (start.players().count(), start.rules());
            println!("  {longest} rolls (mean {mean}): {players} players, {rules}");
        }
    }
}
