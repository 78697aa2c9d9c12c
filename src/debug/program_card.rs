//! The editor, with the ways to fill it above and a debugger's moves below.

use leptos::prelude::*;
use nqueens_debugger::{Runtime, Wishes};
use nqueens_engine::text::MAX_BYTES;
use web_sys::File;

use super::code_editor::CodeEditor;
use super::controls::DebuggerMoves;
use super::draft::{Draft, EARLIER_KEYS};
use super::examination::{Examination, ToolsState};
use super::examples::Example;
use super::{Replay, examples};
use crate::app::Router;
use crate::browser::{Slot, files};
use crate::lasting::Lasting;
use crate::link::Choice;
use crate::notices::{Notices, Topic};
use crate::text::excerpt;
use crate::widgets::{Button, Keyed, OpenFileButton, ProgressBar, Select, Show};

#[component]
pub(super) fn ProgramCard(
    replay: Replay,
    draft: Draft,
    examination: Examination,
    breakpoints: Lasting<Vec<u32>>,
) -> impl IntoView {
    let (router, notices) = (Router::from_context(), Notices::from_context());
    let runtime = Memo::new(move |_| draft.with(|program| program.runtime));
    let run = move || {
        // A place belongs to the program that was run before.
        let is_stale = untrack(|| examination.is_stale());
        router.change(|link| link.place = link.place.take().filter(|_| !is_stale));
        examination.run(router.link().size);
    };
    // Another program starts afresh.
    let replacements = Memo::new(move |_| draft.replacements.get());
    let start_afresh = move || {
        if untrack(|| examination.recording()).is_some() {
            router.change(|link| link.place = None);
        }
        examination.clear();
        examination.wishes.set(Wishes::default());
        breakpoints.set(Vec::new());
    };
    Effect::watch(move || replacements.get(), move |_, _, _| start_afresh(), false);

    let reading = Slot::new();
    let open = move |file: File| {
        reading.start(async move {
            let name = excerpt(&file.name());
            if file.size() > MAX_BYTES as f64 {
                return notices.show(Topic::Input, || t!(refused_long, megabytes = MAX_BYTES >> 20));
            }
            match files::read_text(&file).await {
                Some(text) => draft.open(text),
                None => notices.show(Topic::Input, move || t!(file_unreadable, name = name)),
            }
        });
    };
    files::on_drop(open);

    let runtimes =
        vec![("python", "Python".into()), ("javascript", "JavaScript".into()), ("history", label!(other_language))];
    let is_busy = Memo::new(move |_| examination.is_busy());
    let editor = move || match examination.tools_state.get() {
        ToolsState::Ready => view! { <CodeEditor replay draft examination breakpoints on_run=run /> }.into_any(),
        ToolsState::Missing => view! {
            <p class="outcome" role="alert">
                {label!(tools_missing)}
            </p>
        }
        .into_any(),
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
                <Select
                    label=label!(programming_language)
                    options=runtimes
                    chosen=move || runtime.get().word()
                    on_choose=move |word: String| draft.set_runtime(Runtime::from_word(&word).unwrap_or_default())
                />
                <Keyed by=move || replacements.get()>
                    <ExampleMenu draft />
                </Keyed>
                <OpenFileButton on_open=open />
                <span class="run" hidden=move || examination.tools_state.get() != ToolsState::Ready>
                    <Show when=move || is_busy.get()>
                        <Button label=label!(stop) on_press=move || examination.stop() />
                    </Show>
                    <Button primary=true label=label!(run) on_press=run />
                </span>
            </div>
            <Show when=move || runtime.get() == Runtime::History>
                <HistoryHelp />
            </Show>
            <Keyed by=move || examination.tools_state.get()>{editor()}</Keyed>
            <p class="note keys" class:unsaved=move || draft.is_unsaved.get()>
                {move || if draft.is_unsaved.get() { t!(draft_unsaved) } else { t!(editor_keys) }}
            </p>
            <DebuggerMoves replay breakpoints />
        </section>
    }
}

#[component]
fn ExampleMenu(draft: Draft) -> impl IntoView {
    let earlier = draft.earlier().into_iter().zip(EARLIER_KEYS).zip(1_u32..).map(|((program, id), number)| Example {
        id,
        name: label!(program_lines, count = number),
        program,
    });
    let choices: Vec<Example> = earlier.chain(examples::all()).collect();
    let options =
        [("", label!(examples))].into_iter().chain(choices.iter().map(|choice| (choice.id, choice.name))).collect();
    let open = move |id: String| {
        if let Some(choice) = choices.iter().find(|choice| choice.id == id) {
            draft.replace(choice.program.clone());
        }
    };
    view! { <Select label=label!(examples) options chosen="" on_choose=open /> }
}

#[component]
fn HistoryHelp() -> impl IntoView {
    view! {
        <div class="outcome">
            <p>{label!(history_help)}</p>
            <pre>"System.out.println(r * 100 + c);     // Java\n" "std::cout << r * 100 + c << '\\n';    // C++"</pre>
        </div>
    }
}
