//! The work so far, and the nodes on each level.

use leptos::prelude::*;
use maud::html;
use nqueens_player::Pace;

use crate::i18n::{compact, grouped};
use crate::views::watch::lessons::Lesson;
use crate::views::watch::{Indexing, Inspector};
use crate::widgets::{Card, Drawing};

#[component]
pub fn FiguresPanel(inspector: Inspector, lesson: &'static dyn Lesson, indexing: Indexing) -> impl IntoView {
    let figures = move || {
        html! {
            dl.figures {
                @for (label, count) in lesson.figures(inspector, &inspector.snapshot.read()) {
                    div { dt { (label) } dd { (grouped(count)) } }
                }
            }
        }
    };
    view! {
        <Card title=label!(figures)>
            <Drawing picture=figures />
            {inspector.capabilities.has_tree.then(|| view! { <Levels inspector indexing /> })}
        </Card>
    }
}

#[component]
fn Levels(inspector: Inspector, indexing: Indexing) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Brisk);
    let depth = Memo::new(move |_| snapshot.read().queens.len());
    view! {
        <p class="note">{label!(levels_title)}</p>
        {move || indexing.index().map(|index| chart(index.levels(), depth))}
        <Show when=move || indexing.index().is_none()>
            <p class="note">{label!(levels_unknown)}</p>
        </Show>
    }
}

/// The bars are drawn once. A step only changes which of them is the current one.
fn chart(levels: &[u64], current: Memo<usize>) -> AnyView {
    const WIDTH: usize = 290;
    const HEIGHT: u64 = 64;
    let widest = levels.iter().copied().fold(1, u64::max);
    let pitch = WIDTH / levels.len();
    let has_room_for_counts = pitch >= 24;
    let has_room_for_depths = pitch >= 12;
    let bar = |(depth, &nodes): (usize, &u64)| {
        let left = depth * pitch;
        let centre = left + pitch / 2;
        let height = (HEIGHT * nodes).div_ceil(widest);
        let top = HEIGHT - height;
        let shapes = html! {
            title { (t!(level_nodes, level = depth, count = nodes)) }
            rect x=(left + 1) y=(top) width=(pitch.max(3) - 2) height=(height) {}
            @if has_room_for_counts {
                text x=(centre) y=(top) dy="-4" { (compact(nodes)) }
            } @else {
                // Only the current level's count is shown. It goes above all the bars, since it is wider than one bar.
                text.crowded x=(centre) dy="-4" { (compact(nodes)) }
            }
            @if has_room_for_depths {
                text x=(centre) y=(HEIGHT + 12) { (depth) }
            }
        };
        let class = move || if current.get() == depth { "current" } else { "" };
        view! { <g class=class inner_html=shapes.into_string()></g> }
    };
    let counts: Vec<String> = levels.iter().map(|&nodes| grouped(nodes)).collect();
    let label = t!(levels_spoken, counts = counts.join("; "));
    view! {
        <div class="levels">
            <svg viewBox=format!("0 -14 {WIDTH} 94") role="img" aria-label=label>
                {levels.iter().enumerate().map(bar).collect_view()}
            </svg>
        </div>
    }
    .into_any()
}
