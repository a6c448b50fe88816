//! Checks JavaScript values, because wasm-bindgen and serde would coerce or ignore wrong ones.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::error::{Error, ErrorCode, Result, quoted, refuse};
use crate::rules::Field;
use crate::{Color, Game, Position, Rules, Seat};

#[wasm_bindgen]
extern "C" {
    // Bound here with `catch`: an exception must not unwind through Rust.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> std::result::Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys(value: &JsValue) -> std::result::Result<js_sys::Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Uint8Array, js_name = from)]
    fn copy_bytes(value: &JsValue) -> std::result::Result<Uint8Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn type_tag(value: &JsValue) -> std::result::Result<String, JsValue>;
    #[wasm_bindgen(js_name = String)]
    fn number_text(value: f64) -> String;
}

fn has_type(value: &JsValue, tag: &str) -> bool {
    type_tag(value).is_ok_and(|found| found == tag)
}

pub fn wrong(code: ErrorCode, what: &str, expected: &str, value: &JsValue) -> Error {
    let found = match (value.as_f64(), value.as_string()) {
        (Some(number), _) => number_text(number),
        (_, Some(text)) => format!("the text {}", quoted(&text)),
        _ if value.is_null() => "null".to_owned(),
        _ => value.js_typeof().as_string().unwrap_or_default(),
    };
    Error::new(code, format!("{what} must be {expected}, not {found}"))
}

pub fn wrong_type(what: &str, expected: &str, value: &JsValue) -> Error {
    wrong(ErrorCode::InvalidArgument, what, expected, value)
}

pub fn text(value: &JsValue, what: &str) -> Result<String> {
    value
        .as_string()
        .ok_or_else(|| wrong_type(what, "a string", value))
}

pub fn whole<T: TryFrom<u32>>(value: &JsValue) -> Option<T> {
    let number = value
        .as_f64()
        .filter(|&number| f64::from(number as u32) == number)?;
    T::try_from(number as u32).ok()
}

pub fn bytes(value: &JsValue, what: &str) -> Result<Vec<u8>> {
    // Whatever is longer is refused later for its size, so it need not be copied whole.
    const ENOUGH: u32 = 1 << 20;
    let refused = || wrong_type(what, "a Uint8Array", value);
    // By its tag, since an array from another realm fails `instanceof`.
    if !has_type(value, "[object Uint8Array]") {
        return Err(refused());
    }
    Ok(copy_bytes(value)
        .map_err(|_| refused())?
        .subarray(0, ENOUGH)
        .to_vec())
}

fn get(object: &JsValue, key: &JsValue, what: &str) -> Result<JsValue> {
    Reflect::get(object, key).map_err(|_| wrong_type(what, "readable", object))
}

/// The fields of an object that are not `undefined`: those that it lists, and the `known` ones that
/// it inherits or hides. A method is not a field.
fn fields(value: &JsValue, what: &str, known: &[&str]) -> Result<Vec<(String, JsValue)>> {
    let listed = keys(value)
        .ok()
        .filter(|_| has_type(value, "[object Object]"));
    let mut fields = Vec::new();
    for name in listed.ok_or_else(|| wrong_type(what, "a plain object", value))? {
        fields.push((text(&name, what)?, get(value, &name, what)?));
    }
    for &name in known {
        if fields.iter().all(|(listed, _)| listed != name) {
            let field = get(value, &name.into(), what)?;
            if !field.is_function() {
                fields.push((name.to_owned(), field));
            }
        }
    }
    fields.retain(|(_, field)| !field.is_undefined());
    Ok(fields)
}

/// The fields called `names`, where present. Any other field is an error.
fn options(value: &JsValue, what: &str, names: &[&str]) -> Result<Vec<Option<JsValue>>> {
    let mut options = vec![None; names.len()];
    for (name, field) in fields(value, what, names)? {
        match names.iter().position(|known| *known == name) {
            Some(index) => options[index] = Some(field),
            None => refuse!(
                InvalidArgument,
                "{what} has no option {}: use {}",
                quoted(&name),
                names.join(", ")
            ),
        }
    }
    Ok(options)
}

