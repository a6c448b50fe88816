//! The rules of `docs/rules.md` once more, slowly and obviously: lists of steps, and a pawn that
//! walks square by square. It shares no code with the engine, which is tested against it.

use chinczyk::{Board, Color, EnterOn, Obstacle, Position, Rules};

#[derive(Clone)]
pub struct Oracle {
    rules: Rules,
    pawns: Vec<(Color, u8)>,
    turn: Color,
    misses: u8,
    sixes: u8,
    places: Vec<Color>,
}

impl Oracle {
    pub fn opening(start: &Position) -> Self {
        let rules = *start.rules();
        let steps = || (0..rules.pawns).map(|pawn| u8::from(pawn == 0 && rules.head_start));
        let pawns = start
            .players()
            .flat_map(|color| steps().map(move |step| (color, step)));
        Self {
            rules,
            pawns: pawns.collect(),
            turn: start.turn(),
            misses: 0,
            sixes: 0,
            places: Vec::new(),
        }
    }

    pub fn steps(&self, color: Color) -> Vec<u8> {
        let own = self.pawns.iter().filter(|pawn| pawn.0 == color);
        let mut steps: Vec<u8> = own.map(|pawn| pawn.1).collect();
        steps.sort();
        steps
    }

    fn ring(&self) -> u8 {
        if self.rules.board == Board::Small {
            24
        } else {
            40
        }
    }

    fn last(&self) -> u8 {
        if self.rules.board == Board::Small {
            26
        } else {
            44
        }
    }

    /// The pawns on the square that is the mover's `step`.
    fn standing_on(&self, step: u8) -> Vec<(Color, u8)> {
        let ring = self.ring();
        let square = |color: Color, step: u8| (step + color as u8 * ring / 4) % ring;
        let is_there = |&(color, theirs): &(Color, u8)| {
            if step > ring {
                (color, theirs) == (self.turn, step)
            } else {
                (1..=ring).contains(&theirs) && square(color, theirs) == square(self.turn, step)
            }
        };
        self.pawns.iter().copied().filter(is_there).collect()
    }

    fn needs_no_exact_roll(&self, from: u8) -> bool {
        from <= self.ring() && (!self.rules.exact_finish || self.rules.helped.contains(self.turn))
    }

    pub fn landing(&self, pips: u8, from: u8) -> u8 {
        if from == 0 {
            return if self.rules.walk_in { pips } else { 1 };
        }
        let mut landing = from + pips;
        for step in self.ring() + 1..=self.last().min(from + pips) {
            let is_free = self.standing_on(step).is_empty();
            if is_free && self.needs_no_exact_roll(from) {
                landing = step;
            } else if !is_free && !self.rules.jump_in_base {
                break;
            }
        }
        landing
    }

    pub fn victim(&self, pips: u8, from: u8) -> Option<(Color, u8)> {
        let there = self.standing_on(self.landing(pips, from));
        there.into_iter().find(|pawn| pawn.0 != self.turn)
    }

    /// The obstacles of this pawn that do not depend on what the other pawns could do.
    fn own_obstacles(&self, pips: u8, from: u8) -> Vec<Obstacle> {
        let (rules, to) = (&self.rules, self.landing(pips, from));
        let enters_on_one = rules.enter_on == EnterOn::OneOrSix || rules.helped.contains(self.turn);
        let may_enter = pips == 6 || rules.enter_on == EnterOn::Any || pips == 1 && enters_on_one;
        let is_own = self.standing_on(to).iter().any(|pawn| pawn.0 == self.turn);
        let is_barred = (from + 1..=to).any(|step| self.standing_on(step).len() == 2);
        let jumps =
            (from + 1..to).any(|step| step > self.ring() && !self.standing_on(step).is_empty());
        let mut checks = vec![
            (Obstacle::ThirdSix, pips == 6 && self.sixes == 2),
            (Obstacle::NeedsEntryRoll, from == 0 && !may_enter),
            (
                Obstacle::TooFar,
                to > self.last() && !self.needs_no_exact_roll(from),
            ),
            (Obstacle::Barrier, is_barred),
            (
                Obstacle::OwnPawn,
                is_own && (!rules.barriers || to > self.ring()),
            ),
            (Obstacle::NoJumping, jumps && !rules.jump_in_base),
        ];
        if let Some((color, step)) = self.victim(pips, from) {
            let is_partner = rules.teams && color == partner(self.turn);
            checks.extend([
                (Obstacle::Partner, is_partner),
                (Obstacle::RivalInTheWay, !is_partner && !rules.captures),
                (
                    Obstacle::Shielded,
                    !is_partner && rules.shielded.contains(color),
                ),
                (
                    Obstacle::SafeStart,
                    !is_partner && rules.safe_start && step == 1,
                ),
            ]);
        }
        checks
            .iter()
            .filter(|check| check.1)
            .map(|check| check.0)
            .collect()
    }

