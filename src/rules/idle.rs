//! Which options can make no difference, so that the page need not offer them.

use super::{ColorSet, EnterOn, Rules};

impl Rules {
    /// The options whose value changes no game that begins in the opening position, whoever
    /// plays, as long as the other options stay as they are. With one pawn each, the list leaves
    /// out a few rare cases.
    pub(crate) fn idle_options(&self) -> impl Iterator<Item = &'static str> {
        // Without `..`, so that a new option does not compile until it is listed here.
        let Self {
            pawns,
            head_start,
            enter_on,
            must_enter,
            captures,
            exact_finish,
            barriers,
            teams,
            helped,
            shielded,
            walk_in,
            // These make no other option idle.
            board: _,
            roll_again_on_six: _,
            roll_again_on_capture: _,
            three_tries: _,
            three_sixes: _,
            must_capture: _,
            safe_start: _,
            jump_in_base: _,
            play_on: _,
            together: _,
        } = *self;
        let one_pawn = pawns == 1;
        let no_captures = !captures || shielded == ColorSet::ALL;
        let yards_stay_empty = one_pawn && head_start && no_captures;
        let ones_enter = enter_on != EnterOn::Six;
        let rivals_can_block = !captures || !shielded.is_empty() || teams || barriers && !one_pawn;
        let every_roll_enters = enter_on == EnterOn::Any && !rivals_can_block;
        // Under `walkIn`, only a one or the head start puts a pawn on its start.
        let only_shielded_stop_on_start =
            walk_in && !head_start && !ones_enter && helped.without(shielded).is_empty();
        let idle = [
            // `mustEnter` rules out "any", and help lets in on a one anyway.
            (
                "enterOn",
                yards_stay_empty || must_enter && helped == ColorSet::ALL,
            ),
            ("threeTries", yards_stay_empty || every_roll_enters),
            ("mustEnter", one_pawn),
            ("captures", shielded == ColorSet::ALL),
            ("mustCapture", no_captures || one_pawn),
            ("safeStart", no_captures || only_shielded_stop_on_start),
            ("jumpInBase", one_pawn),
            ("exactFinish", helped == ColorSet::ALL),
            ("barriers", one_pawn),
            ("rollAgainOnCapture", no_captures),
            ("helped", !exact_finish && (ones_enter || yards_stay_empty)),
            ("shielded", !captures),
            ("walkIn", yards_stay_empty),
        ];
        idle.into_iter()
            .filter_map(|(name, is_idle)| is_idle.then_some(name))
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use crate::rules::{Color, Die, Field, Position, Rules};

    fn values(field: &Field) -> &'static [&'static str] {
        match field {
            Field::Board(_) => &["classic", "small"],
            Field::Pawns(_) => &["1", "2", "3"],
            Field::EnterOn(_) => &["six", "oneOrSix", "any"],
            Field::Switch(_) => &["true", "false"],
            Field::Colors(_) => &["", "", "red", "green+blue", "red+green+blue+yellow"],
        }
    }

    /// Whether the same dice and choices ever give another game under the other rules.
    fn differ(one: Rules, other: Rules, games: u32, rng: &mut Rng) -> bool {
        (0..games).any(|_| {
            let [mut a, mut b] =
                [one, other].map(|rules| Position::new(rules, &Color::ALL, Color::Red).unwrap());
            // Random play almost never brings one pawn home while another is still in the yard.
            let runs_one_pawn = rng.bool();
            while !a.is_over() {
                let die = Die::ALL[rng.usize(..6)];
                if (a.turn(), a.is_over()) != (b.turn(), b.is_over())
                    || !a.moves(die).eq(b.moves(die))
                {
                    return true;
                }
                let moves: Vec<u8> = a.moves(die).map(|m| m.from).collect();
                let from = if runs_one_pawn {
                    moves.last().copied()
                } else {
                    rng.choice(moves)
                };
                (a, b) = (a.after(die, from), b.after(die, from));
            }
            a.winners() != b.winners() || !b.is_over()
        })
    }

    #[test]
    fn an_option_is_idle_exactly_when_changing_it_changes_no_game() {
        let mut rng = Rng::with_seed(1);
        let mut standard = Rules::STANDARD;
        let options = standard.fields().map(|(name, f)| (name, values(&f)));
        for _ in 0..1500 {
            let mut rules = Rules::STANDARD;
            for (name, values) in options {
                rules.set(name, rng.choice(values).unwrap()).unwrap();
            }
            for (name, values) in options.iter().filter(|_| rules.check().is_ok()) {
                let changed = values.iter().map(|value| {
                    let mut other = rules;
                    other.set(name, value).unwrap();
                    other
                });
                let changed: Vec<Rules> = changed
                    .filter(|other| *other != rules && other.check().is_ok())
                    .collect();
                let is_idle = rules.idle_options().any(|idle| idle == *name);
                if changed.is_empty() || rules.pawns == 1 && !is_idle {
                    continue;
                }
                let games = if is_idle { 20 } else { 3000 };
                let matters = changed
                    .iter()
                    .any(|&other| differ(rules, other, games, &mut rng));
                assert!(is_idle != matters, "{name} under {rules}");
            }
        }
    }
}