fn players(value: &JsValue) -> Result<Vec<Color>> {
    if !is_array(value).unwrap_or(false) {
        return Err(wrong_type("players", "an array", value));
    }
    match whole::<u8>(&get(value, &"length".into(), "players")?) {
        Some(count @ ..=4) => (0..count)
            .map(|index| text(&get(value, &index.into(), "players")?, "a player")?.parse())
            .collect(),
        _ => refuse!(InvalidPlayers, "a game takes at most four players"),
    }
}

/// An array of colours, as rules text.
fn color_list(value: &JsValue) -> Option<String> {
    let mut text = String::new();
    for color in players(value).ok()? {
        text += if text.is_empty() { "" } else { "+" };
        text += color.name();
    }
    Some(text)
}

pub fn rules(value: &JsValue) -> Result<Rules> {
    if let Some(preset) = value.as_string() {
        return preset.parse();
    }
    let mut rules = Rules::STANDARD;
    let names = rules.fields().map(|(name, _)| name);
    for (name, value) in fields(value, "rules", &names)? {
        let known = rules.fields().into_iter().find(|(known, _)| *known == name);
        let (setting, expected) = match known.map(|(_, field)| field) {
            Some(Field::Pawns(_)) => (value.as_f64().map(number_text), "a number"),
            Some(Field::EnterOn(_) | Field::Board(_)) => (value.as_string(), "a string"),
            Some(Field::Colors(_)) => (color_list(&value), "an array of different colours"),
            Some(Field::Switch(_)) => (value.as_bool().map(|on| on.to_string()), "true or false"),
            None => refuse!(InvalidRules, "{} is not a house rule", quoted(&name)),
        };
        let setting =
            setting.ok_or_else(|| wrong(ErrorCode::InvalidRules, &name, expected, &value))?;
        rules.set(&name, &setting)?;
    }
    rules.check()?;
    Ok(rules)
}

pub fn seat(value: &JsValue) -> Result<Seat> {
    let options = options(value, "a seat", &["name", "bot"])?;
    let name = options[0]
        .as_ref()
        .map(|name| text(name, "a name"))
        .transpose()?;
    let bot = options[1]
        .as_ref()
        .map(|bot| text(bot, "a level")?.parse())
        .transpose()?;
    Seat::new(&name.unwrap_or_default(), bot)
}

pub fn game(setup: Option<&JsValue>) -> Result<Game> {
    let names = ["players", "first", "rules", "position", "seats", "seed"];
    let given = setup
        .map(|setup| options(setup, "the setup", &names))
        .transpose()?
        .unwrap_or_default();
    let [colors, first, house_rules, position, seats, seed] =
        std::array::from_fn(|index| given.get(index).and_then(Option::as_ref));

    let rules = house_rules.map_or(Ok(Rules::STANDARD), rules)?;
    let start = if let Some(position) = position {
        if colors.is_some() || first.is_some() {
            refuse!(
                InvalidArgument,
                "give either a position, or players and first"
            );
        }
        Position::parse(&text(position, "the position")?, rules)?
    } else {
        let colors = colors.map_or(Ok(Color::ALL.to_vec()), players)?;
        let earliest = colors.iter().copied().min().unwrap_or(Color::Red);
        let first = first.map_or(Ok(earliest), |first| text(first, "first")?.parse())?;
        Position::new(rules, &colors, first)?
    };
    let mut game = match seed {
        Some(seed) => Game::with_seed(start, &text(seed, "the seed")?),
        None => Game::new(start)?,
    };
    let colors = Color::ALL.map(Color::name);
    for (color, value) in seats.map_or(Ok(Vec::new()), |seats| fields(seats, "seats", &colors))? {
        game.set_seat(color.parse()?, seat(&value)?)?;
    }
    Ok(game)
}
