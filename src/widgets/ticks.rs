use leptos::prelude::*;
use maud::{Markup, html};

use super::Drawing;
use crate::player::Marks;

/// Where the solutions lie along a timeline.
#[component]
pub fn SolutionTicks(marks: impl Fn() -> Marks + Send + Sync + 'static) -> impl IntoView {
    view! { <Drawing class="marks" picture=move || draw(&marks()) /> }
}

fn draw(marks: &Marks) -> Markup {
    html! {
        svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true" {
            title { (t!(ticks_note)) }
            @match marks {
                Marks::Ticks(places) => {
                    path.ticks d={ @for &place in places { "M" (place as f32) " 0v1" } } {}
                }
                Marks::Density(bins) => {
                    @let width = 1.0 / bins.len() as f32;
                    path.density d={ "M0 1" @for &bin in bins { "V" (1.0 - bin as f32) "h" (width) } "V1" } {}
                }
            }
        }
    }
}
