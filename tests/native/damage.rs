//! Damaged input gives a valid game or a coded error, and never a panic.

use chinczyk::{Color, Game, Position, Rules, Seat};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{LINK_V1, SAVE_V1, any_opening, duel, random_game, seeded};
use crate::wrappings::{link_forms, save_forms};

#[derive(Clone, Debug)]
struct Edit {
    at: Index,
    removed: usize,
    inserted: String,
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let inserted = prop_oneof![
        "[0-9RGBYt/:,. \n\r\\\\{}u-]{0,3}",
        "(?s).{0,2}",
        "red|end|misses:1|places:red|9{3,12}"
    ];
    let edit = (any::<Index>(), prop_oneof![0..2usize, 0..40usize], inserted);
    prop::collection::vec(
        edit.prop_map(|(at, removed, inserted)| Edit {
            at,
            removed,
            inserted,
        }),
        1..3,
    )
}

fn damaged(text: &str, edits: &[Edit]) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for Edit {
        at,
        removed,
        inserted,
    } in edits
    {
        let start = at.index(characters.len() + 1);
        characters.splice(
            start..characters.len().min(start + removed),
            inserted.chars(),
        );
    }
    characters.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_save_is_refused_or_is_a_valid_game(edits in edits()) {
        if let Ok(game) = Game::load(&damaged(SAVE_V1, &edits)) {
            prop_assert_eq!(Game::load(&game.save()), Ok(game));
        }
    }

    #[test]
    fn a_damaged_link_is_refused_or_is_the_same_game(edits in edits()) {
        if let Ok(game) = Game::from_link(&damaged(LINK_V1, &edits)) {
            prop_assert_eq!(game.save(), SAVE_V1);
        }
    }

    #[test]
    fn a_damaged_save_in_any_form_is_refused_or_is_a_valid_game(edits in edits(), form in select(save_forms(SAVE_V1))) {
        if let Ok(game) = Game::load(&damaged(&form, &edits)) {
            prop_assert_eq!(Game::load(&game.save()), Ok(game));
        }
    }

    #[test]
    fn a_damaged_link_in_any_form_is_refused_or_is_the_same_game(edits in edits(), form in select(link_forms(LINK_V1.trim()))) {
        if let Ok(game) = Game::load(&damaged(&form, &edits)) {
            prop_assert_eq!(game.save(), SAVE_V1);
        }
    }

    #[test]
    fn damaged_position_text_is_refused_or_can_be_played_out(start in any_opening(), seed: u64, edits in edits()) {
        let text = random_game(start, seed, seed as usize % 150).position().to_string();
        if let Ok(position) = Position::parse(&damaged(&text, &edits), *start.rules()) {
            prop_assert_eq!(Position::parse(&position.to_string(), *start.rules()), Ok(position));
            prop_assert!(random_game(position, seed, 50_000).position().is_over());
        }
    }

    #[test]
    fn random_bytes_are_not_a_game(bytes: Vec<u8>) {
        prop_assert!(Game::load_bytes(&bytes).is_err());
    }

    #[test]
    fn any_name_survives_a_save_and_a_link(name in "(?s).{1,24}|[ a\\\\u{}\u{a0}\u{feff}\u{fffd}\n\r\u{2028}]{1,24}") {
        let mut game = Game::with_seed(duel(Rules::STANDARD), "");
        game.set_seat(Color::Red, Seat::new(&name, None).unwrap()).unwrap();
        prop_assert_eq!(&Game::load(&game.save().replace(' ', "\u{a0} ")).unwrap(), &game);
        prop_assert_eq!(&Game::from_link(&game.to_link()).unwrap(), &game);
    }
}
