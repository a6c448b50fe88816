//! Restores the lines of a save that was quoted, wrapped or run together. It only moves
//! white space and drops what stands around the save: `save.rs` reads and checks the result.

mod parts;

use parts::Parts;

use super::lines::{Line, words};
use super::{Game, save::TITLE};
use crate::error::Result;
use crate::rules::whole_number;

/// The title without spaces: as written, as spell checkers correct it, and as Windows-1250 garbles it.
const TITLES: [&str; 5] = [
    "chinczyksave",
    "chińczyksave",
    "chiŃczyksave",
    "chin\u{301}czyksave",
    "chi\u{fffd}czyksave",
];

/// A line of the save, with the number of the line on which it begins.
struct Restored(usize, String);

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: &'a Line<'a>,
    /// Set only for the last word of a line.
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

/// Reads the first save among `lines`, if there is one.
pub(super) fn read(lines: &[Line]) -> Option<Result<Game>> {
    let mut all = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let mut rest = words(line.unquoted()).peekable();
        while let Some(text) = rest.next() {
            let next_line = lines.get(at + 1).filter(|_| rest.peek().is_none());
            all.push(Word {
                text,
                line,
                next_line,
            });
        }
    }
    let mut versions = (0..all.len()).filter(|&at| ends_title(&all[..=at]));
    // A message may also speak of "chinczyk save 1".
    let opens_save = |&at: &usize| all.get(at + 1).is_some_and(|next| next.is("rules"));
    let at = versions
        .clone()
        .find(opens_save)
        .or_else(|| versions.next())?;
    let title = Restored(all[at].line.number, format!("{TITLE} {}", all[at].text));
    Some(body(&all[at + 1..]).and_then(|body| {
        let restored = [&title].into_iter().chain(&body);
        let lines = restored.map(|&Restored(number, ref text)| Line { number, text });
        Game::read_lines(&lines.collect::<Vec<_>>())
    }))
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

fn body(words: &[Word]) -> Result<Vec<Restored>> {
    // A name may hold any keyword, but is too short to hold a key. So the key is found first.
    let key = (0..words.len()).find(|&at| begins_key(&words[at..]));
    let Some(end) = (key.unwrap_or(0)..words.len()).find(|&at| is_end(words, at)) else {
        return Ok(lines_as_written(words));
    };
    let mut lines = match key.and_then(|key| Parts::find(&words[..end], key)) {
        Some(parts) => parts.lines()?,
        None => lines_as_written(&words[..end]),
    };
    lines.push(Restored(words[end].line.number, "end".to_owned()));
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

fn spaced(words: &[Word]) -> Restored {
    joined(words, |_, _| false)
}

/// One line of `words`, of which there are some. `is_cut` says which line breaks fell in a word.
fn joined(words: &[Word], is_cut: impl Fn(&Word, &Word) -> bool) -> Restored {
    let mut text = words[0].text.to_owned();
    for (left, right) in words.iter().zip(&words[1..]) {
        if left.shares_line(right) || !is_cut(left, right) {
            text.push(' ');
        }
        text += right.text;
    }
    Restored(words[0].line.number, text)
}

fn lines_as_written(words: &[Word]) -> Vec<Restored> {
    words.chunk_by(Word::shares_line).map(spaced).collect()
}
