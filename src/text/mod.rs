//! Every string that a user reads. `locales/en.txt` holds them, and explains its format.

/// The string with this key: `t!(play)`, `t!(of_total, total = 92)`.
macro_rules! t {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::keys::$key { $($name: $crate::text::ToArg::to_arg(&$value)),* }.text()
    };
}

mod figures;

pub use figures::{about, compact, duration, file_size, grouped};

#[allow(non_camel_case_types)]
pub mod keys {
    use super::{Arg, render};
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

thread_local! {
    static TEMPLATES: Vec<&'static str> = include_str!(concat!(env!("OUT_DIR"), "/en.txt")).lines().collect();
}

#[derive(Clone, Copy)]
pub enum Arg<'a> {
    Count(u64),
    Text(&'a str),
}

pub trait ToArg {
    fn to_arg(&self) -> Arg<'_>;
}

macro_rules! counts {
    ($($type:ty),*) => {$(
        impl ToArg for $type {
            fn to_arg(&self) -> Arg<'_> {
                Arg::Count(*self as u64)
            }
        }
    )*};
}
counts!(u8, u32, u64, usize);

impl ToArg for str {
    fn to_arg(&self) -> Arg<'_> {
        Arg::Text(self)
    }
}

impl ToArg for String {
    fn to_arg(&self) -> Arg<'_> {
        Arg::Text(self)
    }
}

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg<'_> {
        T::to_arg(self)
    }
}

#[inline(never)]
fn render(id: usize, args: &[Arg]) -> String {
    let mut parts = TEMPLATES.with(|templates| templates[id]).split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
        let (place, forms) = slot.split_once('|').unwrap_or((slot, ""));
        match place.parse().ok().and_then(|place: usize| args.get(place)) {
            Some(Arg::Text(value)) => text += value,
            Some(&Arg::Count(count)) if forms.is_empty() => text += &grouped(count),
            Some(&Arg::Count(count)) => text += figures::plural_form(count, forms),
            None => {}
        }
        text += rest;
    }
    text
}

/// Something a user typed, cut to a length that fits a message.
pub fn excerpt(typed: &str) -> String {
    const LIMIT: usize = 32;
    let typed = typed.trim();
    typed.chars().take(LIMIT).chain(typed.chars().nth(LIMIT).map(|_| '…')).collect()
}

/// The items of a list within a sentence.
pub fn list(items: &[String]) -> String {
    items.join(&t!(list_separator, space = " "))
}

/// Sentences, one after another.
pub fn sentences(items: &[String]) -> String {
    items.join(&t!(sentence_separator, space = " "))
}

/// A string that may begin with a name such as `row 4`, as the start of a sentence. Chess names
/// keep their case.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    let is_word = !text.split(' ').next().unwrap_or_default().contains(|c: char| c.is_ascii_digit());
    if let Some(first) = text.get_mut(..1).filter(|_| is_word) {
        first.make_ascii_uppercase();
    }
    text
}
