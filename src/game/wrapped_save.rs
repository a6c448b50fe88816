//! Puts a save back into its lines after it was quoted, wrapped or run together. It only moves
//! white space and drops what stands around the save: `save.rs` reads and checks the result.

use super::lines::{Line, words};
use super::save::TITLE;
use crate::error::{Detail, Error, ErrorCode, Result, quoted};
use crate::rules::{Color, whole_number};

/// The title without its spaces: as written, as spell checkers and Windows-1250 leave it.
const TITLES: [&str; 5] = [
    "chinczyksave",
    "chińczyksave",
    "chiŃczyksave",
    "chin\u{301}czyksave",
    "chi\u{fffd}czyksave",
];

/// A line of the save, with the number of the line on which it begins.
pub(super) struct Mended(usize, String);

impl Mended {
    pub fn line(&self) -> Line<'_> {
        Line {
            number: self.0,
            text: &self.1,
        }
    }
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: &'a Line<'a>,
    next_line: Option<&'a Line<'a>>,
}

impl Word<'_> {
    fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    fn shares_line(&self, other: &Word) -> bool {
        self.line.number == other.line.number
    }
}

/// The lines of the first save among `lines`, if there is one.
pub(super) fn mend(lines: &[Line]) -> Option<Result<Vec<Mended>>> {
    let mut all = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let next_line = lines.get(at + 1);
        all.extend(words(line.unquoted()).map(|text| Word {
            text,
            line,
            next_line,
        }));
    }
    let mut versions = (0..all.len()).filter(|&at| ends_title(&all[..=at]));
    // A message may also speak of "chinczyk save 1".
    let opens_save = |&at: &usize| all.get(at + 1).is_some_and(|next| next.is("rules"));
    let at = versions
        .clone()
        .find(opens_save)
        .or_else(|| versions.next())?;
    let title = Mended(all[at].line.number, format!("{TITLE} {}", all[at].text));
    let body = body(&all[at + 1..]);
    Some(body.map(|body| [title].into_iter().chain(body).collect()))
}

fn ends_title(words: &[Word]) -> bool {
    let [before @ .., version] = words else {
        return false;
    };
    whole_number::<u32>(version.text).is_some() && {
        // Three words, because a line may end in the middle of one.
        let last = &before[before.len().saturating_sub(3)..];
        let joined: String = last.iter().map(|word| word.text).collect();
        let joined = joined.to_ascii_lowercase();
        TITLES.iter().any(|title| joined.ends_with(title))
    }
}

fn body(words: &[Word]) -> Result<Vec<Mended>> {
    // A name may hold any keyword but is too short for a key, so all else is found from there.
    let key = (0..words.len()).find(|&at| begins_key(&words[at..]));
    let Some(end) = (key.unwrap_or(0)..words.len()).find(|&at| is_end(words, at)) else {
        return Ok(as_they_stand(words));
    };
    let mut lines = match key.and_then(|key| Parts::find(&words[..end], key)) {
        Some(parts) => parts.lines()?,
        None => as_they_stand(&words[..end]),
    };
    lines.push(Mended(words[end].line.number, "end".to_owned()));
    Ok(lines)
}

fn begins_key(words: &[Word]) -> bool {
    let following = words[1..].iter().flat_map(|word| word.text.bytes());
    words[0].is("key") && following.take(24).filter(u8::is_ascii_hexdigit).count() == 24
}

/// Whether this is the end mark, maybe with a closing quotation mark, and not a sentence.
fn is_end(words: &[Word], at: usize) -> bool {
    let is_wordy = |text: &str| text.starts_with(|c: char| c.is_ascii_alphanumeric());
    let ([.., cursor, number], [word, after @ ..]) = words.split_at(at) else {
        return false;
    };
    let Some((end, closing)) = word.text.split_at_checked("end".len()) else {
        return false;
    };
    let goes_on = |next: &Word| next.shares_line(word) && is_wordy(next.text);
    let is_sentence =
        closing.is_empty() && !word.shares_line(number) && after.first().is_some_and(goes_on);
    cursor.is("cursor") && end.eq_ignore_ascii_case("end") && !is_wordy(closing) && !is_sentence
}

fn spaced(words: &[Word]) -> Mended {
    joined(words, |_, _| false)
}

