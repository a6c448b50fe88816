use chinczyk::{Color, ErrorCode, Game, Level, Position, Rules, Seat};

use crate::support::{
    LINK_V1, LINK_V2, LINK_V3, NEWER_OPTIONS, SAVE_V1, SAVE_V2, SAVE_V3, all_rules, code, die,
    duel, random_game,
};

fn version_1() -> Game {
    Game::load(SAVE_V1).unwrap()
}

#[test]
fn a_version_1_save_and_link_open_whole() {
    for mut game in [version_1(), Game::from_link(LINK_V1).unwrap()] {
        assert_eq!(
            game.position().to_string(),
            "red:0,5 green:0,15 blue:4,16 turn:blue"
        );
        assert_eq!(game.die(), Some(die(4)));
        assert_eq!(game.seat(Color::Red).unwrap().name(), Some("Żaneta 🐞"));
        assert_eq!(
            game.seat(Color::Green).unwrap().name(),
            Some("\"Tata\"\n<b>")
        );
        assert_eq!(game.seat(Color::Blue).unwrap().bot(), Some(Level::Greedy));
        assert_eq!(game.save(), SAVE_V1);
        while game.redo() {}
        assert_eq!(
            game.position().to_string(),
            "red:1,5 green:0,15 blue:4,20 turn:red"
        );
    }
}

#[test]
fn a_version_2_save_and_link_open_whole() {
    for game in [Game::load(SAVE_V2), Game::from_link(LINK_V2)] {
        let mut game = game.unwrap();
        assert_eq!(
            game.position().to_string(),
            "red:17,21 green:0,20 blue:0,26 yellow:12,12 turn:red sixes:1"
        );
        assert_eq!(game.seat(Color::Red).unwrap().name(), Some("Staś"));
        assert_eq!(game.save(), SAVE_V2);
        assert_eq!(game.to_link(), LINK_V2.trim_end());
        while game.redo() {}
        assert_eq!(
            game.position().to_string(),
            "red:25,26 green:25,26 blue:2,26 yellow:25,26 turn:yellow places:red,green,yellow"
        );
    }
}

#[test]
fn a_version_3_save_and_link_open_whole() {
    for game in [Game::load(SAVE_V3), Game::from_link(LINK_V3)] {
        let mut game = game.unwrap();
        assert_eq!(game.position().rules(), &Rules::GARDEN);
        assert_eq!(
            game.position().to_string(),
            "red:22,26 green:25,26 blue:23,26 turn:blue places:green"
        );
        assert_eq!(game.die(), Some(die(2)));
        assert_eq!(
            game.seat(Color::Green).unwrap().name(),
            Some("Babcia Józia")
        );
        assert_eq!(game.save(), SAVE_V3);
        assert_eq!(game.to_link(), LINK_V3.trim_end());
        while game.redo() {}
        assert_eq!(
            game.position().places(),
            [Color::Green, Color::Blue, Color::Red]
        );
    }
}

#[test]
fn a_game_is_written_in_the_oldest_format_that_has_its_options() {
    let assert_format = |rules: Rules, version: u8| {
        let game = Game::with_seed(Position::new(rules, &Color::ALL, Color::Red).unwrap(), "");
        assert!(
            game.save()
                .starts_with(&format!("chinczyk save {version}\n")),
            "{rules}"
        );
        assert!(
            game.to_link().starts_with(&format!("{version}.")),
            "{rules}"
        );
    };
    for rules in all_rules() {
        assert_format(rules, 1);
    }
    for rules in NEWER_OPTIONS {
        assert_format(rules.parse().unwrap(), 2);
    }
    for rules in ["walkIn:true", "together:true,captures:false", "garden"] {
        assert_format(rules.parse().unwrap(), 3);
    }
}

#[test]
fn what_editors_and_messengers_do_to_a_save_changes_nothing() {
    for text in [
        format!("\u{feff}{SAVE_V1}"),
        SAVE_V1.replace('\n', "\r\n"),
        SAVE_V1.replace('\n', "\r"),
        SAVE_V1.replace('\n', "\n\n \n"),
        SAVE_V1.replace('\n', "  \u{a0}\n\t  "),
        SAVE_V1.replace(' ', "\u{a0}"),
        SAVE_V1.replace(' ', "  "),
        SAVE_V1.replace(" B", "\nB"),
        SAVE_V1.trim_end().to_owned(),
        format!("Chinczyk save from Sunday\nend\n\n{SAVE_V1}\nSent from my phone\nR6/0\nend"),
    ] {
        assert_eq!(Game::load(&text), Ok(version_1()), "{text}");
    }
}

#[test]
fn another_letter_case_changes_only_the_names() {
    let nameless = random_game(duel(Rules::GERMAN), 1, 50);
    assert_eq!(Game::load(&nameless.save().to_uppercase()), Ok(nameless));
    let shouted = Game::load(&SAVE_V1.to_uppercase()).unwrap();
    assert_eq!(
        shouted.seat(Color::Green).unwrap().name(),
        Some("\"TATA\"\n<B>")
    );
    assert_eq!(shouted.save().to_lowercase(), SAVE_V1.to_lowercase());
    assert_eq!(
        Game::load(&SAVE_V1.to_lowercase()).unwrap().position(),
        shouted.position()
    );
}

#[test]
fn utf_16_opens_in_both_byte_orders_with_or_without_a_mark() {
    for text in [format!("\u{feff}{SAVE_V1}"), SAVE_V1.to_owned()] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(Game::load_bytes(&bytes), Ok(version_1()));
        }
    }
}

