//! The work so far, and the nodes on each level.

use leptos::prelude::*;

use crate::player::{Pace, Snapshot};
use crate::text::{compact, grouped};
use crate::watch::Session;
use crate::widgets::markup::{escape, put};
use crate::widgets::{card, drawing, figure};

pub fn view(session: Session) -> AnyView {
    let count = move |label, read: fn(&Snapshot) -> u64| {
        figure(label, Signal::derive(move || grouped(read(&session.snapshot.read()))))
    };
    let held = session.held_above(Pace::Brisk);
    let depth = Memo::new(move |_| held.read().queens.len());
    let chart = move || match &*session.indexing.index.read() {
        Some(index) => chart(index.levels(), depth.get()),
        None => format!("<p class='note'>{}</p>", escape(&t!(levels_unknown))),
    };
    let body = view! {
        <dl class="figures">
            {count(t!(tries), |snapshot| snapshot.position.counters.tries)}
            {count(t!(placements), Snapshot::placements)}
            {count(t!(backtracks), Snapshot::removals)}
        </dl>
        {session.strategy.is_complete().then(|| view! { <p class="note">{t!(levels_title)}</p>{drawing("levels", chart)} })}
    };
    card("", t!(figures), ().into_any(), body.into_any())
}

fn chart(levels: &[u64], current: usize) -> String {
    const HEIGHT: u64 = 64;
    let (widest, pitch) = (levels.iter().copied().fold(1, u64::max), 290 / levels.len());
    let spoken = t!(levels_spoken, counts = levels.iter().map(|&nodes| grouped(nodes)).collect::<Vec<_>>().join("; "));
    let mut svg = format!("<svg viewBox='0 -14 290 94' role='img' aria-label='{}'>", escape(&spoken));
    for (depth, &nodes) in levels.iter().enumerate() {
        let (x, height) = (depth * pitch, (HEIGHT * nodes).div_ceil(widest));
        let (centre, top, class) = (x + pitch / 2, HEIGHT - height, if depth == current { "current" } else { "" });
        put!(svg, "<g class='{class}'><title>{}</title>", escape(&t!(level_nodes, level = depth, count = nodes)));
        put!(svg, "<rect x='{}' y='{top}' width='{}' height='{height}'/>", x + 1, pitch.max(3) - 2);
        if pitch >= 24 || depth == current {
            put!(svg, "<text x='{centre}' y='{top}' dy='-4'>{}</text>", compact(nodes));
        }
        if pitch >= 12 {
            put!(svg, "<text x='{centre}' y='{}'>{depth}</text>", HEIGHT + 12);
        }
        svg += "</g>";
    }
    svg + "</svg>"
}
