//! Steps with their sentences, as a table in a file. `docs/links.md` describes both forms.

use leptos::prelude::*;
use nqueens_engine::Event;
use nqueens_player::Snapshot;

use crate::views::watch::Inspector;
use crate::widgets::Sentence;

pub struct Row {
    step: u64,
    event: &'static str,
    code: String,
    sentence: Sentence,
}

impl Row {
    pub fn new(inspector: Inspector, snapshot: &Snapshot, sentence: Sentence) -> Self {
        let code = |square| inspector.names.get().order.turn(square).code().to_string();
        let (event, code) = match snapshot.event {
            Event::Start => ("start", String::new()),
            Event::Placed(square) if inspector.algo.has_steps_of_one_square() => ("place", code(square)),
            Event::Removed(square) => ("remove", code(square)),
            Event::Placed(_) | Event::Rejected(_) => ("step", String::new()),
        };
        Self { step: snapshot.counters().steps, event, code, sentence }
    }
}

pub fn csv(rows: &[Row]) -> String {
    let mut csv = "step,event,code,sentence\n".to_owned();
    for Row { step, event, code, sentence } in rows {
        csv += &format!("{step},{event},{code},\"{}\"\n", sentence.text().replace('*', "").replace('"', "\"\""));
    }
    // Excel reads a file without a byte order mark in the local encoding, which garbles all but ASCII.
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

pub fn markdown(rows: &[Row]) -> String {
    let mut table = format!("| {} | r × 100 + c | {} |\n|--:|--:|---|\n", t!(step), t!(what_happens));
    for Row { step, code, sentence, .. } in rows {
        table += &format!("| {step} | {code} | {} |\n", sentence.text().replace('*', ""));
    }
    table
}
