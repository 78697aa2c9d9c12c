use leptos::prelude::*;

use super::NumberField;
use crate::i18n::{about, grouped};

/// A count so far, and its total if that is known.
#[derive(Clone, Copy, PartialEq)]
pub struct CountSoFar {
    pub so_far: u64,
    pub total: Option<u64>,
}

/// A count that is written with more characters than this leaves a phone no room for its total.
const LONGEST_WITH_TOTAL: usize = 5;
/// When the total is only estimated, the field is made wide enough for at most this count.
const MOST_ROOM: u64 = 999_999_999;

/// A count such as "Step 40 of 4,112". Its number can be typed over.
#[component]
pub fn Counter(
    caption: Signal<String>,
    label: Signal<String>,
    #[prop(into)] count: Signal<CountSoFar>,
    #[prop(optional, into)] estimate: Signal<Option<f64>>,
    /// The count to keep room for when there is neither a total nor an estimate.
    #[prop(default = MOST_ROOM)]
    usual_room: u64,
    #[prop(into)] on_enter: Callback<String>,
) -> impl IntoView {
    let value = Memo::new(move |_| count.get().so_far);
    let total = Memo::new(move |_| count.get().total);
    let guessed_room = move || estimate.get().map_or(usual_room, |figure| MOST_ROOM.min(figure as u64));
    let largest = Memo::new(move |_| total.get().unwrap_or_else(guessed_room).max(value.get()));
    let width = Memo::new(move |_| grouped(largest.get()).len().max(2));
    let of_total = move || match (total.get(), estimate.get()) {
        (Some(total), _) => t!(of_total, total = total),
        (None, Some(figure)) => t!(of_estimate, figure = about(figure)),
        (None, None) => t!(of_unknown),
    };
    view! {
        <div class="counter" class:long=move || { width.get() > LONGEST_WITH_TOTAL }>
            <span>{caption}</span>
            <div>
                <NumberField label value=move || grouped(value.get()) width on_enter />
            </div>
            <span>{of_total}</span>
        </div>
    }
}
