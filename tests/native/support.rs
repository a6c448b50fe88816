use chinczyk::{
    Board, Bot, Color, Die, EnterOn, Error, ErrorCode, Game, Level, Position, Rules, Weights,
};
use fastrand::Rng;
use proptest::prelude::{ProptestConfig, Strategy, any};
use proptest::test_runner::RngSeed;

pub const SAVE_V1: &str = include_str!("../data/save-v1.txt");
pub const LINK_V1: &str = include_str!("../data/link-v1.txt");
pub const WEIGHTS: &[u8] = include_bytes!("../../src/bot/weights.bin");
pub const WEIGHTS_V1: &[u8] = include_bytes!("../data/weights-v1.bin");
pub const WEIGHTS_V2: &[u8] = include_bytes!("../data/weights-v2.bin");
pub const SAVE_V2: &str = include_str!("../data/save-v2.txt");
pub const LINK_V2: &str = include_str!("../data/link-v2.txt");
pub const SAVE_V3: &str = include_str!("../data/save-v3.txt");
pub const LINK_V3: &str = include_str!("../data/link-v3.txt");

/// Each option that release 1.1 added, with no more than it needs beside it.
pub const NEWER_OPTIONS: [&str; 8] = [
    "board:small,pawns:2",
    "exactFinish:false",
    "barriers:true",
    "rollAgainOnCapture:true",
    "rollAgainOnSix:true,threeSixes:true",
    "teams:true",
    "helped:red",
    "shielded:blue",
];

pub fn die(pips: u8) -> Die {
    Die::new(pips).unwrap()
}

pub fn position(text: &str, rules: &str) -> Position {
    Position::parse(text, rules.parse().unwrap()).unwrap()
}

pub fn duel(rules: Rules) -> Position {
    Position::new(rules, &[Color::Red, Color::Blue], Color::Red).unwrap()
}

pub fn bot(level: Level) -> Bot {
    Bot::with_seed(level, Some(Weights::shipped()), 1).unwrap()
}

pub fn code<T: std::fmt::Debug>(result: Result<T, Error>) -> ErrorCode {
    result.unwrap_err().code()
}

/// Plays random moves until the game is over or so many rolls are made.
pub fn random_game(start: Position, seed: u64, rolls: usize) -> Game {
    let mut game = Game::with_seed(start, &seed.to_string());
    let mut bot = Bot::with_seed(Level::Random, None, seed).unwrap();
    for _ in 0..rolls {
        if game.position().is_over() {
            break;
        }
        game.roll().unwrap();
        if let Some(die) = game.die() {
            game.apply(bot.choose(game.position(), die).unwrap().from)
                .unwrap();
        }
    }
    game
}

/// Every valid combination of the eleven options of version 1.0.
pub fn all_rules() -> Vec<Rules> {
    let mut all = Vec::new();
    for pawns in 1..=4 {
        for enter_on in [EnterOn::Six, EnterOn::OneOrSix, EnterOn::Any] {
            for switches in 0..1 << 9 {
                let mut rules = Rules::STANDARD;
                (rules.pawns, rules.enter_on) = (pawns, enter_on);
                [
                    rules.head_start,
                    rules.roll_again_on_six,
                    rules.three_tries,
                    rules.must_enter,
                    rules.captures,
                    rules.must_capture,
                    rules.safe_start,
                    rules.jump_in_base,
                    rules.play_on,
                ] = std::array::from_fn(|bit| switches >> bit & 1 == 1);
                all.extend(rules.check().is_ok().then_some(rules));
            }
        }
    }
    all
}

/// Rules and a seating from among all that are valid, which are too many to list.
pub fn sampled_opening(seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    // Listed by way of JSON, so that a new switch is sampled without being named here.
    let standard = serde_json::to_value(Rules::STANDARD).unwrap();
    loop {
        let switches = standard
            .as_object()
            .unwrap()
            .iter()
            .filter_map(|(name, on)| Some(format!("{name}:{}", on.as_bool()? ^ (rng.u8(..5) < 2))));
        let Ok(mut rules) = switches.collect::<Vec<_>>().join(",").parse::<Rules>() else {
            continue;
        };
        rules.pawns = rng.u8(1..=5).min(4);
        rules.enter_on = [EnterOn::Six, EnterOn::OneOrSix, EnterOn::Any][rng.usize(..3)];
        rules.board = [Board::Classic, Board::Small][rng.usize(..2)];
        for list in [&mut rules.helped, &mut rules.shielded] {
            *list = Color::ALL
                .into_iter()
                .filter(|_| rng.u8(..6) == 0)
                .collect();
        }
        let mut colors = Color::ALL;
        rng.shuffle(&mut colors);
        let players = &colors[..rng.usize(2..=5).min(4)];
        if let Ok(start) = Position::new(rules, players, players[0]) {
            return start;
        }
    }
}

/// How many players win a game.
pub fn side_size(position: &Position) -> usize {
    match position.rules() {
        rules if rules.together => position.players().count(),
        rules if rules.teams => 2,
        _ => 1,
    }
}

pub fn any_opening() -> impl Strategy<Value = Position> {
    any::<u64>().prop_map(sampled_opening)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(40),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
