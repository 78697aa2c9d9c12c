//! Every string that a user reads. `locales/` holds them, and `en.txt` explains the format.

use std::cell::RefCell;

/// The string with this key: `t!(play)`, `t!(of_total, total = 92)`.
macro_rules! t {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::keys::$key { $($name: $crate::text::ToArg::to_arg(&$value)),* }.text()
    };
}

mod catalogue;
mod figures;
mod template;

pub use figures::{about, compact, duration, file_size, grouped};
use template::Template;

#[allow(non_camel_case_types)]
pub mod keys {
    use super::{Arg, render};
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

thread_local! {
    static TEMPLATES: RefCell<Vec<Template>> = const { RefCell::new(Vec::new()) };
}

/// Takes the text of a file in `locales/`.
pub fn set_language(source: &str) {
    TEMPLATES.set(catalogue::entries(source).map(|(_, text)| Template::parse(text)).collect());
    figures::follow_locale();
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
    TEMPLATES.with_borrow(|templates| templates[id].fill(args))
}

/// Something a user typed, cut to a length that fits a message.
pub fn excerpt(typed: &str) -> String {
    const LIMIT: usize = 32;
    let typed = typed.trim();
    typed.chars().take(LIMIT).chain(typed.chars().nth(LIMIT).map(|_| '…')).collect()
}

/// The items of a list within a sentence.
pub fn list(items: &[String]) -> String {
    items.iter().cloned().reduce(|first, second| t!(list_of, first = first, second = second)).unwrap_or_default()
}

/// Sentences, one after another.
pub fn sentences(items: &[String]) -> String {
    items.iter().cloned().reduce(|first, second| t!(sentence_after, first = first, second = second)).unwrap_or_default()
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
