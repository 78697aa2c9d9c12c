//! Keeps CodeMirror in step with the draft, the breakpoints, the replay and the hints.

use leptos::html::Div;
use leptos::prelude::*;
use nqueens_debugger::{FaultCause, LineChange, PlaceInRun, Profile};
use nqueens_player::{Pace, RecordingFrame};

use super::ShownRun;
use super::draft::Draft;
use super::examination::Examination;
use super::follow_up::HintLevel;
use crate::i18n::grouped;
use crate::model::{Choice, DebugPane};
use crate::platform::lasting::Lasting;
use crate::platform::reactive::depend_on;
use crate::route::Router;
use crate::route::link::DebugLink;

/// A line, its class in `style/debug.css`, and the note that stands at its end.
type LineNote = (u32, String, String);

/// Shades each line by how often it runs, in five steps.
fn notes_of_heat(profile: &Profile) -> Vec<LineNote> {
    let (Some((_, most)), Some((_, line_runs))) = (profile.hot_line(), &profile.line_runs) else { return Vec::new() };
    line_runs
        .iter()
        .map(|&(line, runs)| (line, format!("heat{}", (4 * runs + most / 2) / most), grouped(runs)))
        .collect()
}

fn note_of_change(change: &LineChange) -> LineNote {
    if change.removed.is_empty() {
        (change.line, "hinted below".into(), t!(note_add_below))
    } else {
        (change.line, "hinted".into(), t!(note_change))
    }
}

#[component]
pub(super) fn CodeEditor(
    replay: ShownRun,
    draft: Draft,
    examination: Examination,
    breakpoints: Lasting<Vec<u32>>,
    #[prop(into)] on_run: Callback<()>,
) -> impl IntoView {
    let parent = NodeRef::<Div>::new();
    let runtime = Memo::new(move |_| draft.with(|program| program.runtime));
    let is_stale = Memo::new(move |_| examination.is_stale());
    let marked = Memo::new(move |_| {
        let frame = replay.frame.get().filter(|_| !is_stale.get() && replay.playback.pace() != Pace::Blur);
        let Some(RecordingFrame { recording, place, .. }) = frame else { return (0, false) };
        // An exception's line is marked at once, while the replay is still at its start.
        let error = examination
            .finding_in(&recording)
            .filter(|finding| finding.cause == FaultCause::Exception && place == PlaceInRun::default());
        match replay.finding_here.get().or(error) {
            Some(finding) => (finding.line, true),
            None => (recording.line_at(place.moment).unwrap_or(0), false),
        }
    });
    let pane = Router::from_context().select(|debug: &DebugLink| debug.pane);
    let profile = Memo::new(move |_| examination.profile().filter(|_| pane.get() == DebugPane::Speed));
    let hinted = Memo::new(move |_| {
        let mend =
            examination.mend().filter(|_| examination.follow_up.with(|follow_up| follow_up.hint >= HintLevel::Line));
        mend.map(|mend| mend.changes).unwrap_or_default()
    });
    let notes = Memo::new(move |_| {
        let heat = profile.with(|profile| profile.as_ref().map(notes_of_heat)).unwrap_or_default();
        heat.into_iter().chain(hinted.read().iter().map(note_of_change)).collect::<Vec<_>>()
    });
    let line_to_reveal = Memo::new(move |_| {
        let hot_line = || Some(profile.read().as_ref()?.hot_line()?.0);
        hinted.read().first().map(|change| change.line).or_else(hot_line)
    });
    Effect::new(move || {
        let (Some(parent), Some(tools)) = (parent.get(), examination.tools()) else { return };
        let on_edit = move |edit| draft.edit(edit);
        let editor = tools.editor(&parent, on_edit, move |lines| breakpoints.set(lines), move || on_run.run(()));
        let replacements = Memo::new(move |_| draft.replacements.get());
        Effect::new(move || {
            depend_on(replacements);
            editor.read_value().0.set_text(&draft.get_untracked().source);
        });
        Effect::new(move || editor.read_value().0.set_breakpoints(&breakpoints.get()));
        Effect::new(move || editor.read_value().0.set_options(runtime.get().word(), &t!(your_program)));
        Effect::new(move || {
            let (line, is_fault) = marked.get();
            editor.read_value().0.mark(line, is_fault);
        });
        // The editor reports this change as an edit, so nothing that it touches may be tracked here.
        let rewrite = move || editor.read_value().0.rewrite(&draft.get_untracked().source);
        Effect::watch(move || draft.rewrites.get(), move |_, _, _| rewrite(), false);
        Effect::watch(move || draft.focus_requests.get(), move |_, _, _| editor.read_value().0.focus(), false);
        Effect::new(move || editor.read_value().0.annotate(&serde_json::json!(*notes.read()).to_string()));
        Effect::new(move || editor.read_value().0.reveal(line_to_reveal.get().unwrap_or(0)));
    });
    let placeholder = move || draft.with(|program| program.source.is_empty()).then(|| t!(editor_empty));
    view! { <div class="editor" data-placeholder=placeholder node_ref=parent></div> }
}
