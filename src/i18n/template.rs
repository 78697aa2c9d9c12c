//! A string of the catalogue, parsed once so that filling in its arguments is quick.

use nqueens_engine::recipe::Order;

use super::{catalogue, figures};

pub struct Template {
    start: &'static str,
    slots: Vec<Placeholder>,
}

struct Placeholder {
    argument: usize,
    /// The forms that the argument chooses between, such as plurals. With `None`, the argument itself is written.
    forms: Option<&'static str>,
    /// The literal text between this slot and the next.
    rest: &'static str,
}

impl Template {
    pub fn parse(text: &'static str) -> Self {
        let names = catalogue::arguments(text);
        let slot = |part: &'static str| {
            let (inside, rest) = part.split_once('}')?;
            let (name, forms) = match inside.split_once('|') {
                Some((name, forms)) => (name, Some(forms)),
                None => (inside, None),
            };
            Some(Placeholder { argument: names.binary_search(&name).ok()?, forms, rest })
        };
        let mut parts = text.split('{');
        Self { start: parts.next().unwrap_or_default(), slots: parts.filter_map(slot).collect() }
    }

    pub fn fill(&self, args: &[Arg]) -> String {
        let mut text = self.start.to_owned();
        for slot in &self.slots {
            match (args[slot.argument], slot.forms) {
                (Arg::Text(value), _) => text += value,
                (Arg::Count(count), None) => text += &figures::grouped(count),
                (Arg::Count(count), Some(forms)) => text += figures::plural_form(count, forms),
                (Arg::Order(order), forms) => {
                    text += forms.and_then(|forms| forms.split('|').nth(order as usize)).unwrap_or_default()
                }
            }
            text += slot.rest;
        }
        text
    }
}

/// What fills a slot.
#[derive(Clone, Copy)]
pub enum Arg<'a> {
    Count(u64),
    Text(&'a str),
    /// Picks the first form for a search by rows, and the second for one by columns.
    Order(Order),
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

impl ToArg for Order {
    fn to_arg(&self) -> Arg<'_> {
        Arg::Order(*self)
    }
}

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
