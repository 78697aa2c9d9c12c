//! The card that shows the verdict, or the reason why there is none.

use leptos::prelude::*;
use nqueens_debugger::{AnswerSource, Mismatch, Outcome, Sample, Verdict};
use nqueens_trace::Runtime;

use super::draft::Draft;
use super::examination::{Examination, Trouble};
use super::hints::{AppliedChange, Hints};
use super::progress::{DownloadNotice, Progress};
use super::setup::HowItWasRun;
use super::ways_in::WaysIn;
use super::writing::NextStage;
use super::{ShownRun, examples, verdict_wording, wording};
use crate::i18n::names::Names;
use crate::i18n::{capitalised, list};
use crate::widgets::{Emphasised, FilePicker, Keyed};

#[component]
pub(super) fn VerdictCard(
    replay: ShownRun,
    draft: Draft,
    examination: Examination,
    picker: FilePicker,
) -> impl IntoView {
    let verdict = Memo::new(move |_| examination.verdict());
    let runtime = Memo::new(move |_| draft.with(|program| program.runtime));
    let trouble = Memo::new(move |_| examination.trouble());
    let is_blank = move || verdict.read().is_none() && trouble.read().is_none() && !examination.is_busy();
    let is_faulty_example = Memo::new(move |_| draft.with(|program| examples::is_faulty(&program.source)));
    // A recording that is cut short says so, unless the verdict already does.
    let cut_short = move || {
        let recording = examination.recording().filter(|recording| Some(recording) != examination.judged().as_ref())?;
        wording::cut_short(&recording)
    };
    let has_no_board = move || {
        let has_run = examination.recording().is_some_and(|recording| !recording.trace.moments.is_empty());
        has_run && examination.setup().is_some_and(|setup| setup.location.is_none())
    };
    let setup = move || {
        let (setup, language) = examination.setup().zip(examination.language())?;
        let needs_answer = verdict.read().as_ref().is_some_and(|verdict| verdict.outcome.can_be_settled_by_wishes());
        Some(view! { <HowItWasRun setup language needs_answer examination /> })
    };
    let role = move || if matches!(trouble.get(), Some(Trouble::Stopped)) { "status" } else { "alert" };
    view! {
        <section
            class="card verdict"
            class:at-fault=move || replay.finding_here.read().is_some()
            aria-label=label!(verdict)
            tabindex="0"
        >
            <p class="note stale">{move || examination.is_stale().then(|| t!(program_changed))}</p>
            <AppliedChange draft examination />
            <Show when=is_blank>
                <p class="stale">{move || is_faulty_example.get().then(|| t!(example_is_faulty))}</p>
                <Show when=move || examination.wishes.with(|wishes| wishes.stage.is_none())>
                    <WaysIn draft picker />
                </Show>
                <p class="note">{label!(verdict_waiting)}</p>
            </Show>
            <DownloadNotice runtime examination />
            <Show when=move || trouble.read().is_some()>
                <p class="outcome" role=role>
                    {move || trouble.read().as_ref().map(|trouble| wording::trouble(trouble, examination.language()))}
                </p>
            </Show>
            <div role="status">
                <Keyed by=move || {
                    verdict.get()
                }>{verdict.get().map(|verdict| view! { <Judgement verdict replay draft examination /> })}</Keyed>
            </div>
            <Show when=move || examination.is_busy()>
                <Progress examination />
            </Show>
            <p class="note">{cut_short}</p>
            <p class="note">{move || has_no_board().then(|| t!(no_board_found))}</p>
            <Keyed by=move || (examination.setup(), verdict.get())>{setup()}</Keyed>
        </section>
    }
}

