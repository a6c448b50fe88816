use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::input::{self, whole, wrong};
use super::output::{self, Move, Roll, State};
use crate::{Die, Error, ErrorCode, Game};

thread_local! {
    static LENT: Cell<Option<Rc<Game>>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    type MaybeGame;
    #[wasm_bindgen(method, catch, js_name = __lend)]
    fn lend(this: &MaybeGame) -> Result<(), JsValue>;
}

/// The game behind a value. A typed parameter would do, but its error for a wrong value has no code.
pub fn borrow(value: &JsValue) -> Result<Rc<Game>, Error> {
    let lent = value
        .unchecked_ref::<MaybeGame>()
        .lend()
        .ok()
        .and(LENT.take());
    lent.ok_or_else(|| wrong(ErrorCode::InvalidArgument, "the game", "a live Game", value))
}

/// A game: a record of rolls and moves with a cursor. A refused call throws a `GameError`.
#[wasm_bindgen(js_name = Game)]
pub struct JsGame(Rc<Game>);

#[wasm_bindgen(js_class = Game)]
impl JsGame {
    /// Starts a game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Setup")] setup: &JsValue,
    ) -> Result<JsGame, JsValue> {
        Ok(input::game(Some(setup).filter(|setup| !setup.is_undefined()))?.into())
    }

    /// Rolls the die. A given `die` is a real one, typed in. A roll with no move ends by itself.
    #[wasm_bindgen(unchecked_return_type = "Roll")]
    pub fn roll(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] die: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let (die, events) = if die.is_undefined() {
            self.game().roll()?
        } else {
            let pips =
                whole(die).ok_or_else(|| wrong(ErrorCode::InvalidDie, "a die", "1 to 6", die))?;
            let die = Die::new(pips)?;
            (die, self.game().enter_roll(die)?)
        };
        output::value(&Roll { die, events })
    }

    /// The moves for the waiting roll, by ascending `from`. Empty if no roll waits.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Move[]")]
    pub fn legal_moves(&self) -> Result<JsValue, JsValue> {
        output::value(
            &self
                .0
                .legal_moves()
                .into_iter()
                .map(Move::from)
                .collect::<Vec<_>>(),
        )
    }

    /// Moves the pawn on step `from` by the waiting roll.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] from: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let last = self.0.position().board().last();
        let refused = || {
            let expected = format!("a step from 0 to {last}");
            wrong(ErrorCode::InvalidArgument, "from", &expected, from)
        };
        let from = whole(from)
            .filter(|&step| step <= last)
            .ok_or_else(refused)?;
        output::value(&self.game().apply(from)?)
    }

    /// The position text.
    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// All that is needed to draw the game.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> Result<JsValue, JsValue> {
        output::value(&State::of(&self.0))
    }

    /// Takes back a move (its roll waits again) or a roll. False at the start.
    pub fn undo(&mut self) -> bool {
        self.game().undo()
    }

    /// Repeats what was taken back. False if there is nothing: a new roll or move drops it.
    pub fn redo(&mut self) -> bool {
        self.game().redo()
    }

    /// Undoes or redoes up to `cursor`, from 0 to `state().length`.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cursor: &JsValue,
    ) -> Result<(), JsValue> {
        let refused = || {
            wrong(
                ErrorCode::InvalidArgument,
                "the cursor",
                "a whole number",
                cursor,
            )
        };
        Ok(self.game().seek(whole(cursor).ok_or_else(refused)?)?)
    }

    /// The events of each recorded action, those taken back included.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[][]")]
    pub fn history(&self) -> Result<JsValue, JsValue> {
        output::value(&self.0.history().collect::<Vec<_>>())
    }

    /// The whole game as short, readable text.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Opens a save, replaying and checking all of it.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<JsGame, JsValue> {
        Ok(Game::load(&input::text(text, "a save")?)?.into())
    }

    /// Like `load`, for the bytes of a file in UTF-8 or UTF-16.
    #[wasm_bindgen(js_name = loadBytes)]
    pub fn load_bytes(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
    ) -> Result<JsGame, JsValue> {
        Ok(Game::load_bytes(&input::bytes(bytes, "a save file")?)?.into())
    }

    /// The whole game in characters that are safe in an address.
    #[wasm_bindgen(js_name = toLink)]
    pub fn to_link(&self) -> String {
        self.0.to_link()
    }

    /// Opens what `toLink` wrote, replaying and checking all of it.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<JsGame, JsValue> {
        Ok(Game::from_link(&input::text(text, "a link")?)?.into())
    }

    /// Private: hands this game to a `Bot`.
    #[wasm_bindgen(js_name = __lend, skip_typescript)]
    pub fn lend(&self) {
        LENT.set(Some(Rc::clone(&self.0)));
    }

    fn game(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.0)
    }
}

impl From<Game> for JsGame {
    fn from(game: Game) -> Self {
        Self(Rc::new(game))
    }
}
