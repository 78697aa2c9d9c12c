//! Keeps CodeMirror in step with the draft, the breakpoints and the replay.

use leptos::html::Div;
use leptos::prelude::*;
use nqueens_debugger::{Cause, PlaceInRun};
use nqueens_player::{Pace, RecordingFrame};

use super::ShownRun;
use super::draft::Draft;
use super::examination::Examination;
use crate::model::Choice;
use crate::platform::lasting::Lasting;
use crate::platform::reactive::depend_on;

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
            .filter(|finding| finding.cause == Cause::Exception && place == PlaceInRun::default());
        match replay.finding_here.get().or(error) {
            Some(finding) => (finding.line, true),
            None => (recording.line_at(place.moment).unwrap_or(0), false),
        }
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
    });
    view! { <div class="editor" node_ref=parent></div> }
}
