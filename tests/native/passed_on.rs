//! Saves and links that e-mail, chats and editors have changed.

use chinczyk::{Color, Error, ErrorCode, Game, Position, Rules, Seat};
use proptest::prelude::*;

use crate::support::{
    LINK_V1, LINK_V2, LINK_V3, SAVE_V1, SAVE_V2, SAVE_V3, any_opening, code, duel, random_game,
    seeded,
};
use crate::wrappings::{any_link_form, any_save_form, cut, link_forms, quote, save_forms, wrap};

/// What all three loaders make of a text. They must agree on a game.
fn open(text: &str) -> Result<Game, Error> {
    let loaded = Game::load(text);
    assert_eq!(Game::load_bytes(text.as_bytes()), loaded, "{text}");
    assert_eq!(Game::from_link(text).ok(), loaded.clone().ok(), "{text}");
    loaded
}

fn sample(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/passed-on");
    std::fs::read(format!("{folder}/{name}.txt")).unwrap()
}

fn named(name: &str) -> Game {
    let mut game = random_game(duel(Rules::STANDARD), 1, 40);
    for color in [Color::Red, Color::Blue] {
        let seat = Seat::new(name, None).unwrap();
        game.set_seat(color, seat).unwrap();
    }
    game
}

#[test]
fn the_samples_open_whole() {
    let text = |name| String::from_utf8(sample(name)).unwrap();
    let clean = text("save-chat-prefix").replace("[25.12.2026, 09:10] Ala: ", "");
    for name in [
        "link-in-file",
        "save-chat-prefix",
        "save-inline-fence",
        "save-one-line",
        "save-quoted",
    ] {
        assert_eq!(open(&text(name)).unwrap().save(), clean, "{name}");
    }
    let wrapped = text("save-wrapped72-position");
    let clean = wrapped.replace("\nturn", " turn");
    assert_eq!(open(&wrapped).unwrap().save(), clean);
}

#[test]
fn every_form_of_the_kept_saves_and_links_opens_whole() {
    for (save, link) in [(SAVE_V1, LINK_V1), (SAVE_V2, LINK_V2), (SAVE_V3, LINK_V3)] {
        for text in [save_forms(save), link_forms(link.trim())].concat() {
            assert_eq!(
                open(&text).map(|game| game.save()).as_deref(),
                Ok(save),
                "{text}"
            );
        }
    }
}

#[test]
fn a_save_in_windows_1250_is_refused_for_that_cause() {
    let bytes = sample("save-cp1250");
    for bytes in [bytes.clone(), [b"Chi\xF1czyk", &bytes[8..]].concat()] {
        let error = Game::load_bytes(&bytes).unwrap_err();
        assert_eq!(
            (error.code(), error.line()),
            (ErrorCode::DamagedSave, Some(3))
        );
        assert!(error.to_string().contains("Windows-1250"), "{error}");
    }
}

#[test]
fn a_photo_of_any_size_is_not_a_save() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in [600_000, 5_000_000] {
        let mut photo = b"\xFF\xD8\xFF\xE0\0\x10JFIF".to_vec();
        photo.resize_with(size, || rng.u8(..));
        assert_eq!(code(Game::load_bytes(&photo)), ErrorCode::NotASave);
        let as_text = String::from_utf8_lossy(&photo);
        assert_eq!(code(Game::load(&as_text)), ErrorCode::NotASave);
        assert_eq!(code(Game::from_link(&as_text)), ErrorCode::NotASave);
    }
    let padded = [SAVE_V1.as_bytes(), &[0xFF; 1_000_000]].concat();
    assert_eq!(code(Game::load_bytes(&padded)), ErrorCode::TooLarge);
}

#[test]
fn a_name_that_looks_like_a_part_of_the_save_stays_a_name() {
    for name in [
        "end",
        "cursor 1 end",
        "start",
        "key 0123456789abcdef0123",
        "seat blue greedy",
        "chinczyk save 1 rules",
        "> \"Ala\" ```",
        "#game=1.cnVsZXMg %41",
    ] {
        let game = named(name);
        for text in save_forms(&game.save()) {
            assert_eq!(open(&text).as_ref(), Ok(&game), "{text}");
        }
    }
    // As version 1.0 wrote it.
    let game = named("seat blue greedy");
    assert_eq!(open(&quote(&game.save().replace("\\u{20}", " "))), Ok(game));
}

