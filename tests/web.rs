//! The JavaScript boundary, in a real browser.
#![cfg(target_arch = "wasm32")]

#[path = "support/pinned.rs"]
mod pinned;

use chinczyk::wasm::{JsBot, JsGame};
use js_sys::{JSON, Reflect, Uint8Array, eval};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NOTHING: &JsValue = &JsValue::UNDEFINED;

fn js(source: &str) -> JsValue {
    eval(&format!("({source})")).unwrap()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

fn json(value: Result<JsValue, JsValue>) -> String {
    JSON::stringify(&value.unwrap()).unwrap().into()
}

fn code<T>(result: Result<T, JsValue>) -> String {
    let error = result.err().expect("the call should be refused");
    assert!(error.is_instance_of::<js_sys::Error>());
    field(&error, "code").as_string().unwrap()
}

fn game(setup: &str) -> JsGame {
    JsGame::new(&js(setup)).unwrap()
}

fn expert() -> JsBot {
    let weights = Uint8Array::from(&include_bytes!("../src/bot/weights.bin")[..]);
    JsBot::new(&"expert".into(), &weights).unwrap()
}

#[wasm_bindgen_test]
fn a_seed_gives_the_same_rolls_as_natively() {
    let mut game = game(&format!("{{ seed: '{}' }}", pinned::SEED));
    for expected in pinned::ROLLS {
        assert_eq!(field(&game.roll(NOTHING).unwrap(), "die"), expected);
        let first = field(&game.legal_moves().unwrap(), "0");
        if !first.is_undefined() {
            game.apply(&field(&first, "from")).unwrap();
        }
    }
}

#[wasm_bindgen_test]
fn the_expert_gives_the_same_chances_as_natively() {
    let game = game(&format!("{{ position: '{}' }}", pinned::POSITION));
    assert_eq!(
        field(&expert().win_chances(&game.into()).unwrap(), "red"),
        pinned::RED_CHANCE
    );
}

#[wasm_bindgen_test]
fn a_game_with_no_setup_has_four_players_and_a_fresh_key() {
    let [one, other] = [(); 2].map(|()| JsGame::new(NOTHING).unwrap());
    assert_eq!(
        one.position(),
        "red:0,0,0,0 green:0,0,0,0 blue:0,0,0,0 yellow:0,0,0,0 turn:red"
    );
    assert_ne!(one.save(), other.save());
    assert!(
        game("{ players: ['yellow', 'green'] }")
            .position()
            .ends_with("turn:green")
    );
}

#[wasm_bindgen_test]
fn results_are_plain_objects() {
    let mut game = game(
        "{ position: 'red:0,19 blue:0,1 turn:red', rules: { pawns: 2 }, seats: { red: { name: 'Ola' } } }",
    );
    assert_eq!(
        json(game.roll(&2.into())),
        r#"{"die":2,"events":[{"kind":"rolled","color":"red","die":2,"typed":true}]}"#
    );
    assert_eq!(
        json(game.legal_moves()),
        r#"[{"from":19,"to":21,"path":[20,21],"captures":"blue"}]"#
    );
    let state = game.state().unwrap();
    for (name, expected) in [
        ("die", "2"),
        ("seats", r#"{"red":{"name":"Ola"}}"#),
        ("pawns", r#"{"red":[0,19],"blue":[0,1]}"#),
        ("lastRolls", r#"{"red":2}"#),
        ("blocked", r#"[{"from":0,"reason":"needsEntryRoll"}]"#),
    ] {
        assert_eq!(json(Ok(field(&state, name))), expected);
    }
    game.apply(&19.into()).unwrap();
    assert!(!Reflect::has(&game.state().unwrap(), &"die".into()).unwrap());
}

#[wasm_bindgen_test]
fn the_state_has_every_option_and_the_winning_team() {
    let mut game = game(
        "{ position: 'red:25 green:24 blue:3 yellow:26 turn:green places:red,yellow',
           rules: { board: 'small', pawns: 1, teams: true, helped: ['blue', 'green'], shielded: [] } }",
    );
    let state = |game: &JsGame, name| field(&game.state().unwrap(), name);
    let rules = json(Ok(state(&game, "rules")));
    assert!(rules.ends_with(
        r#""board":"small","exactFinish":true,"barriers":false,"rollAgainOnCapture":false,"threeSixes":false,"teams":true,"helped":["green","blue"],"shielded":[],"walkIn":false,"together":false}"#
    ));
    let again = JsGame::new(&js(&format!("{{ rules: {rules} }}"))).unwrap();
    assert_eq!(json(Ok(state(&again, "rules"))), rules);
    assert_eq!(json(Ok(state(&game, "winners"))), "[]");
    game.roll(&5.into()).unwrap();
    assert_eq!(code(game.apply(&27.into())), "invalid_argument");
    game.apply(&24.into()).unwrap();
    assert_eq!(json(Ok(state(&game, "winners"))), r#"["green","yellow"]"#);
}

#[wasm_bindgen_test]
fn a_wrong_setup_is_refused_with_a_code() {
    for (setup, expected) in [
        ("null", "invalid_argument"),
        ("[]", "invalid_argument"),
        ("'red'", "invalid_argument"),
        ("new Map()", "invalid_argument"),
        ("{ player: [] }", "invalid_argument"),
        ("{ seed: 7 }", "invalid_argument"),
        ("{ get seed() { throw 1 } }", "invalid_argument"),
        (
            "(p => (p.revoke(), p.proxy))(Proxy.revocable({}, {}))",
            "invalid_argument",
        ),
        ("{ players: 'red' }", "invalid_argument"),
        ("{ players: ['red', 3] }", "invalid_argument"),
        ("{ players: ['red'] }", "invalid_players"),
        ("{ players: ['red', 'pink'] }", "invalid_players"),
        ("{ players: new Array(4e9) }", "invalid_players"),
        (
            "{ players: ['red', 'blue'], first: 'green' }",
            "invalid_players",
        ),
        (
            "{ position: 'red:0,0,0,0 blue:0,0,0,0 turn:red', first: 'red' }",
            "invalid_argument",
        ),
        ("{ position: 'red:0' }", "invalid_position"),
        ("{ rules: 'english' }", "invalid_rules"),
        ("{ rules: { pawn: 2 } }", "invalid_rules"),
        ("{ rules: { pawns: '2' } }", "invalid_rules"),
        ("{ rules: { pawns: 2.5 } }", "invalid_rules"),
        ("{ rules: { pawns: 258 } }", "invalid_rules"),
        ("{ rules: { captures: 'false' } }", "invalid_rules"),
        (
            "{ rules: { mustEnter: true, enterOn: 'any' } }",
            "invalid_rules",
        ),
        ("{ rules: { board: 'small' } }", "invalid_rules"),
        ("{ rules: { board: 7 } }", "invalid_rules"),
        ("{ rules: { helped: 'red' } }", "invalid_rules"),
        ("{ rules: { helped: ['red+blue'] } }", "invalid_rules"),
        ("{ rules: { helped: ['red', 'red'] } }", "invalid_rules"),
        ("{ rules: { shielded: [0] } }", "invalid_rules"),
        ("{ rules: { shielded: new Array(4e9) } }", "invalid_rules"),
        (
            "{ rules: { teams: true }, players: ['red', 'blue'] }",
            "invalid_players",
        ),
        ("{ seats: { red: { nick: 'Ola' } } }", "invalid_argument"),
        ("{ seats: { red: { bot: 'clever' } } }", "invalid_level"),
        (
            "{ seats: { red: { name: 'a'.repeat(25) } } }",
            "invalid_seat",
        ),
        (
            "{ players: ['red', 'blue'], seats: { green: {} } }",
            "invalid_seat",
        ),
    ] {
        assert_eq!(code(JsGame::new(&js(setup))), expected, "{setup}");
    }
}

#[wasm_bindgen_test]
fn numbers_are_never_coerced_and_a_refusal_changes_nothing() {
    let mut game = game("{ position: 'red:0,0,0,3 blue:0,0,0,0 turn:red' }");
    game.roll(&3.into()).unwrap();
    let before = game.save();
    for value in [
        "'3'",
        "2.5",
        "NaN",
        "Infinity",
        "-3",
        "259",
        "2 ** 32 + 3",
        "3n",
        "null",
        "[3]",
        "true",
        "Symbol()",
    ] {
        assert_eq!(code(game.roll(&js(value))), "invalid_die", "{value}");
        assert_eq!(code(game.apply(&js(value))), "invalid_argument", "{value}");
        assert_eq!(code(game.seek(&js(value))), "invalid_argument", "{value}");
    }
    assert_eq!(code(game.roll(&7.into())), "invalid_die");
    assert_eq!(code(game.roll(NOTHING)), "move_pending");
    assert_eq!(code(game.apply(&0.into())), "illegal_move");
    assert_eq!(game.save(), before);
}

#[wasm_bindgen_test]
fn a_refused_save_has_its_line() {
    let text = include_str!("data/save-v1.txt").replace("B5/12", "B5/13");
    assert_eq!(
        field(&JsGame::load(&text.into()).err().unwrap(), "line"),
        10
    );
    assert_eq!(code(JsGame::load(&js("{}"))), "invalid_argument");
    assert_eq!(code(JsGame::load_bytes(&js("[1, 2]"))), "invalid_argument");
    assert_eq!(
        code(JsGame::load_bytes(&js("new Uint8Array(3e6)"))),
        "not_a_save"
    );
    let padded = include_str!("data/save-v1.txt").to_owned() + &" ".repeat(3_000_000);
    assert_eq!(
        code(JsGame::load_bytes(&Uint8Array::from(padded.as_bytes()))),
        "too_large"
    );
}

#[wasm_bindgen_test]
fn a_bot_takes_only_a_live_game_and_sound_weights() {
    let bot = expert();
    let freed = JsValue::from(game("{}"));
    js_sys::Function::from(field(&freed, "free"))
        .call0(&freed)
        .unwrap();
    for value in [
        js("undefined"),
        js("null"),
        js("{}"),
        js("'game'"),
        js("{ __lend() {} }"),
        freed,
    ] {
        assert_eq!(code(bot.choose(&value)), "invalid_argument");
        assert_eq!(code(bot.review(&value, NOTHING)), "invalid_argument");
    }
    assert_eq!(code(bot.choose(&game("{}").into())), "no_roll");
    assert_eq!(
        code(bot.review(&game("{}").into(), &1.into())),
        "invalid_argument"
    );
    assert_eq!(
        code(JsBot::new(&"expert".into(), NOTHING)),
        "invalid_weights"
    );
    assert_eq!(
        code(JsBot::new(&"expert".into(), &js("new Uint8Array(9)"))),
        "invalid_weights"
    );
    assert_eq!(code(JsBot::new(&"clever".into(), NOTHING)), "invalid_level");
}