/// One line of `words`, of which there are some. `is_cut` says which line breaks fell in a word.
fn joined(words: &[Word], is_cut: impl Fn(&Word, &Word) -> bool) -> Mended {
    let mut text = words[0].text.to_owned();
    for (left, right) in words.iter().zip(&words[1..]) {
        if left.shares_line(right) || !is_cut(left, right) {
            text.push(' ');
        }
        text += right.text;
    }
    Mended(words[0].line.number, text)
}

fn as_they_stand(words: &[Word]) -> Vec<Mended> {
    words.chunk_by(Word::shares_line).map(spaced).collect()
}

/// The words of a save, by the line that they were written on. Each part begins with its keyword.
struct Parts<'a> {
    rules: &'a [Word<'a>],
    seats: &'a [Word<'a>],
    start: &'a [Word<'a>],
    key: &'a [Word<'a>],
    count: &'a [Word<'a>],
    rolls: &'a [Word<'a>],
    cursor: &'a [Word<'a>],
    /// Whether the save's own line breaks were turned into spaces.
    is_run_together: bool,
    /// A program that cuts words has cut the key too, and so shows its width. In bytes.
    cut_width: usize,
    /// The longest line that could have been broken at a space, but was not. In characters.
    wrap_width: usize,
}

impl<'a> Parts<'a> {
    fn find(words: &'a [Word<'a>], key: usize) -> Option<Self> {
        let (head, tail) = words.split_at(key);
        let start_at = head.iter().rposition(|word| word.is("start"))?;
        let (head, start) = head.split_at(start_at);
        let first_seat = head.iter().position(|word| word.is("seat"));
        let (rules, seats) = head.split_at(first_seat.unwrap_or(head.len()));
        let (key, tail) = tail.split_at(tail.iter().position(|word| word.is("rolls"))?);
        let (count, tail) = tail.split_at_checked(2)?;
        let (rolls, cursor) = tail.split_at(tail.len().checked_sub(2)?);
        let with_spaces = words
            .chunk_by(Word::shares_line)
            .filter(|line| line.len() > 1);
        (!rules.is_empty()).then_some(Self {
            rules,
            seats,
            start,
            key,
            count,
            rolls,
            cursor,
            is_run_together: count[0].shares_line(key.last()?) || count[1].shares_line(&tail[0]),
            cut_width: key.iter().map(|word| word.line.text.len()).max()?,
            wrap_width: with_spaces
                .map(|line| line[0].line.text.chars().count())
                .max()?,
        })
    }

    fn lines(&self) -> Result<Vec<Mended>> {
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
        is_full || left.text.ends_with(['-', '/', ',', ':', '+'])
    }

    /// What stands before the rest of a broken line. The key shows it, if that was broken too.
    fn marks_after_a_break(&self) -> &str {
        let last = &self.key[self.key.len() - 1];
        let is_broken = self.is_run_together || !last.shares_line(&self.key[0]);
        if is_broken {
            quote_marks(last.line)
        } else {
            ""
        }
    }

    /// Nothing checks a name, so a line break in one is a space only if it can be nothing else.
    fn check_name(&self, seat: &[Word]) -> Result<()> {
        const NAME: usize = 3;
        for (at, left) in seat.iter().enumerate().skip(NAME - 1) {
            let Some(next_line) = left.next_line else {
                continue;
            };
            let had_room = |text: &str| left.line.text.len() + 1 + text.len() <= self.wrap_width;
            // A ">" at the break may be the name's own.
            let is_certain = match seat.get(at + 1) {
                Some(right) if left.shares_line(right) => true,
                Some(right) => {
                    !had_room(right.text)
                        && quote_marks(next_line) == self.marks_after_a_break()
                        && (at < NAME || !self.may_be_cut(left, right))
                }
                None => !next_line.unquoted().is_empty() || had_room(next_line.text),
            };
            if !is_certain {
                return Err(broken_name(next_line));
            }
        }
        Ok(())
    }
}

fn quote_marks<'a>(line: &Line<'a>) -> &'a str {
    line.text.strip_suffix(line.unquoted()).unwrap_or_default()
}

fn broken_name(line: &Line) -> Error {
    let message = format!(
        "{} may be the rest of a name: join it to its seat's line, or remove it",
        quoted(line.text)
    );
    let error = Error::new(ErrorCode::DamagedSave, message);
    error.with(Detail::BrokenName).at_line(line.number)
}
