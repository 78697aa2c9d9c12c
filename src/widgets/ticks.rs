use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_player::Spread;

use super::Drawing;

/// Marks the solutions along a timeline.
#[component]
pub fn SolutionTicks(spread: impl Fn() -> Spread + Send + Sync + 'static) -> impl IntoView {
    view! { <Drawing class="marks" picture=move || draw(&spread()) /> }
}

fn draw(spread: &Spread) -> Markup {
    /// A phone's short timeline has room for this many marks. More would run together.
    const FEW: usize = 20;
    let has_few = matches!(spread, Spread::Ticks(places) if places.len() <= FEW);
    html! {
        svg.many[!has_few] viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true" {
            title { (t!(ticks_note)) }
            @match spread {
                Spread::Ticks(places) => {
                    path.ticks d={ @for &place in places { "M" (place as f32) " 0v1" } } {}
                }
                Spread::Density(bins) => {
                    @let width = 1.0 / bins.len() as f32;
                    path.density d={ "M0 1" @for &bin in bins { "V" (1.0 - bin as f32) "h" (width) } "V1" } {}
                }
            }
        }
    }
}
