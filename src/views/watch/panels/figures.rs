//! The work so far, the nodes on each level, and what pruning saves.

use leptos::prelude::*;
use maud::html;
use nqueens_player::Pace;

use super::prune::Pruning;
use crate::i18n::{compact, grouped};
use crate::model::Algo;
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
    let has_tree = inspector.capabilities.has_tree;
    let prunes = has_tree && inspector.algo != Algo::Permutations;
    view! {
        <Card class="work" title=label!(figures)>
            <div class="fill" tabindex="0" role="group" aria-label=label!(figures)>
                <Drawing picture=figures />
                {has_tree.then(|| view! { <Levels inspector indexing /> })}
                {prunes.then(|| view! { <Pruning inspector estimate=indexing.estimate /> })}
            </div>
        </Card>
    }
}

#[component]
fn Levels(inspector: Inspector, indexing: Indexing) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Brisk);
    let depth = Memo::new(move |_| snapshot.read().queens.len());
    view! {
        <h3>{label!(levels_title)}</h3>
        {move || indexing.index().map(|index| chart(index.levels(), depth))}
        <Show when=move || indexing.index().is_none()>
            <p class="note">{label!(levels_unknown)}</p>
        </Show>
    }
}

/// The bars are drawn once. A step only changes which of them is the current one. Every length is a percentage of the
/// chart, so its text keeps its size at any width.
fn chart(levels: &[u64], current: Memo<usize>) -> AnyView {
    const FOOT: u64 = 82;
    const TALLEST: u64 = 62;
    const MOST_COUNTS: usize = 9;
    const MOST_DEPTHS: usize = 11;
    let widest = levels.iter().copied().fold(1, u64::max);
    let pitch = 100.0 / levels.len() as f32;
    let bar = |(depth, &nodes): (usize, &u64)| {
        let centre = (depth as f32 + 0.5) * pitch;
        let height = (TALLEST * nodes).div_ceil(widest);
        let shapes = html! {
            title { (t!(level_nodes, level = depth, count = nodes)) }
            rect x={ (centre - 0.45 * pitch) "%" } y={ (FOOT - height) "%" } width={ (0.9 * pitch) "%" } height={ (height) "%" } {}
            @if levels.len() <= MOST_COUNTS {
                text.count x={ (centre) "%" } y={ (FOOT - height) "%" } dy="-4" { (compact(nodes)) }
            } @else {
                // Only the current level's count is shown. It goes above all the bars, since it is wider than one bar.
                text.crowded x={ (centre.clamp(8.0, 92.0)) "%" } y={ (FOOT - TALLEST) "%" } dy="-4" { (compact(nodes)) }
            }
            @if depth.is_multiple_of(levels.len().div_ceil(MOST_DEPTHS)) {
                text x={ (centre) "%" } y="97%" { (depth) }
            }
        };
        let class = move || if current.get() == depth { "current" } else { "" };
        view! { <g class=class inner_html=shapes.into_string()></g> }
    };
    let counts: Vec<String> = levels.iter().map(|&nodes| grouped(nodes)).collect();
    let label = t!(levels_spoken, counts = counts.join("; "));
    view! {
        <div class="levels">
            <svg role="img" aria-label=label>
                {levels.iter().enumerate().map(bar).collect_view()}
            </svg>
        </div>
    }
    .into_any()
}