#[component]
fn Judgement(verdict: Verdict, replay: ShownRun, draft: Draft, examination: Examination) -> impl IntoView {
    let is_right = verdict.outcome == Outcome::Right;
    let is_undecided = matches!(verdict.outcome, Outcome::Undecided(_));
    let message = verdict_wording::error_message(&verdict.outcome).map(|message| view! { <pre>{message}</pre> });
    let finding = verdict.finding.clone().zip(examination.judged()).map(|(finding, recording)| {
        let size = recording.problem.size();
        let is_of_other_size = verdict.outcome.failing_size() != Some(size);
        let quoted = untrack(|| examination.program()).and_then(|program| quote(&program.source, finding.line));
        let text = move || capitalised(&wording::finding(&finding, Names { size, ..replay.names.get() }));
        view! {
            <p>{move || is_of_other_size.then(|| t!(wrong_there_too, n = size.get()))}</p>
            <p class="cause">
                <Emphasised text />
            </p>
            {quoted}
        }
    });
    let hints = verdict
        .outcome
        .failing_size()
        .map(|_| view! { <Hints finding=verdict.finding.clone() replay draft examination /> });
    let sample = verdict.sample.clone().zip(verdict.reading.clone());
    // The sentence about a wrong count already gives both numbers. For a printed one, the sample adds its line.
    let is_wrong_count = matches!(verdict.outcome, Outcome::Wrong(_, Mismatch::Count { .. }));
    let sample = sample.filter(|(_, (source, _))| !is_wrong_count || *source != AnswerSource::Returned);
    let sample = sample.map(|(sample, (source, _))| view! { <AnswerBesideRight sample source /> });
    let unreached = verdict.unreached.clone().zip(verdict.outcome.failing_size());
    let unreached = move || {
        let (queens, size) = unreached.as_ref()?;
        let names = Names { size: *size, ..replay.names.get() };
        Some(t!(never_reached, squares = list(queens.iter().map(|&queen| names.short(queen)))))
    };
    let verdict = StoredValue::new(verdict);
    let has_unchecked_types =
        is_right && untrack(|| examination.language()).is_some_and(|language| language.runtime == Runtime::TypeScript);
    view! {
        <div>
            <h2 class:right=is_right class:undecided=is_undecided>
                {move || verdict_wording::headline(&verdict.read_value())}
            </h2>
            <p>{move || verdict_wording::evidence(&verdict.read_value())}</p>
            {message}
            {finding}
            <p>{unreached}</p>
            <NextStage examination />
            <p class="note">{move || verdict_wording::checked(&verdict.read_value(), examination.setup().as_ref())}</p>
            <p class="note">{move || has_unchecked_types.then(|| t!(types_unchecked))}</p>
        </div>
        {hints}
        {sample}
    }
}

/// A line of the program, counted from 1, after its number.
fn quote(source: &str, line: u32) -> Option<impl IntoView + use<>> {
    const MOST_LETTERS: usize = 160;
    let text = source.lines().nth(usize::try_from(line).ok()?.checked_sub(1)?)?.trim();
    let text = (text.chars().count() <= MOST_LETTERS).then(|| text.to_owned())?;
    Some(view! {
        <pre class="quoted">
            <b>{line}</b>
            " "
            {text}
        </pre>
    })
}

/// The text that was taken as the program's answer, so that the user can see if it was the wrong one to take.
#[component]
fn AnswerBesideRight(sample: Sample, source: AnswerSource) -> impl IntoView {
    let Sample { size, given, right } = sample;
    let is_short = [&given, &right].iter().all(|text| text.parse::<i64>().is_ok());
    let column = |caption: Signal<String>, text: String, in_its_place: Signal<String>| {
        let is_empty = text.is_empty();
        view! {
            <figure>
                <figcaption>{caption}</figcaption>
                <pre tabindex="0" role="group" aria-label=caption class:empty=is_empty>
                    {move || if is_empty { in_its_place.get() } else { text.clone() }}
                </pre>
            </figure>
        }
    };
    let caption = label!(sample_given, n = size.get(), source = verdict_wording::source(&source));
    view! {
        <div class="sample" class:short=is_short>
            {column(caption, given, label!(sample_nothing))}
            {column(label!(sample_right), right, label!(sample_no_solution))}
        </div>
    }
}
