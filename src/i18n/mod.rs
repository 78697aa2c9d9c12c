//! Every string that a user reads. `locales/` holds them, and `en.txt` explains the format.

/// The string with this key: `t!(play)`, `t!(of_total, total = 92)`. An effect that uses it runs again
/// when the language changes.
macro_rules! t {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::keys::$key { $($name: $crate::i18n::ToArg::to_arg(&$value)),* }.message().text()
    };
}

/// Like `t!`, but gives a signal for a view. It follows the language, and any signal that its arguments read.
macro_rules! label {
    ($key:ident) => {
        $crate::i18n::keys::$key {}.message().label()
    };
    ($($key_and_arguments:tt)*) => {
        leptos::prelude::Signal::derive(move || t!($($key_and_arguments)*))
    };
}

mod catalogue;
mod figures;
mod language;
pub mod names;
pub mod number;
mod template;

pub use figures::{about, compact, duration, file_size, grouped, to_a_tenth};
pub use keys::LANGUAGES;
pub use language::{Language, set_language, track_language};
pub use template::ToArg;

#[allow(non_camel_case_types)]
pub mod keys {
    use super::language::{Language, Message};
    use super::template::Arg;
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// Something a user typed, cut to a length that fits a message.
pub fn excerpt(typed: &str) -> String {
    const LIMIT: usize = 32;
    let typed = typed.trim();
    match typed.char_indices().nth(LIMIT) {
        Some((end, _)) => format!("{}…", &typed[..end]),
        None => typed.to_owned(),
    }
}

/// The rough width of a text, in Latin letters. A Chinese or Korean character counts as two.
pub fn width(text: &str) -> usize {
    text.chars().map(|c| if c > '\u{2fff}' { 2 } else { 1 }).sum()
}

/// Joins items into a list within a sentence, with the language's own punctuation.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| t!(list_of, first = first, second = second)).unwrap_or_default()
}

/// Joins sentences, with the language's own spacing.
pub fn sentences(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|first, second| t!(sentence_after, first = first, second = second)).unwrap_or_default()
}

/// Capitalises a string that starts a sentence, such as `row 4 is full`. A chess name such as `b4` keeps its case.
pub fn capitalised(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let is_chess_name = first_word.contains(|c: char| c.is_ascii_digit());
    let mut text = text.to_owned();
    let start = usize::from(text.starts_with('*'));
    if !is_chess_name && let Some(first_letter) = text.get_mut(start..=start) {
        first_letter.make_ascii_uppercase();
    }
    text
}
