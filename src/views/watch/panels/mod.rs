//! The side panels. Each is derived from the current position alone, so it is the same however that
//! position was reached.

mod code;
mod figures;
mod prune;
mod stack;
#[cfg(test)]
mod tests;
mod trace;
mod tree;

use code::CodePanel;
use figures::FiguresPanel;
use leptos::prelude::*;
use nqueens_player::Pace;
use trace::TracePanel;
pub use trace::around as events_around;
use tree::TreePanel;
pub use tree::file as tree_file;

use super::{SearchPlayback, Watched, lessons};
use crate::model::{Algo, Choice, Mode, Panel};
use crate::platform::browser::screen;
use crate::route::link::{Link, WatchLink};
use crate::route::{Preferences, Router, Subject};
use crate::widgets::{Keyed, Toggle};

/// Which panels are offered, and which are open. On a narrow screen at most one is, and only if it is asked for.
#[derive(Clone, Copy)]
struct PanelChoice {
    narrow: Signal<bool>,
    mode: Memo<Option<Mode>>,
    algo: Memo<Algo>,
    chosen: Memo<Vec<Panel>>,
    preferences: Preferences,
    router: Router,
}

impl PanelChoice {
    fn is_offered(self, panel: Panel) -> bool {
        let needs_tree = panel == Panel::Tree;
        let gives_answers_away = matches!(panel, Panel::Memory | Panel::Tree | Panel::Trace);
        (self.algo.get().capabilities().has_tree || !needs_tree)
            && !(gives_answers_away && self.mode.get() == Some(Mode::Predict))
    }

    fn is_open(self, panel: Panel) -> bool {
        let mut open = self.chosen.get().into_iter().filter(|&panel| self.is_offered(panel));
        if self.narrow.get() { open.next() == Some(panel) } else { open.any(|other| other == panel) }
    }

    fn press(self, panel: Panel) {
        if self.narrow.get_untracked() {
            let wanted = untrack(|| !self.is_open(panel)).then_some(panel);
            self.router.change(|watch: &mut WatchLink| watch.panels = wanted.map(|panel| vec![panel]));
        } else {
            self.preferences.set_panel_open(panel, !untrack(|| self.is_open(panel)));
        }
    }
}

/// A strip of switches, and the panels that are open.
#[component]
pub fn Panels(
    playback: SearchPlayback,
    watched: Subject<Watched>,
    /// Further buttons for the strip.
    children: Children,
) -> impl IntoView {
    let preferences = Preferences::from_context();
    let router = Router::from_context();
    let narrow = screen::is_narrow();
    let is_embedded = router.select(|link: &Link| link.options.embed);
    let has_room = screen::has_room_for_panels();
    let mode = router.select(WatchLink::mode);
    let algo = router.select(WatchLink::algo);
    let chosen = move |_: Option<&_>| match mode.get() {
        _ if is_embedded.get() && !has_room.get() => Vec::new(),
        Some(Mode::Intro) => watched.read(|watched| watched.intro.panel()).into_iter().collect(),
        _ if is_embedded.get() || narrow.get() => preferences.linked_panels().unwrap_or_default(),
        _ => preferences.open_panels(),
    };
    let layout = PanelChoice {
        // An embedded page has no switches, so it shows every panel that its link names, even when it is narrow.
        narrow: Signal::derive(move || narrow.get() && !is_embedded.get()),
        mode,
        algo,
        chosen: Memo::new(chosen),
        preferences,
        router,
    };
    let slot = move |&panel: &Panel| {
        let shown = move || layout.is_open(panel).then(|| algo.get());
        view! {
            <div data-panel=panel.word()>
                <Keyed by=shown>{shown().map(|algo| content(panel, algo, playback, watched))}</Keyed>
            </div>
        }
    };
    let has_switches = move || mode.get() != Some(Mode::Intro);
    let count_open = move |panels: &[Panel]| panels.iter().filter(|&&panel| layout.is_open(panel)).count();
    let below_memory = move || count_open(&[Panel::Code, Panel::Tree, Panel::Trace, Panel::Figures]);
    // On a first visit the panels open while the search plays. Their room is kept, so that the board does not shrink.
    let is_paired = move || below_memory() == 2 || preferences.is_first_visit();
    // Memory lies across the top, and the others share the room below it.
    view! {
        <div
            class="side"
            class:empty=move || count_open(Panel::ALL) == 0
            class:paired=is_paired
            class:crowded=move || { below_memory() > 2 }
        >
            <div class="switches" hidden=move || !has_switches()>
                <div class="ticked" role="group" aria-label=label!(panels)>
                    {Panel::ALL.iter().map(|&panel| view! { <PanelSwitch panel layout /> }).collect_view()}
                </div>
                <div>{children()}</div>
            </div>
            <div class="panels" class:held=move || playback.pace() == Pace::Blur>
                {slot(&Panel::Memory)}
                <div class="others">
                    {slot(&Panel::Code)} {slot(&Panel::Tree)}
                    <div class="lesser">{slot(&Panel::Trace)} {slot(&Panel::Figures)}</div>
                </div>
            </div>
        </div>
    }
}

/// Builds a panel, which lasts until the strategy changes. The parts that draw one search are rebuilt for each.
fn content(panel: Panel, algo: Algo, playback: SearchPlayback, watched: Subject<Watched>) -> AnyView {
    match panel {
        Panel::Memory => {
            let memory = watched.part(|Watched { lesson, inspector, highlights, .. }| {
                provide_context(highlights);
                lesson.panel(inspector)
            });
            lessons::of(algo).with_settings(algo, memory)
        }
        Panel::Code => view! { <CodePanel algo playback watched /> }.into_any(),
        Panel::Tree => view! { <TreePanel playback watched /> }.into_any(),
        Panel::Trace => {
            watched.part(move |Watched { inspector, lesson, .. }| view! { <TracePanel playback inspector lesson /> })
        }
        Panel::Figures => watched
            .part(|Watched { inspector, lesson, indexing, .. }| view! { <FiguresPanel inspector lesson indexing /> }),
    }
}

#[component]
fn PanelSwitch(panel: Panel, layout: PanelChoice) -> impl IntoView {
    let label = match panel {
        Panel::Memory => label!(tab_memory),
        Panel::Code => label!(code),
        Panel::Tree => label!(tab_tree),
        Panel::Trace => label!(trace),
        Panel::Figures => label!(figures),
    };
    view! {
        <Show when=move || layout.is_offered(panel)>
            <Toggle label pressed=move || layout.is_open(panel) on_press=move || layout.press(panel) />
        </Show>
    }
}