    /// Every true reason why the pawn on `from` cannot move. None if it can.
    pub fn obstacles(&self, pips: u8, from: u8) -> Vec<Obstacle> {
        let steps = self.steps(self.turn);
        let mut free = steps.clone();
        free.retain(|&step| self.own_obstacles(pips, step).is_empty());
        if !free.contains(&from) {
            return self.own_obstacles(pips, from);
        }
        let captures = |step: &u8| self.victim(pips, *step).is_some();
        if self.rules.must_capture && free.iter().any(captures) {
            free.retain(captures);
        }
        let has_to_enter = self.rules.must_enter && steps.contains(&0);
        if !free.contains(&from) {
            vec![Obstacle::MustCapture]
        } else if has_to_enter && free.iter().any(|&step| step <= 1) && from > 1 {
            vec![Obstacle::MustEnter]
        } else {
            Vec::new()
        }
    }

    pub fn movable(&self, pips: u8) -> Vec<u8> {
        let mut steps = self.steps(self.turn);
        steps.dedup();
        steps.retain(|&from| self.obstacles(pips, from).is_empty());
        steps
    }

    /// With how many faces another player, beginning a turn, could capture a pawn of `color`.
    pub fn risk(&self, color: Color) -> u8 {
        let captures = |rival: Color, pips: u8| {
            let theirs = Self {
                turn: rival,
                misses: 0,
                sixes: 0,
                ..self.clone()
            };
            let is_hit = |from| {
                theirs
                    .victim(pips, from)
                    .is_some_and(|pawn| pawn.0 == color)
            };
            !self.is_over() && theirs.movable(pips).into_iter().any(is_hit)
        };
        let is_risky = |&pips: &u8| Color::ALL.into_iter().any(|rival| captures(rival, pips));
        (1..=6).filter(is_risky).count() as u8
    }

    pub fn winners(&self) -> Vec<Color> {
        if self.rules.together {
            let all_home = self.pawns.iter().all(|pawn| pawn.1 > self.ring());
            let has_won = |color: &Color| all_home && !self.steps(*color).is_empty();
            return Color::ALL.into_iter().filter(has_won).collect();
        }
        let has_won = |color: &Color| match self.rules.teams {
            true => self.places.contains(color) && self.places.contains(&partner(*color)),
            false => self.places.first() == Some(color),
        };
        Color::ALL.into_iter().filter(has_won).collect()
    }

    fn is_racing(&self, color: Color) -> bool {
        !self.steps(color).is_empty() && !self.places.contains(&color)
    }

    pub fn is_over(&self) -> bool {
        if self.rules.play_on {
            Color::ALL
                .into_iter()
                .filter(|&c| self.is_racing(c))
                .count()
                == 1
        } else {
            !self.winners().is_empty()
        }
    }

    fn put(&mut self, pawn: (Color, u8), step: u8) {
        self.pawns.iter_mut().find(|own| **own == pawn).unwrap().1 = step;
    }

    fn has_only_the_yard(&self) -> bool {
        let steps = self.steps(self.turn);
        let is_packed = |step: u8| (step..=self.last()).all(|ahead| steps.contains(&ahead));
        steps
            .iter()
            .all(|&step| step == 0 || step > self.ring() && is_packed(step))
    }

    /// After a legal move, or a pass.
    pub fn after(&self, pips: u8, from: Option<u8>) -> Self {
        let (rules, mut next) = (&self.rules, self.clone());
        let mut rolls_again = rules.roll_again_on_six && pips == 6;
        if let Some(from) = from {
            if let Some(victim) = self.victim(pips, from) {
                next.put(victim, 0);
                rolls_again |= rules.roll_again_on_capture;
            }
            next.put((self.turn, from), self.landing(pips, from));
            next.misses = 0;
            if next.steps(self.turn)[0] > self.ring() {
                next.places.push(self.turn);
                rolls_again = false;
            }
        } else if !rolls_again && rules.three_tries && self.has_only_the_yard() {
            next.misses += 1;
            rolls_again = next.misses < 3;
        }
        next.sixes = if rules.three_sixes && pips == 6 {
            self.sixes + 1
        } else {
            0
        };
        if !rolls_again || next.sixes == 3 {
            (next.misses, next.sixes) = (0, 0);
            let mut clockwise = (1..=4).map(|seats| Color::ALL[(self.turn as usize + seats) % 4]);
            if !next.is_over() {
                next.turn = clockwise.find(|&color| next.is_racing(color)).unwrap();
            }
        }
        next
    }

    pub fn text(&self) -> String {
        let mut fields = Vec::new();
        for color in Color::ALL {
            fields.push((color.name(), list(&self.steps(color))));
        }
        fields.push(("turn", self.turn.to_string()));
        for (name, count) in [("misses", self.misses), ("sixes", self.sixes)] {
            fields.extend((count > 0).then(|| (name, count.to_string())));
        }
        fields.push(("places", list(&self.places)));
        fields.retain(|(_, value)| !value.is_empty());
        let fields: Vec<String> = fields
            .iter()
            .map(|(name, value)| format!("{name}:{value}"))
            .collect();
        fields.join(" ")
    }
}

fn partner(color: Color) -> Color {
    Color::ALL[(color as usize + 2) % 4]
}

fn list(items: &[impl ToString]) -> String {
    items
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(",")
}