#[test]
fn a_name_in_an_unknown_encoding_is_refused_rather_than_garbled() {
    let (before, after) = SAVE_V1.split_once('Ż').unwrap();
    let error =
        Game::load_bytes(&[before.as_bytes(), b"\xAF", after.as_bytes()].concat()).unwrap_err();
    assert_eq!(
        (error.code(), error.line()),
        (ErrorCode::DamagedSave, Some(3))
    );
}

#[test]
fn a_refusal_names_the_cause_and_the_line_with_any_line_ending() {
    for (old, new, expected, line) in [
        ("save 1", "save 4", ErrorCode::NewerVersion, 1),
        ("pawns:2", "pawns:9", ErrorCode::InvalidRules, 2),
        (
            "seat blue greedy",
            "seat blue clever",
            ErrorCode::InvalidLevel,
            5,
        ),
        ("seat blue", "seat yellow", ErrorCode::InvalidSeat, 5),
        (
            "start red:0,0",
            "start red:0",
            ErrorCode::InvalidPosition,
            6,
        ),
        ("key b1", "key x1", ErrorCode::DamagedSave, 7),
        ("rolls 60", "rolls 61", ErrorCode::DamagedSave, 8),
        ("rolls 60", "rolls 50001", ErrorCode::TooLarge, 8),
        ("B5/12", "B5/13", ErrorCode::IllegalMove, 10),
        ("B5/12", "R5/12", ErrorCode::IllegalMove, 10),
        ("B5/12", "B5", ErrorCode::IllegalMove, 10),
        ("B5/12 R1", "B5/12 R1/0", ErrorCode::IllegalMove, 10),
        ("B5/12", "B7/12", ErrorCode::DamagedSave, 10),
        ("cursor 99", "cursor 103", ErrorCode::DamagedSave, 21),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let error = Game::load(&SAVE_V1.replace(old, new).replace('\n', ending)).unwrap_err();
            assert_eq!(
                (error.code(), error.line()),
                (expected, Some(line)),
                "{error}"
            );
        }
    }
}

#[test]
fn a_message_quotes_little_of_the_input_and_no_control_character() {
    let noise = format!("\u{1b}[2J{}", "x".repeat(5000));
    let error = Game::load(&SAVE_V1.replace("B5/12", &noise)).unwrap_err();
    let shown = format!("?[2J{}…", "x".repeat(36));
    assert_eq!(
        error.to_string(),
        format!("line 10: \"{shown}\" is not a roll such as R6/0")
    );
}

#[test]
fn other_files_are_not_saves() {
    for text in [
        "",
        "hello",
        "{\"turn\": \"red\"}",
        "red:0 blue:0 turn:red",
        "\u{0}\u{1}PNG",
    ] {
        assert_eq!(code(Game::load(text)), ErrorCode::NotASave);
        assert_eq!(code(Game::from_link(text)), ErrorCode::NotASave);
    }
    assert_eq!(code(Game::from_link("4.anything")), ErrorCode::NewerVersion);
}

#[test]
fn a_save_or_link_cut_at_any_byte_is_refused_as_cut_short() {
    for (save, link) in [(SAVE_V1, LINK_V1), (SAVE_V2, LINK_V2), (SAVE_V3, LINK_V3)] {
        let (save, link) = (save.trim_end().as_bytes(), link.trim_end());
        for length in 1..save.len() {
            assert_eq!(
                code(Game::load_bytes(&save[..length])),
                ErrorCode::CutShort,
                "{length}"
            );
        }
        for length in 1..link.len() {
            assert_eq!(
                code(Game::from_link(&link[..length])),
                ErrorCode::CutShort,
                "{length}"
            );
        }
    }
}

#[test]
fn punctuation_after_a_link_is_ignored() {
    assert_eq!(
        Game::from_link(&format!("{}).", LINK_V1.trim())),
        Ok(version_1())
    );
}

#[test]
fn the_limits_are_one_megabyte_and_fifty_thousand_rolls() {
    let padded = |length: usize| SAVE_V1.to_owned() + &" ".repeat(length - SAVE_V1.len());
    assert!(Game::load(&padded(1_000_000)).is_ok());
    assert_eq!(code(Game::load(&padded(1_000_001))), ErrorCode::TooLarge);

    let mut game = Game::with_seed(duel(Rules::STANDARD), "");
    for _ in 0..50_000 {
        game.enter_roll(die(1)).unwrap();
    }
    assert!(Game::load(&game.save()).is_ok() && Game::from_link(&game.to_link()).is_ok());
    game.enter_roll(die(1)).unwrap();
    assert_eq!(code(Game::load(&game.save())), ErrorCode::TooLarge);
    assert_eq!(
        code(Game::load(&game.save().replace("rolls 50001", "rolls 1"))),
        ErrorCode::TooLarge
    );
    assert_eq!(code(Game::from_link(&game.to_link())), ErrorCode::TooLarge);
}

#[test]
fn a_four_player_game_with_long_names_fits_a_link() {
    let start = Position::new(Rules::STANDARD, &Color::ALL, Color::Red).unwrap();
    for seed in 0..50 {
        let mut game = random_game(start, seed, 10_000);
        for color in Color::ALL {
            game.set_seat(color, Seat::new(&"🐞".repeat(24), None).unwrap())
                .unwrap();
        }
        assert!(game.to_link().len() < 1900);
    }
    assert_eq!(
        code(Seat::new(&"🐞".repeat(25), None)),
        ErrorCode::InvalidSeat
    );
}
