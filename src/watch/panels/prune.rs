//! How much pruning saves, and the complexity that an interviewer asks for.

use leptos::prelude::*;

use crate::text::{about, grouped};
use crate::watch::Session;
use crate::widgets::markup::{escape, put};
use crate::widgets::{card, drawing, rich};

/// A count, exact where it is known and fits 64 bits.
#[derive(Clone, Copy)]
struct Amount {
    exact: Option<u64>,
    rough: Option<f64>,
}

fn product(factors: impl Iterator<Item = u64> + Clone) -> Amount {
    Amount {
        exact: factors.clone().try_fold(1, u64::checked_mul),
        rough: Some(factors.map(|factor| factor as f64).product()),
    }
}

pub fn view(session: Session) -> AnyView {
    let n = session.size.get() as u64;
    let bars = move || {
        let exact =
            Some(session.extent.get()).filter(|extent| extent.exact).map(|extent| extent.counters.steps / 2 + 1);
        let rough = exact.map(|nodes| nodes as f64).or(session.indexing.estimate.and_then(|estimate| estimate.nodes));
        let boards = product((0..n).map(|_| n));
        let rows = [
            (t!(all_boards), boards),
            (t!(all_permutations), product(1..=n)),
            (t!(nodes_visited), Amount { exact, rough }),
        ];
        let mut markup = String::new();
        for (label, Amount { exact, rough }) in rows {
            let figure = exact
                .map(grouped)
                .or(rough.map(|figure| t!(roughly, figure = about(figure))))
                .unwrap_or_else(|| t!(unknown));
            let digits = |amount: Option<f64>| amount.map_or(0.0, |amount| amount.log10() + 0.3);
            let width = (100.0 * digits(rough) / digits(boards.rough).max(digits(rough))) as u32;
            put!(markup, "<p><span>{}</span><b>{}</b></p>", escape(&label), escape(&figure));
            put!(markup, "<svg aria-hidden='true'><rect width='{width}%' height='100%' rx='2'/></svg>");
        }
        markup
    };
    let bars = Memo::new(move |_| bars());
    let body = view! {
        {drawing("amounts", move || bars.get())}
        <p class="note">{t!(prune_note)}</p>
        <p>{rich(&t!(complexity_time))}</p>
        <p>{rich(&t!(complexity_space))}</p>
    };
    card("prune", t!(why_prune), ().into_any(), body.into_any())
}