#[test]
fn a_name_that_was_broken_is_mended_only_where_that_is_certain() {
    let game = named("Aleksandra Maria Nowak");
    assert_eq!(open(&wrap(&game.save(), 36, false)), Ok(game.clone()));
    let one_line = game.save().replace('\n', " ");
    for width in 60..=80 {
        assert_eq!(
            open(&wrap(&one_line, width, true)).as_ref(),
            Ok(&game),
            "{width}"
        );
    }
    for text in [
        cut(&game.save(), 36),
        named("Ola>")
            .save()
            .replace('\n', " ")
            .replacen('>', "\n>", 1),
        game.save().replace("Nowak\nstart", "Nowak\nI\nstart"),
        wrap(&named("Aleksandra Maria > Ola").save(), 33, false),
        wrap(&named("Aleksandra Maria- Nowak").save(), 36, false),
    ] {
        let error = open(&text).unwrap_err();
        assert_eq!(error.code(), ErrorCode::DamagedSave, "{text}");
        assert!(error.to_string().contains("the rest of a name"), "{error}");
    }
}

#[test]
fn a_stray_number_does_not_become_part_of_a_move() {
    let rules = "pawns:2".parse().unwrap();
    let start = Position::parse("red:1,12 blue:0,0 turn:red", rules).unwrap();
    let save = random_game(start, 1, 1).save().replace("/12", "/1");
    assert!(open(&save).is_ok());
    assert!(open(&save.replace("\ncursor", "\n2\ncursor")).is_err());
}

#[test]
fn a_refusal_of_a_wrapped_game_names_its_true_cause_and_line() {
    let illegal = SAVE_V1.replace("B5/12", "B5/13");
    let address = |link: &str| format!("https://example.org/#game={link}");
    for (text, expected, line) in [
        (
            format!("Ala wrote:\n{}", quote(&illegal)),
            ErrorCode::IllegalMove,
            Some(11),
        ),
        (
            format!("```{}```", illegal.trim()),
            ErrorCode::IllegalMove,
            Some(10),
        ),
        (wrap(&illegal, 64, false), ErrorCode::IllegalMove, Some(11)),
        (
            quote(&SAVE_V1.replace("key b1", "key x1")),
            ErrorCode::DamagedSave,
            Some(7),
        ),
        (
            quote(&SAVE_V1.replace("save 1", "save 4")),
            ErrorCode::NewerVersion,
            Some(1),
        ),
        (address("4.anything"), ErrorCode::NewerVersion, None),
        (address(&LINK_V1[..200]), ErrorCode::CutShort, None),
        (
            address(&LINK_V1.replace(".99.", ".98.")),
            ErrorCode::DamagedSave,
            None,
        ),
    ] {
        for error in [Game::load(&text), Game::from_link(&text)].map(Result::unwrap_err) {
            assert_eq!((error.code(), error.line()), (expected, line), "{text}");
        }
    }
}

#[test]
fn a_save_that_is_cut_short_is_refused_in_every_form() {
    let save = SAVE_V2.trim_end();
    for length in (16..save.len()).filter(|&at| save.is_char_boundary(at)) {
        let forms = save_forms(&save[..length]);
        for text in forms.iter().skip(length % 7).step_by(7) {
            assert_eq!(code(Game::load(text)), ErrorCode::CutShort, "{text}");
        }
    }
    let cut_in_the_cursor = &SAVE_V1[..SAVE_V1.len() - "9\nend\n".len()];
    for rest in [
        "\nend of message".to_owned(),
        format!("\n{}", quote(SAVE_V2)),
    ] {
        assert!(open(&format!("{cut_in_the_cursor}{rest}")).is_err());
    }
}

