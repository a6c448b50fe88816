//! How far the review's chances are off in games that are too large to solve.

use chinczyk::{Bot, Color, Die, Game, Level, Position, Rules};
use fastrand::Rng;
use rayon::prelude::*;

use crate::support::{bot, random_game};

const POSITIONS: u64 = 200;
const ROLLOUTS: usize = 40;
/// Each is played by two players and by four.
const RULES: [&str; 13] = [
    "standard",
    "popular",
    "german",
    "walkIn:true",
    "rollAgainOnSix:true,threeSixes:true,rollAgainOnCapture:true",
    "barriers:true",
    "enterOn:oneOrSix",
    "exactFinish:false",
    "mustCapture:true,safeStart:true,jumpInBase:false",
    "helped:red",
    "shielded:red",
    "enterOn:any",
    "captures:false",
];
const OTHER_GAMES: [(&str, usize); 4] = [
    ("standard", 3),
    ("teams:true", 4),
    ("preschool", 4),
    ("toddler", 4),
];

/// Plays to the end, and returns each colour's result less the luck of all the rolls. Luck is zero
/// on average whatever the weights, so this has the mean of the result, with far less noise.
fn result_less_luck(mut position: Position, strong: &mut Bot, dice: &mut Rng) -> [f64; 4] {
    let mut luck = [0.0; 4];
    while position.winners().is_empty() {
        let faces = Die::ALL.map(|die| strong.win_chances(&position, Some(die)).unwrap());
        let rolled = dice.usize(..6);
        for (luck, color) in luck.iter_mut().zip(Color::ALL) {
            *luck += faces[rolled][color] - faces.iter().map(|face| face[color]).sum::<f64>() / 6.0;
        }
        let die = Die::ALL[rolled];
        let can_move = position.moves(die).next().is_some();
        position = if can_move {
            position.play(die, strong.choose(&position, die).unwrap().from)
        } else {
            position.pass(die)
        }
        .unwrap();
    }
    let won = Color::ALL.map(|color| f64::from(position.winners().contains(color)));
    std::array::from_fn(|at| won[at] - luck[at])
}

/// For each player at a random point of a random game: the squared error of the chance that the
/// review gives there, and the variance of the rollouts' mean that it is compared with.
fn errors(start: Position, seed: u64, expert: &Bot, mut strong: Bot) -> Vec<(f64, f64)> {
    let mut rng = Rng::with_seed(seed);
    let mut game = random_game(start, seed, 50_000);
    let is_roll = |events: &Vec<_>| matches!(events[0], chinczyk::Event::Rolled { .. });
    let rolls: Vec<usize> = (0..)
        .zip(game.history())
        .filter(|(_, e)| is_roll(e))
        .map(|(at, _)| at)
        .collect();
    game.seek(rng.choice(rolls).unwrap()).unwrap();
    let one_roll: Game = random_game(*game.position(), !seed, 1);
    let Some(reviewed) = expert.review(&one_roll).unwrap().rolls.pop() else {
        return Vec::new();
    };
    let results =
        [(); ROLLOUTS].map(|()| result_less_luck(*one_roll.position(), &mut strong, &mut rng));
    let error = |(color, stated): (Color, f64)| {
        let own = results.map(|result| result[color as usize]);
        let mean = own.iter().sum::<f64>() / ROLLOUTS as f64;
        let squares: f64 = own.iter().map(|result| (result - mean).powi(2)).sum();
        let variance = squares / (ROLLOUTS * (ROLLOUTS - 1)) as f64;
        ((stated - mean).powi(2), variance)
    };
    reviewed.chances.iter().map(error).collect()
}

#[test]
#[ignore = "run by `make bench-audit`"]
fn compare_the_reviews_chances_with_rollouts() {
    let (expert, strong) = (bot(Level::Expert), bot(Level::Strong));
    println!("Players | Rules | Typical error | Accuracy");
    for (rules, players) in RULES
        .into_iter()
        .flat_map(|rules| [(rules, 2), (rules, 4)])
        .chain(OTHER_GAMES)
    {
        let colors = [Color::Red, Color::Blue, Color::Green, Color::Yellow];
        let rules: Rules = rules.parse().unwrap();
        let start = Position::new(rules, &colors[..players], Color::Red).unwrap();
        let seeds = (0..POSITIONS).into_par_iter();
        let found = seeds.flat_map(|seed| errors(start, seed, &expert, strong.clone()));
        let excess: Vec<f64> = found
            .map(|(squared, variance)| squared - variance)
            .collect();
        let mean = excess.iter().sum::<f64>() / excess.len() as f64;
        let accuracy = expert.accuracy(&start).unwrap();
        println!(
            "{players} | {rules} | {:.1} | {accuracy:?}",
            100.0 * mean.max(0.0).sqrt()
        );
    }
}
