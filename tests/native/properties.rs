use std::collections::HashSet;

use chinczyk::{Color, Die, Game, Position};
use proptest::prelude::*;

use crate::support::{all_rules, any_opening, random_game, seeded};

fn assert_sound(position: &Position) {
    let mut squares = HashSet::new();
    for color in position.players() {
        assert_eq!(
            position.pawns(color).count(),
            usize::from(position.rules().pawns)
        );
        for step in position.pawns(color).filter(|&step| step > 0) {
            assert!(step <= 44);
            let square = match step {
                ..=40 => (None, (step + 10 * color as u8) % 40),
                _ => (Some(color), step),
            };
            assert!(
                squares.insert(square),
                "two pawns share a square in {position}"
            );
        }
    }
}

#[test]
fn a_game_ends_soundly_under_every_valid_combination_of_rules() {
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
    fn pawns_are_conserved_never_share_a_square_and_round_trip_as_text(start in any_opening(), seed: u64) {
        let mut game = random_game(start, seed, 1500);
        while game.undo() {
            let position = game.position();
            assert_sound(position);
            prop_assert_eq!(Position::parse(&position.to_string(), *position.rules()), Ok(*position));
        }
        prop_assert_eq!(game.position(), &start);
    }

    #[test]
    fn every_pawn_has_either_a_move_or_an_obstacle(start in any_opening(), seed: u64) {
        let mut game = random_game(start, seed, 300);
        while game.undo() {
            let position = game.position();
            for die in Die::ALL {
                for from in position.pawns(position.turn()) {
                    let can_move = position.moves(die).any(|legal| legal.from == from);
                    prop_assert_eq!(position.obstacle(die, from).is_none(), can_move);
                    prop_assert_eq!(position.play(die, from).is_ok(), can_move);
                }
                prop_assert_eq!(position.pass(die).is_ok(), position.moves(die).count() == 0);
            }
        }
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