#[test]
fn a_link_with_any_character_changed_added_or_lost_is_refused_in_every_form() {
    let link = LINK_V1.trim();
    for text in [format!("2{link}"), format!("#game=2 {link}")] {
        assert!(open(&text).is_err(), "{text}");
    }
    for at in 0..link.len() {
        // What is added before a link's first digit, with a gap, is the message around it.
        let (head, tail) = link.split_at(at.max(2));
        let (before, after) = link.split_at(at);
        let other = if after.starts_with('1') { '2' } else { '1' };
        for changed in [
            format!("{before}{other}{}", &after[1..]),
            format!("{head}{other}{tail}"),
            format!("{before}{}", &after[1..]),
            before.to_owned(),
        ] {
            for text in link_forms(&changed) {
                assert!(open(&text).is_err(), "{text}");
            }
        }
    }
}

/// A reader that went back over the text for each piece would not finish.
#[test]
fn a_megabyte_of_false_starts_is_refused() {
    for piece in [
        "> chinczyk save 1 rules ",
        "key ",
        "seat red person a\n",
        "cursor 1 ",
        "1 ",
        "1\n",
        ">",
        "#game=",
        "1.cnVsZXMg",
        "%25",
        "\u{200b}",
        "a:\n",
    ] {
        let noise = piece.repeat(990_000 / piece.len());
        let within = |mark: &str| SAVE_V1.replacen(mark, &format!("\n{noise}{mark}"), 1);
        assert!(Game::from_link(&noise).is_err(), "{piece}");
        for mark in ["\nstart", "\nkey", "\ncursor"] {
            let opened = Game::load(&within(mark));
            assert!(opened.is_err() || opened == Game::load(SAVE_V1), "{piece}");
        }
    }
}

/// As above. Each text pairs many words with a line that takes long to look through.
#[test]
fn a_megabyte_of_seats_beside_one_long_line_is_refused() {
    let save = named("Ola").save();
    let (head, tail) = save.split_at(save.find("seat").unwrap());
    let [head, tail] = [head, tail].map(|part| part.replace('\n', " "));
    let (marks, seats) = (">".repeat(240_000), "seat red person ".repeat(30_000));
    for text in [
        format!("{head}{seats}{seats}{tail}\nSent from my phone"),
        format!("{marks}{head}{seats}{tail}\n{marks}Thanks"),
        format!(
            "{head}\n{}{marks}{tail}",
            seats.replace("person ", "person\n")
        ),
    ] {
        assert!(Game::load(&text).is_err());
    }
}

#[test]
fn a_link_opens_with_its_underscores_escaped_for_markdown() {
    let game = named("?????");
    assert!(game.to_link().contains('_'));
    for text in link_forms(&game.to_link().replace('_', "\\_")) {
        assert_eq!(open(&text).as_ref(), Ok(&game), "{text}");
    }
}

#[test]
fn a_link_opens_whatever_seats_follow_it() {
    for seats in [
        "&seats=red+green",
        "%26seats%3Dred%2Bgreen",
        "&amp;seats=red%20green",
    ] {
        for text in link_forms(&format!("{}{seats}", LINK_V3.trim())) {
            assert_eq!(open(&text), Game::load(SAVE_V3), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_game_opens_in_any_form(start in any_opening(), seed: u64, save_form in any_save_form(), link_form in any_link_form()) {
        let midway = *random_game(start, seed, seed as usize % 200).position();
        let game = random_game(midway, seed, 100);
        prop_assert_eq!(&open(&save_form.of(&game.save())), &Ok(game.clone()));
        prop_assert_eq!(&open(&link_form.of(&game.to_link())), &Ok(game));
    }

    #[test]
    fn no_form_alters_a_name(name in "(?s).{1,24}|[ aż🐞>\"/\\\\\t-]{16,24}|( ?(seat|red|person|start|end)){1,3}", width in 24..80usize, form in any_save_form()) {
        let game = named(&name);
        let save = game.save();
        let one_line = save.replace('\n', " ");
        for text in [form.of(&save), cut(&save, width), wrap(&save, width, true), wrap(&save, width, false), wrap(&quote(&save), width, false), cut(&one_line, width), wrap(&one_line, width, true)] {
            if let Ok(opened) = open(&text) {
                prop_assert_eq!(&opened, &game, "{}", text);
            }
        }
    }
}
