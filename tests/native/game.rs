use chinczyk::{Color, ErrorCode, Event, Game, Position, Rules, Seat};
use serde_json::json;

use crate::pinned;
use crate::support::{code, die, duel, position, random_game};

/// Draws a roll and makes the first move on offer.
fn draw(game: &mut Game) -> u8 {
    let (die, _) = game.roll().unwrap();
    if let Some(first) = game.legal_moves().first() {
        game.apply(first.from).unwrap();
    }
    die.pips()
}

#[test]
fn a_seed_gives_the_pinned_rolls_whoever_plays_and_whatever_is_typed_in() {
    let four = Position::new(Rules::POPULAR, &Color::ALL, Color::Green).unwrap();
    for start in [duel(Rules::STANDARD), four] {
        let mut game = Game::with_seed(start, pinned::SEED);
        game.enter_roll(die(1)).unwrap();
        assert_eq!(pinned::ROLLS.map(|_| draw(&mut game)), pinned::ROLLS);
    }
}

#[test]
fn neither_undo_nor_a_reload_buys_another_roll() {
    let mut game = Game::with_seed(duel(Rules::STANDARD), pinned::SEED);
    for expected in pinned::ROLLS {
        game.roll().unwrap();
        game.undo();
        game = Game::load(&game.save()).unwrap();
        assert_eq!(draw(&mut game), expected);
    }
}

#[test]
fn fresh_games_have_different_keys() {
    let [one, other] = [(); 2].map(|()| Game::new(duel(Rules::STANDARD)).unwrap().save());
    assert_ne!(one, other);
}

#[test]
fn faces_and_pairs_of_faces_come_up_evenly() {
    let mut pairs = [0.0; 36];
    for seed in 0..900 {
        let mut game = Game::with_seed(duel(Rules::STANDARD), &seed.to_string());
        for _ in 0..20 {
            pairs[usize::from(6 * (draw(&mut game) - 1) + draw(&mut game) - 1)] += 1.0;
        }
    }
    let chi_squared: f64 = pairs
        .iter()
        .map(|seen| (seen - 500.0) * (seen - 500.0) / 500.0)
        .sum();
    assert!(
        chi_squared < 66.6,
        "{chi_squared} is beyond the 99.9% point for 35 degrees of freedom"
    );
}

#[test]
fn a_refused_call_changes_nothing() {
    let mut game = Game::with_seed(position("red:0,40 blue:0,0 turn:red", "pawns:2"), "");
    assert_eq!(code(game.apply(40)), ErrorCode::NoRoll);
    game.enter_roll(die(2)).unwrap();
    let before = game.clone();
    assert_eq!(code(game.roll()), ErrorCode::MovePending);
    for from in [0, 7, 45, 64, 255] {
        assert_eq!(code(game.apply(from)), ErrorCode::IllegalMove);
    }
    assert_eq!(code(game.seek(2)), ErrorCode::InvalidArgument);
    assert_eq!(
        code(game.set_seat(Color::Green, Seat::default())),
        ErrorCode::InvalidSeat
    );
    assert_eq!(game, before);

    let mut over = random_game(duel(Rules::PRESCHOOL), 1, 1000);
    assert_eq!(code(over.roll()), ErrorCode::GameOver);
    assert_eq!(code(over.apply(1)), ErrorCode::GameOver);
}

#[test]
fn events_tell_of_a_capture_a_pass_and_the_win() {
    let mut game = Game::with_seed(position("red:38 blue:20 turn:red", "pawns:1"), "");
    let mut events: Vec<Event> = Vec::new();
    for (pips, from) in [(2, Some(38)), (3, None), (1, Some(40))] {
        events.extend(game.enter_roll(die(pips)).unwrap());
        events.extend(from.map_or(vec![], |from| game.apply(from).unwrap()));
    }
    assert_eq!(game.history().flatten().collect::<Vec<_>>(), events);
    assert_eq!(
        json!(events),
        json!([
            { "kind": "rolled", "color": "red", "die": 2, "typed": true },
            { "kind": "moved", "color": "red", "from": 38, "to": 40, "path": [39, 40] },
            { "kind": "captured", "color": "blue", "from": 20, "by": "red" },
            { "kind": "turn", "color": "blue", "again": false },
            { "kind": "rolled", "color": "blue", "die": 3, "typed": true },
            { "kind": "passed", "color": "blue", "reason": "needsEntryRoll" },
            { "kind": "turn", "color": "red", "again": false },
            { "kind": "rolled", "color": "red", "die": 1, "typed": true },
            { "kind": "moved", "color": "red", "from": 40, "to": 41, "path": [41] },
            { "kind": "finished", "color": "red", "place": 1 },
            { "kind": "over", "places": ["red"] },
        ])
    );
}

#[test]
fn undo_and_redo_cover_the_whole_game_until_something_new_is_played() {
    let finished = random_game(duel(Rules::STANDARD), 3, 10_000);
    let mut game = finished.clone();
    while game.undo() {}
    assert_eq!((game.position(), game.cursor()), (finished.start(), 0));
    while game.redo() {}
    assert_eq!(game, finished);

    game.seek(0).unwrap();
    game.enter_roll(die(1)).unwrap();
    assert!(!game.redo());
    assert_eq!(game.length(), 1);
}
