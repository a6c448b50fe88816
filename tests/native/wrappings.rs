//! What e-mail, chats and editors do to a text.

use proptest::prelude::*;
use proptest::sample::Index;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

pub fn quote(text: &str) -> String {
    each_line(text, |line| format!("> {line}"))
}

fn interleave(text: &str, every: usize, gap: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let pieces: Vec<String> = characters.chunks(every).map(String::from_iter).collect();
    pieces.join(gap)
}

/// Breaks each line after `width` characters, wherever that falls.
pub fn cut(text: &str, width: usize) -> String {
    each_line(text, |line| interleave(line, width, "\n"))
}

/// Breaks lines at spaces. A word that is longer than a line is cut, or left to stick out.
pub fn wrap(text: &str, width: usize, cuts_long_words: bool) -> String {
    let wrapped = each_line(text, |line| {
        let mut lines: Vec<String> = Vec::new();
        for word in line.split(' ') {
            match lines.last_mut() {
                Some(last) if last.chars().count() + word.chars().count() < width => {
                    *last += &format!(" {word}");
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines.join("\n")
    });
    if cuts_long_words {
        cut(&wrapped, width)
    } else {
        wrapped
    }
}

pub fn save_forms(save: &str) -> Vec<String> {
    let bare = save.trim_end();
    let in_chat = format!("[25.12.2026, 09:10] Aleksandra K.: {save}");
    let one_line = save.replace('\n', " ");
    let mut forms = vec![
        format!("Ala wrote:\n{}>\nThanks!", quote(save)),
        quote(&quote(save)).replace('\n', "\r\n"),
        each_line(save, |line| format!(">>{line}")),
        quote(save).replacen("> ", "", 1),
        format!("25.12.2026, 09:10 - Ala: \u{200e}{save}"),
        format!("Here is my chinczyk save 1 more time: {save}"),
        format!("\"{bare}\""),
        format!("Zobacz: „{bare}”, dobrze?"),
        format!("```{bare}```"),
        format!("```text\n{save}```"),
        format!("`{one_line}` and so on"),
        save.replacen("chinczyk", "Chińczyk", 1),
        save.replacen("chinczyk", "CHIŃCZYK", 1),
        save.replacen("chinczyk", "Chin\u{301}czyk", 1),
        quote(&wrap(&one_line, 72, false)),
        one_line,
    ];
    for width in [44, 60, 64, 66, 70, 72, 76, 78, 80] {
        forms.extend([
            wrap(save, width, false),
            wrap(save, width, true),
            cut(&in_chat, width),
            cut(&quote(save), width),
            quote(&cut(save, width)),
            wrap(&quote(save), width, true),
        ]);
    }
    forms.push(in_chat);
    forms
}

pub fn link_forms(link: &str) -> Vec<String> {
    let address = format!("https://example.org/chinczyk/?from=chat#game={link}");
    let encoded: String = address.bytes().map(|byte| format!("%{byte:02X}")).collect();
    vec![
        format!("#game={link}"),
        format!("25.12.2026 09:10 {link} Ala"),
        format!("Zagraj: <{address}>. Pa!"),
        cut(link, 40),
        quote(&cut(&address, 41)),
        interleave(&address, 7, " "),
        interleave(link, 1, "\u{200b}"),
        interleave(link, 20, "\u{ad}\u{200c}\u{200d}\u{2060}\u{feff}"),
        interleave(link, 30, "%20%0D%0A%E2%80%8B"),
        address.replace("game=", "game%3D"),
        format!(
            "https://example.org/out?to={}&x=1",
            address.replace('#', "%2523")
        ),
        cut(&encoded, 70),
        address,
    ]
}

/// One of the forms of a save, or of a link.
#[derive(Clone, Debug)]
pub struct Form(fn(&str) -> Vec<String>, Index);

impl Form {
    pub fn of(&self, text: &str) -> String {
        self.1.get(&self.0(text)).clone()
    }
}

pub fn any_save_form() -> impl Strategy<Value = Form> {
    any::<Index>().prop_map(|index| Form(save_forms, index))
}

pub fn any_link_form() -> impl Strategy<Value = Form> {
    any::<Index>().prop_map(|index| Form(link_forms, index))
}
