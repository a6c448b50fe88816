//! Sorts the line breaks into the save's own, those added at a space, and those inside a word.

use super::{Restored, Word, joined, spaced};
use crate::error::{Detail, Result, error, quoted};
use crate::game::lines::Line;
use crate::rules::Color;

const BROKEN_NAME: &str = "may be the rest of a name: join it to its seat's line, or remove it";

/// The words of a save, by the line that they were written on. Each part begins with its keyword.
pub(super) struct Parts<'a> {
    rules: &'a [Word<'a>],
    seats: &'a [Word<'a>],
    start: &'a [Word<'a>],
    key: &'a [Word<'a>],
    count: &'a [Word<'a>],
    rolls: &'a [Word<'a>],
    cursor: &'a [Word<'a>],
    /// Whether the save's own line breaks were turned into spaces.
    is_run_together: bool,
    /// The longest line of the key, in bytes. A program that cuts words cuts the key at its width.
    cut_width: usize,
    /// The longest line that could have been broken at a space, but was not. In characters.
    wrap_width: usize,
    /// Whether some line but the last ends well before that width.
    is_ragged: bool,
    /// The quote marks on a line that continues a broken one, as the key shows them.
    continuation_marks: &'a str,
}

impl<'a> Parts<'a> {
    pub fn find(words: &'a [Word<'a>], key: usize) -> Option<Self> {
        let (head, tail) = words.split_at(key);
        let start_at = head.iter().rposition(|word| word.is("start"))?;
        let (head, start) = head.split_at(start_at);
        let first_seat = head.iter().position(|word| word.is("seat"));
        let (rules, seats) = head.split_at(first_seat.unwrap_or(head.len()));
        let (key, tail) = tail.split_at(tail.iter().position(|word| word.is("rolls"))?);
        let (count, tail) = tail.split_at_checked(2)?;
        let (rolls, cursor) = tail.split_at(tail.len().checked_sub(2)?);
        let lines = || words.chunk_by(Word::shares_line);
        let with_spaces = lines().filter(|line| line.len() > 1);
        let wrap_width = with_spaces
            .map(|line| line[0].line.text.chars().count())
            .max()?;
        let is_short = |line: &[Word]| line[0].line.text.len() + 4 < wrap_width;
        let key_end = key.last()?;
        let is_run_together = count[0].shares_line(key_end) || count[1].shares_line(&tail[0]);
        let shows_marks = is_run_together || !key_end.shares_line(&key[0]);
        (!rules.is_empty()).then_some(Self {
            rules,
            seats,
            start,
            key,
            count,
            rolls,
            cursor,
            is_run_together,
            cut_width: key.iter().map(|word| word.line.text.len()).max()?,
            wrap_width,
            is_ragged: lines().rev().skip(1).any(is_short),
            continuation_marks: if shows_marks {
                quote_marks(key_end.line)
            } else {
                ""
            },
        })
    }

    pub fn lines(&self) -> Result<Vec<Restored>> {
        let mut lines = vec![joined(self.rules, |left, right| {
            !left.is("rules") && self.may_be_cut(left, right)
        })];
        let mut rest = self.seats;
        while !rest.is_empty() {
            let next = (1..rest.len()).find(|&at| self.begins_seat(&rest[at - 1], &rest[at..]));
            let (seat, later) = rest.split_at(next.unwrap_or(rest.len()));
            self.check_name(seat)?;
            lines.push(spaced(seat));
            rest = later;
        }
        lines.push(joined(self.start, |left, right| {
            let are_two_fields = left.text.contains(':') && right.text.contains(':');
            !left.is("start") && !are_two_fields && self.may_be_cut(left, right)
        }));
        lines.push(joined(self.key, |left, _| !left.is("key")));
        lines.push(spaced(self.count));
        let is_cut = |left: &Word, right: &Word| {
            let is_rest_of_roll = |c: char| matches!(c, '0'..='9' | '/' | 't' | 'T');
            right.text.starts_with(is_rest_of_roll) && self.may_be_cut(left, right)
        };
        let rounds = self.rolls.chunk_by(|a, b| a.shares_line(b) || is_cut(a, b));
        lines.extend(rounds.map(|round| joined(round, is_cut)));
        lines.push(spaced(self.cursor));
        Ok(lines)
    }

    fn begins_seat(&self, previous: &Word, words: &[Word]) -> bool {
        matches!(words, [seat, color, _, ..] if seat.is("seat")
            && color.text.parse::<Color>().is_ok()
            && (self.is_run_together || !seat.shares_line(previous)))
    }

    /// Whether the line break between two words may have fallen inside one: the line is full, or
    /// ends in a mark after which programs like to break.
    fn may_be_cut(&self, left: &Word, right: &Word) -> bool {
        let next_letter = right.text.chars().next().map_or(0, char::len_utf8);
        // One more for a space that began the line and was trimmed.
        let is_full = 1 + left.line.text.len() + next_letter > self.cut_width;
        // In a ragged paragraph, only a word that could not have a line of its own is cut.
        let is_long = 2 * (left.text.len() + right.text.len()) > self.wrap_width;
        let keeps_whole = self.is_run_together && self.is_ragged && !is_long;
        is_full && !keeps_whole || left.text.ends_with(['-', '/', ',', ':', '+'])
    }

    /// A name has no syntax to check, so a line break in one is read as a space only if it cannot
    /// have been anything else.
    fn check_name(&self, seat: &[Word]) -> Result<()> {
        const NAME: usize = 3;
        let key_end = &self.key[self.key.len() - 1];
        for (at, left) in seat.iter().enumerate().skip(NAME - 1) {
            let Some(next_line) = left.next_line else {
                continue;
            };
            let had_room = |text: &str| left.line.text.len() + 1 + text.len() <= self.wrap_width;
            // A ">" after the break may be a quote mark or a part of the name.
            let usual_marks = if key_end.line.number == next_line.number {
                quote_marks(left.line)
            } else {
                self.continuation_marks
            };
            let is_marked_as_usual = quote_marks(next_line) == usual_marks;
            let is_certain = match seat.get(at + 1) {
                Some(right) => {
                    (self.is_run_together || !had_room(right.text))
                        && is_marked_as_usual
                        && (at < NAME || !self.may_be_cut(left, right))
                }
                None if next_line.unquoted().is_empty() => had_room(next_line.text),
                None => is_marked_as_usual || !self.is_run_together,
            };
            if !is_certain {
                let rest = quoted(next_line.text);
                let error = error!(DamagedSave, "{rest} {BROKEN_NAME}");
                return Err(error.with(Detail::BrokenName).at_line(next_line.number));
            }
        }
        Ok(())
    }
}

fn quote_marks<'a>(line: &Line<'a>) -> &'a str {
    line.text.strip_suffix(line.unquoted()).unwrap_or_default()
}
