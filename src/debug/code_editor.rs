//! Keeps CodeMirror in step with the draft, the breakpoints and the replay.

use leptos::html::Div;
use leptos::prelude::*;
use nqueens_debugger::{Cause, Place};

use super::Replay;
use super::draft::Draft;
use super::examination::Examination;
use crate::lasting::Lasting;
use crate::link::Choice;
use crate::player::Pace;
use crate::reactive::{depend_on, run_soon_and_on_change};

#[component]
pub(super) fn CodeEditor(
    replay: Replay,
    draft: Draft,
    examination: Examination,
    breakpoints: Lasting<Vec<u32>>,
    #[prop(into)] on_run: Callback<()>,
) -> impl IntoView {
    let parent = NodeRef::<Div>::new();
    let runtime = Memo::new(move |_| draft.with(|program| program.runtime));
    let is_stale = Memo::new(move |_| examination.is_stale());
    let marked = Memo::new(move |_| {
        let frame = replay.frame.read();
        let recording = frame.recording.as_ref().filter(|_| !is_stale.get() && replay.playback.pace() != Pace::Blur);
        // An error shows at its line at once, before the user has gone anywhere.
        let error = recording.and_then(|recording| examination.finding_in(recording));
        let error = error.filter(|finding| finding.cause == Cause::Exception && frame.place == Place::default());
        match (recording, replay.finding_here.get().or(error)) {
            (None, _) => (0, false),
            (Some(_), Some(finding)) => (finding.line, true),
            (Some(recording), None) => (recording.line_at(frame.place.moment).unwrap_or(0), false),
        }
    });
    run_soon_and_on_change(move || {
        let (Some(parent), Some(tools)) = (parent.get(), examination.tools()) else { return };
        let on_edit = move |edit| draft.edit(edit);
        let editor = tools.editor(&parent, on_edit, move |lines| breakpoints.set(lines), move || on_run.run(()));
        let replacements = Memo::new(move |_| draft.replacements.get());
        run_soon_and_on_change(move || {
            depend_on(replacements);
            editor.read_value().0.set_text(&draft.get_untracked().source);
        });
        run_soon_and_on_change(move || editor.read_value().0.set_breakpoints(&breakpoints.get()));
        run_soon_and_on_change(move || editor.read_value().0.set_options(runtime.get().word(), &t!(your_program)));
        run_soon_and_on_change(move || {
            let (line, is_fault) = marked.get();
            editor.read_value().0.mark(line, is_fault);
        });
    });
    view! { <div class="editor" node_ref=parent></div> }
}
