//! The JavaScript boundary: it checks what comes in and shapes what goes out. No game logic.

mod bot;
mod game;
mod input;
mod output;

use wasm_bindgen::prelude::*;

pub use bot::JsBot;
pub use game::JsGame;

use crate::Rules;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen(start, skip_typescript)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}

/// Reads a preset's name, or options such as `pawns:2,captures:false`.
#[wasm_bindgen(js_name = parseRules, unchecked_return_type = "Required<Rules>")]
pub fn parse_rules(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsValue> {
    output::value(&input::text(text, "the rules text")?.parse::<Rules>()?)
}
