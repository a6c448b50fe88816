//! Where the pawns stand, whose turn it is, and how a roll changes both.

use super::steps::{self, BASE, START, TRACK, YARD, bit, seen_by};
use super::{Color, Die, Rules};
use crate::error::{Result, refuse};

const TRIES: u8 = 3;

/// The board between two rolls, with the rules in force. It is always one that they can hold.
///
/// A pawn's place is its *step*, counted for its own colour: 0 is the yard, 1 the start, 40 the
/// last track square and 41 to 44 the base.
///
/// ```
/// use chinczyk::{Color, Die, Position, Rules};
///
/// let position = Position::parse("red:0,0,0,17 blue:0,0,0,1 turn:red", Rules::STANDARD)?;
/// let four = Die::new(4)?;
/// let capture = position.moves(four).next().unwrap();
/// assert_eq!((capture.to, capture.captures), (21, Some(Color::Blue)));
/// let after = position.play(four, capture.from)?;
/// assert_eq!(after.to_string(), "red:0,0,0,21 blue:0,0,0,0 turn:blue");
/// # Ok::<(), chinczyk::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// For each colour, the steps of its pawns on the track and in the base.
    pub(super) out: [u64; 4],
    /// For each colour, how many pawns wait in the yard.
    pub(super) waiting: [u8; 4],
    pub(super) rules: Rules,
    /// A bit for each colour in the game.
    players: u8,
    /// A bit for each player who has not finished.
    racing: u8,
    pub(super) turn: Color,
    pub(super) misses: u8,
    places: [Color; 4],
    finishers: u8,
    over: bool,
}

impl Position {
    /// The opening position. Fails on invalid rules, on anything but two to four different
    /// colours, and if `first` does not play.
    pub fn new(rules: Rules, players: &[Color], first: Color) -> Result<Self> {
        rules.check()?;
        let mut position = Self {
            out: [0; 4],
            waiting: [0; 4],
            rules,
            players: 0,
            racing: 0,
            turn: first,
            misses: 0,
            places: [Color::Red; 4],
            finishers: 0,
            over: false,
        };
        for &color in players {
            if position.plays(color) {
                refuse!(InvalidPlayers, "{color} is listed twice");
            }
            position.players |= 1 << color.index();
            position.out[color.index()] = u64::from(rules.head_start) << START;
            position.waiting[color.index()] = rules.pawns - u8::from(rules.head_start);
        }
        if players.len() < 2 {
            refuse!(InvalidPlayers, "a game needs at least two players");
        }
        if !position.plays(first) {
            refuse!(InvalidPlayers, "{first} is to roll but does not play");
        }
        position.racing = position.players;
        Ok(position)
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The colours in the game, in playing order.
    pub fn players(&self) -> impl Iterator<Item = Color> + use<> {
        steps::each(self.players.into()).map(|index| Color::Red.after(index.into()))
    }

    /// Who rolls next, or who moved last once the game is over.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The steps of a colour's pawns, ascending. Empty for a colour that does not play.
    pub fn pawns(&self, color: Color) -> impl Iterator<Item = u8> + use<> {
        std::iter::repeat_n(YARD, self.waiting(color).into()).chain(steps::each(self.out(color)))
    }

    /// The finishers, in order.
    #[inline]
    pub fn places(&self) -> &[Color] {
        &self.places[..self.finishers.into()]
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The rolls left in this turn, the next one included, while the three-tries rule applies.
    #[inline]
    pub fn tries_left(&self) -> Option<u8> {
        if !self.rules.three_tries || self.over {
            return None;
        }
        let own = self.out(self.turn);
        let can_advance = own & TRACK != 0 || own << 1 & BASE & !own != 0;
        (!can_advance).then(|| TRIES - self.misses)
    }

    pub(crate) fn plays(&self, color: Color) -> bool {
        self.players >> color.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn is_racing(&self, color: Color) -> bool {
        self.racing >> color.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn racer_count(&self) -> usize {
        self.racing.count_ones() as usize
    }

    #[inline]
    pub(crate) fn out(&self, color: Color) -> u64 {
        self.out[color.index()]
    }

    #[inline]
    pub(crate) fn waiting(&self, color: Color) -> u8 {
        self.waiting[color.index()]
    }

    #[inline]
    pub(crate) fn misses(&self) -> u8 {
        self.misses
    }

    /// Spends a roll on a move, or on a pass, that is known to be legal.
    #[inline]
    pub(crate) fn spend(&mut self, die: Die, from: Option<u8>) {
        match from {
            Some(from) => self.advance(die, from),
            None => self.miss(die),
        }
    }

    #[inline]
    pub(crate) fn after(&self, die: Die, from: Option<u8>) -> Self {
        let mut after = *self;
        after.spend(die, from);
        after
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn advance(&mut self, die: Die, from: u8) {
        let mover = self.turn;
        let landing = bit(super::moves::destination(from, die));
        for seats in 1..4 {
            let rival = mover.after(seats);
            let hit = self.out(rival) & seen_by(rival, mover, landing);
            if hit != 0 {
                self.out[rival.index()] ^= hit;
                self.waiting[rival.index()] += 1;
            }
        }
        self.out[mover.index()] = self.out(mover) & !bit(from) | landing;
        self.waiting[mover.index()] -= u8::from(from == YARD);
        self.misses = 0;
        if self.is_home(mover) {
            self.finish(mover);
            if !self.over {
                self.end_turn();
            }
        } else if !self.earns_another_roll(die) {
            self.end_turn();
        }
    }

    #[inline]
    fn miss(&mut self, die: Die) {
        if self.earns_another_roll(die) {
            return;
        }
        if self.tries_left().is_some_and(|tries| tries > 1) {
            self.misses += 1;
        } else {
            self.end_turn();
        }
    }

    #[inline]
    pub(super) fn is_home(&self, color: Color) -> bool {
        self.out(color) & TRACK | u64::from(self.waiting(color)) == 0
    }

    pub(super) fn finish(&mut self, color: Color) {
        self.places[usize::from(self.finishers)] = color;
        self.finishers += 1;
        self.racing &= !(1 << color.index());
        self.over = !self.rules.play_on || self.racer_count() == 1;
    }

    pub(super) fn can_have_missed(&self, misses: u8) -> bool {
        misses == 0 || self.tries_left().is_some_and(|tries| misses < tries)
    }

    #[inline]
    fn earns_another_roll(&self, die: Die) -> bool {
        self.rules.roll_again_on_six && die.pips() == 6
    }

    #[inline]
    fn end_turn(&mut self) {
        let twice_round = self.racing | self.racing << 4;
        let skipped = (twice_round >> (self.turn.index() + 1)).trailing_zeros();
        self.turn = self.turn.after(1 + skipped as usize);
        self.misses = 0;
    }
}
