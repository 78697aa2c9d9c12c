//! A string of the catalogue, taken apart once so that filling it in is quick.

use super::{Arg, catalogue, figures};

pub struct Template {
    start: String,
    slots: Vec<Slot>,
}

struct Slot {
    argument: usize,
    /// The plural forms to choose from, if the number itself is not wanted.
    forms: String,
    /// The text up to the next slot.
    rest: String,
}

impl Template {
    pub fn parse(text: &str) -> Self {
        let (names, mut parts) = (catalogue::arguments(text), text.split('{'));
        let slot = |part: &str| {
            let (slot, rest) = part.split_once('}')?;
            let (name, forms) = slot.split_once('|').unwrap_or((slot, ""));
            Some(Slot { argument: names.binary_search(&name).ok()?, forms: forms.into(), rest: rest.into() })
        };
        Self { start: parts.next().unwrap_or_default().into(), slots: parts.filter_map(slot).collect() }
    }

    pub fn fill(&self, args: &[Arg]) -> String {
        let mut text = self.start.clone();
        for Slot { argument, forms, rest } in &self.slots {
            match args.get(*argument) {
                Some(Arg::Text(value)) => text += value,
                Some(&Arg::Count(count)) if forms.is_empty() => text += &figures::grouped(count),
                Some(&Arg::Count(count)) => text += figures::plural_form(count, forms),
                None => {}
            }
            text += rest;
        }
        text
    }
}
