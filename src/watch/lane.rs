//! What lies along the timeline: the solutions, and the state of the index.

use leptos::prelude::*;

use super::Session;
use super::indexing::Stage;
use crate::player::{Marks, Player};
use crate::text::duration;
use crate::widgets::markup::{Decimal, put};
use crate::widgets::{button, remount};

pub fn view(session: Session) -> AnyView {
    let indexing = session.indexing;
    // Marks move as the known part grows. Half a percent of growth is the least that shows.
    let known = Memo::new(move |last: Option<&(u64, u64, bool)>| {
        let (extent, built) = (session.extent.get(), indexing.stage.get() == Stage::Built);
        let now = (extent.counters.steps, extent.counters.solutions.min(200), built);
        *last.filter(|last| (last.1, last.2) == (now.1, now.2) && now.0 - last.0 <= last.0 / 200).unwrap_or(&now)
    });
    let marks = move || known.with(|_| draw(&session.ask(Player::marks)));
    let status = move || {
        match indexing.stage.get() {
        Stage::Built => ().into_any(),
        Stage::Impossible => view! { <span class="indexing">{move || (!session.extent.get().exact).then(|| t!(timeline_known))}</span> }.into_any(),
        Stage::Offered => view! {
            <span class="indexing">
                {t!(index_offer, time = duration(indexing.seconds(session)))}
                {button("small", t!(build_index), move || indexing.build(session))}
            </span>
        }
        .into_any(),
        Stage::Building => view! {
            <span class="indexing busy">
                {t!(indexing)}
                {indexing.meter.bar(t!(indexing))}
                <span hidden=move || session.journey.is_under_way()>{button("small", t!(cancel), move || indexing.cancel())}</span>
            </span>
        }
        .into_any(),
    }
    };
    view! { <div class="marks" aria-hidden="true" inner_html=marks></div>{remount(move || indexing.stage.get(), status)} }.into_any()
}

fn draw(marks: &Marks) -> String {
    let mut path = String::new();
    let class = match marks {
        Marks::Ticks(places) => {
            places.iter().for_each(|place| put!(path, "M{} 0v1", Decimal(*place)));
            "ticks"
        }
        Marks::Density(bins) => {
            path += "M0 1";
            bins.iter().for_each(|bin| put!(path, "V{}h{}", Decimal(1.0 - bin), Decimal(1.0 / bins.len() as f64)));
            path += "V1";
            "density"
        }
    };
    format!("<svg viewBox='0 0 1 1' preserveAspectRatio='none'><path class='{class}' d='{path}'/></svg>")
}
