//! The card that holds the editor, with the ways to open a program above it and the debugger's buttons below.

use leptos::prelude::*;

use nqueens_debugger::Stage;
use nqueens_player::DebuggerMove;
use nqueens_trace::Runtime;

use super::code_editor::CodeEditor;
use super::draft::Draft;
use super::examination::{Examination, ToolsState};
use super::program_list::ProgramsButton;
use super::writing::{self, Task};
use super::{ShownRun, examples};
use crate::model::{Choice, DebugPane};
use crate::platform::browser::debug_tools::{self, Absence};
use crate::platform::browser::{Slot, boot, screen};
use crate::platform::lasting::Lasting;
use crate::platform::notices::{Notices, Topic};
use crate::playback::MoveButtons;
use crate::route::Router;
use crate::route::link::DebugLink;
use crate::widgets::{Button, FilePicker, Icon, IconButton, Keyed, ProgressBar, Select};

/// What a program in another language has to print.
const PRINT_LINES: &str = r#"// C#
Console.WriteLine("n=" + n);
Console.WriteLine(r * 100 + c);
// Go
fmt.Printf("n=%d\n", n)
fmt.Println(r*100 + c)"#;

#[component]
pub(super) fn ProgramCard(
    replay: ShownRun,
    draft: Draft,
    examination: Examination,
    breakpoints: Lasting<Vec<u32>>,
    picker: FilePicker,
    /// The picker's field, which lies beside its button.
    children: Children,
) -> impl IntoView {
    let (router, notices) = (Router::from_context(), Notices::from_context());
    let runtime = Memo::new(move |_| draft.with(|program| program.runtime));
    let stop = move || {
        // A move that is waiting for lines would otherwise ask for them again at once.
        replay.playback.pause();
        examination.stop();
    };
    let run = move || {
        examination.run_edited(router);
        // On a phone the verdict lies above the program, and may be out of view.
        screen::scroll_parent_to(".verdict");
    };
    // When another program is opened, the results, choices and breakpoints of the last one are cleared.
    let replacements = Memo::new(move |_| draft.replacements.get());
    let start_afresh = move || {
        examination.on_opened(router);
        breakpoints.set(Vec::new());
    };
    Effect::watch(move || replacements.get(), move |_, _, _| start_afresh(), false);
    let stage = router.select(|debug: &DebugLink| debug.stage);
    let is_staged = move || stage.get().is_some();

    // The message points to the Programs button, which is removed with this card.
    on_cleanup(move || notices.clear(Topic::Program));
    let is_unsaved =
        Memo::new(move |_| draft.with_library(|library| library.open_entry().is_some_and(|entry| !entry.is_saved)));

    let pane = router.select(|debug: &DebugLink| debug.pane);
    let counted_size = Memo::new(move |_| {
        let profile = examination.profile().filter(|_| pane.get() == DebugPane::Speed)?;
        profile.line_runs.as_ref().map(|(size, _)| *size)
    });
    let note = move || match counted_size.get() {
        _ if is_unsaved.get() => t!(draft_unsaved),
        Some(size) => t!(editor_counts, n = size.get()),
        None => t!(editor_keys),
    };

    let languages = Runtime::languages().iter().map(|language| (language.word, language.name.into()));
    let runtimes = languages.chain([(Runtime::History.word(), label!(other_language))]).collect();
    let is_busy = Memo::new(move |_| examination.is_busy());
    let editor = move || match examination.tools_state.get() {
        ToolsState::Ready => view! { <CodeEditor replay draft examination breakpoints on_run=run /> }.into_any(),
        ToolsState::Missing => view! { <MissingTools /> }.into_any(),
        ToolsState::Loading => view! {
            <p class="busy note">
                <ProgressBar label=label!(loading_editor) done=None />
                {label!(loading_editor)}
            </p>
        }
        .into_any(),
    };
    view! {
        <section class="card program" aria-label=label!(program)>
            <div class="actions">
                <ProgramsButton draft />
                <Select
                    label=label!(programming_language)
                    options=runtimes
                    chosen=move || runtime.get().word()
                    on_choose=move |word: String| draft.set_runtime(Runtime::from_word(&word).unwrap_or_default())
                />
                <Keyed by=move || replacements.get()>
                    <ExampleMenu draft />
                </Keyed>
                <IconButton icon=Icon::Folder label=label!(open_file) on_press=move || picker.ask_for_files() />
                {children()}
                <span class="run" hidden=move || examination.tools_state.get() != ToolsState::Ready>
                    <Show when=move || is_busy.get()>
                        <Button label=label!(stop) on_press=stop />
                    </Show>
                    <Button primary=true label=label!(run) on_press=run />
                </span>
            </div>
            <Show when=move || runtime.get() == Runtime::History>
                <HistoryHelp />
            </Show>
            <Keyed by=is_staged>
                {is_staged()
                    .then(|| {
                        view! { <Task stage=Signal::derive(move || stage.get().unwrap_or(Stage::Test)) runtime /> }
                    })}
            </Keyed>
            <Keyed by=move || examination.tools_state.get()>{editor()}</Keyed>
            <p
                class="note footnote"
                class:unsaved=is_unsaved
                class:keys=move || !is_unsaved.get() && counted_size.get().is_none()
            >
                {note}
            </p>
            <div class="actions moves" hidden=move || examination.program().is_none()>
                {[DebuggerMove::Over, DebuggerMove::Out, DebuggerMove::ToBreakpoint]
                    .map(|kind| view! { <MoveButtons playback=replay.playback kind /> })}
            </div>
        </section>
    }
}

#[component]
fn ExampleMenu(draft: Draft) -> impl IntoView {
    let choices = examples::all();
    let router = Router::from_context();
    let first = [("", label!(examples)), ("write", label!(way_write))];
    let options = first.into_iter().chain(choices.iter().map(|choice| (choice.id, choice.name))).collect();
    let open = move |id: String| {
        if id == "write" {
            writing::go_to(router, Some(Stage::Test));
        } else if let Some(choice) = choices.iter().find(|choice| choice.id == id) {
            draft.open_as(choice.program.source.clone(), Some(choice.program.runtime), None);
        }
    };
    view! { <Select label=label!(examples) options chosen="" on_choose=open /> }
}

/// Takes the editor's place when that could not be loaded, and says why.
#[component]
fn MissingTools() -> impl IntoView {
    let absence = RwSignal::new(None);
    Slot::new().start(async move { absence.set(Some(debug_tools::why_absent().await)) });
    // Until the host has answered, the connection is the likeliest cause.
    let text = move || match absence.get() {
        Some(Absence::NotBuilt) => t!(tools_missing),
        Some(Absence::ReleaseGone) => t!(release_gone),
        Some(Absence::Unreachable) | None => t!(tools_unreachable),
    };
    view! {
        <div class="outcome" role="alert">
            <p>{text}</p>
            <div class="actions">
                <Button small=true label=label!(reload) on_press=boot::switch_release />
            </div>
        </div>
    }
}

#[component]
fn HistoryHelp() -> impl IntoView {
    view! {
        <div class="outcome">
            <p>{label!(history_help)}</p>
            <pre>{PRINT_LINES}</pre>
        </div>
    }
}
