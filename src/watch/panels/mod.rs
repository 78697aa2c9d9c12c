//! The side panels. Each is derived from the current position alone, so it is the same however that
//! position was reached.

mod code;
mod figures;
mod nearby;
mod prune;
mod stack;
#[cfg(test)]
mod tests;
mod trace;
mod tree;

use code::CodePanel;
use figures::FiguresPanel;
use leptos::html::Div;
use leptos::prelude::*;
use prune::PrunePanel;
use trace::TracePanel;
pub use trace::around as events_around;
use tree::TreePanel;
pub use tree::file as tree_file;

use super::Watched;
use crate::app::{Preferences, Router};
use crate::browser::{focus, screen};
use crate::link::{Choice, Mode, Panel};
use crate::player::Pace;
use crate::widgets::{Current, Keyed, Show, Toggle};

/// Which panels are offered, and which are open. On a narrow screen one is open at a time.
#[derive(Clone, Copy)]
struct Layout {
    narrow: Signal<bool>,
    mode: Memo<Option<Mode>>,
    has_tree: bool,
    chosen: Memo<Vec<Panel>>,
    preferences: Preferences,
    router: Router,
}

impl Layout {
    fn is_offered(self, panel: Panel) -> bool {
        let needs_tree = matches!(panel, Panel::Tree | Panel::Prune);
        let gives_answers_away = matches!(panel, Panel::Memory | Panel::Tree | Panel::Trace);
        (self.has_tree || !needs_tree) && !(gives_answers_away && self.mode.get() == Some(Mode::Predict))
    }

    fn is_open(self, panel: Panel) -> bool {
        let mut open = self.chosen.get().into_iter().filter(|&panel| self.is_offered(panel));
        if self.narrow.get() { open.next() == Some(panel) } else { open.any(|other| other == panel) }
    }

    fn press(self, panel: Panel) {
        if self.narrow.get_untracked() {
            self.router.change(|link| link.panels = Some(vec![panel]));
        } else {
            self.preferences.set_panel_open(panel, !untrack(|| self.is_open(panel)));
        }
    }
}

/// A strip of switches, and the panels that are open.
#[component]
pub fn Panels(
    watched: Current<Watched>,
    /// Further buttons for the strip.
    children: Children,
) -> impl IntoView {
    let preferences = Preferences::from_context();
    let router = Router::from_context();
    let narrow = screen::is_narrow();
    let is_embedded = router.select(|link| link.options.embed);
    let is_bare = router.select(|link| link.options.embed && link.panels.is_none());
    let mode = Memo::new(move |_| watched.get().mode());
    let chosen = move |_: Option<&_>| match (mode.get() == Some(Mode::Intro), is_bare.get()) {
        (true, _) => watched.get().intro.panel().into_iter().collect(),
        (_, true) => Vec::new(),
        _ => preferences.open_panels(),
    };
    let layout = Layout {
        // A frame has no switches, so it shows all that its link names.
        narrow: Signal::derive(move || narrow.get() && !is_embedded.get()),
        mode,
        has_tree: watched.get_untracked().inspector.capabilities.has_tree,
        chosen: Memo::new(chosen),
        preferences,
        router,
    };
    let slot = move |&panel: &Panel| {
        let is_shown = move || watched.get().is_time_for_panels.get() && layout.is_open(panel);
        let build = move || {
            focus::pass_to_successor();
            content(panel, watched.get())
        };
        view! {
            <div data-panel=panel.word()>
                <Keyed by=is_shown>{is_shown().then(build)}</Keyed>
            </div>
        }
    };
    let frame = NodeRef::<Div>::new();
    let has_switches = move || mode.get() != Some(Mode::Intro);
    // Memory lies across the top, and the others share the room below it.
    let others = Panel::ALL.iter().filter(|&&panel| panel != Panel::Memory);
    view! {
        <div class="side" class:empty=move || Panel::ALL.iter().all(|&panel| !layout.is_open(panel))>
            <div class="switches" hidden=move || !has_switches()>
                <div class="ticked" role="group" aria-label=label!(panels)>
                    {Panel::ALL.iter().map(|&panel| view! { <PanelSwitch panel layout frame /> }).collect_view()}
                </div>
                <div>{children()}</div>
            </div>
            <div class="panels" class:held=move || watched.get().inspector.pace.get() == Pace::Blur node_ref=frame>
                {slot(&Panel::Memory)}
                <div class="others">{others.map(slot).collect_view()}</div>
            </div>
        </div>
    }
}

fn content(panel: Panel, watched: Watched) -> AnyView {
    let Watched { playback, inspector, lesson, indexing, breakpoints, highlights, .. } = watched;
    provide_context(highlights);
    match panel {
        Panel::Memory => lesson.panel(inspector),
        Panel::Code => view! { <CodePanel playback inspector lesson breakpoints /> }.into_any(),
        Panel::Tree => view! { <TreePanel playback inspector indexing /> }.into_any(),
        Panel::Trace => view! { <TracePanel playback inspector lesson /> }.into_any(),
        Panel::Figures => view! { <FiguresPanel inspector lesson indexing /> }.into_any(),
        Panel::Prune => view! { <PrunePanel inspector estimate=indexing.estimate /> }.into_any(),
    }
}

#[component]
fn PanelSwitch(panel: Panel, layout: Layout, frame: NodeRef<Div>) -> impl IntoView {
    let label = match panel {
        Panel::Memory => label!(tab_memory),
        Panel::Code => label!(code),
        Panel::Tree => label!(tab_tree),
        Panel::Trace => label!(trace),
        Panel::Figures => label!(figures),
        Panel::Prune => label!(why_prune),
    };
    let press = move || {
        layout.press(panel);
        // A new card may lie below the others, out of view.
        if let Some(frame) = frame.get_untracked() {
            request_animation_frame(move || screen::reveal(&frame, &format!("[data-panel={}] > *", panel.word())));
        }
    };
    view! {
        <Show when=move || layout.is_offered(panel)>
            <Toggle label pressed=move || layout.is_open(panel) on_press=press />
        </Show>
    }
}
