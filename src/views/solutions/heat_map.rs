//! How many solutions have a queen on each square.

use leptos::prelude::*;

use super::unique::{PassStatus, UniqueSolutions};
use crate::route::Preferences;
use crate::widgets::board::{Board, Meaning, Scene};

#[component]
pub fn HeatMap(unique: UniqueSolutions) -> impl IntoView {
    let names = Preferences::from_context().names(unique.size);
    let scene = Memo::new(move |_| {
        let mut scene = Scene::new(unique.size);
        scene.show_heat(Meaning::Count, &|square| unique.uses(square).filter(|&uses| uses > 0));
        scene
    });
    let pointed = RwSignal::new(None);
    let pointed_count = move || {
        let square = pointed.get()?;
        Some(t!(heat_at, count = unique.uses(square)?, square = names.get().square(square)))
    };
    view! {
        <div class="actions">
            <p class="note">{move || pointed_count().unwrap_or_else(|| t!(heat_note))}</p>
            <PassStatus unique />
        </div>
        <Show when=move || unique.is_possible()>
            <div class="heat">
                <Board label=label!(heat_map) names scene pointed />
            </div>
        </Show>
    }
}
