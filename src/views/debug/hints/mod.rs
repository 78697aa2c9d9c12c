//! The hints for a program that has failed. The wrong step comes at once, and the line and the change only when asked for.

mod wording;

use leptos::html::Div;
use leptos::prelude::*;
use nqueens_debugger::{FaultCause, Finding, LineChange, Mend};
use nqueens_player::{Place, Unit};

use super::code_text::WithCode;
use super::draft::Draft;
use super::examination::Examination;
use super::follow_up::{Experiments, HintLevel};
use super::{ShownRun, verdict_wording};
use crate::i18n::names::Names;
use crate::platform::browser::{focus, screen};
use crate::route::Router;
use crate::route::link::Link;
use crate::widgets::{Button, Keyed, ProgressBar};

#[component]
pub(super) fn Hints(
    finding: Option<Finding>,
    replay: ShownRun,
    draft: Draft,
    examination: Examination,
) -> impl IntoView {
    let follow_up = examination.follow_up;
    let hint = Memo::new(move |_| follow_up.with(|follow_up| follow_up.hint));
    let mend = Memo::new(move |_| examination.mend());
    let part = NodeRef::<Div>::new();
    let open = move |wanted: HintLevel| {
        // The button that was pressed makes way for its hint.
        focus::move_to(part);
        follow_up.update(|follow_up| follow_up.hint = wanted);
        screen::scroll_to_end_of(".hints > :last-child");
    };
    let ask = move |label, wanted| {
        view! { <Button primary=true small=true label on_press=move || open(wanted) /> }.into_any()
    };
    let next = move || match (mend.get(), hint.get()) {
        (None, _) => view! { <Experimenting examination /> }.into_any(),
        (Some(_), HintLevel::Step) => ask(label!(show_line), HintLevel::Line),
        (Some(_), HintLevel::Line) => ask(label!(show_change), HintLevel::Change),
        (Some(mend), HintLevel::Change) => view! { <Difference mend draft examination /> }.into_any(),
    };
    let lines = move || {
        let mend = mend.get().filter(|_| hint.get() >= HintLevel::Line)?;
        Some(view! { <p class="hint">{wording::lines(&mend.changes)}</p> })
    };
    view! {
        <div class="hints" tabindex="0" role="group" aria-label=label!(hints) node_ref=part>
            {finding.map(|finding| view! { <WrongStep finding replay examination /> })}
            {lines}
            <Keyed by=move || (mend.get(), hint.get())>{next()}</Keyed>
        </div>
    }
}

#[component]
fn WrongStep(finding: Finding, replay: ShownRun, examination: Examination) -> impl IntoView {
    let router = Router::from_context();
    let place = finding.place;
    let label = if finding.cause == FaultCause::Exception { label!(go_to_error) } else { label!(go_to_fault) };
    let go = move || {
        let Some(recording) = untrack(|| examination.judged()) else { return };
        if replay.recording.get_untracked().as_ref() == Some(&recording) {
            replay.playback.go_to(place);
        } else {
            // The recording on screen is of another size, so the place is passed through the link.
            let (unit, number) =
                if recording.has_lines { (Unit::Moment, place.moment) } else { (Unit::Step, place.step) };
            replay.playback.unload();
            router.change(|link: &mut Link| {
                link.size = recording.problem.size();
                link.place = Some(Place::new(unit, number as u64));
            });
            examination.show_judged();
        }
    };
    let sentences = Memo::new(move |_| {
        let size = examination.judged()?.problem.size();
        Some(wording::inside_the_test(&finding, Names { size, ..replay.names.get() }))
    });
    let inside = move || {
        let sentences = sentences.get()?;
        let paragraph = |text: String| {
            view! {
                <p>
                    <WithCode text />
                </p>
            }
        };
        (!sentences.is_empty())
            .then(|| view! { <div class="hint">{sentences.into_iter().map(paragraph).collect_view()}</div> })
    };
    view! {
        <div class="to-fault">
            <Button small=true label on_press=go />
        </div>
        <Keyed by=move || sentences.get()>{inside()}</Keyed>
    }
}

/// What stands in place of the next hint while no line is known.
#[component]
fn Experimenting(examination: Examination) -> impl IntoView {
    let follow_up = examination.follow_up;
    let set = move |experiments| follow_up.update(|follow_up| follow_up.experiments = experiments);
    let done = move || match follow_up.with(|follow_up| follow_up.experiments.clone()) {
        Experiments::Looking { tried, planned } if planned > 0 => Some(tried as f64 / planned as f64),
        _ => None,
    };
    let is_open = move || examination.can_be_mended();
    let has_ended_as = move |ending| is_open() && follow_up.with(|follow_up| follow_up.experiments == ending);
    view! {
        <Show when=move || examination.is_mending()>
            <p class="busy note">
                <ProgressBar label=label!(experimenting) done />
                {label!(experimenting)}
                <Button small=true label=label!(cancel) on_press=move || set(Experiments::Cancelled) />
            </p>
        </Show>
        <Show when=move || has_ended_as(Experiments::Cancelled)>
            <Button small=true label=label!(experiment_again) on_press=move || set(Experiments::default()) />
        </Show>
        <Show when=move || has_ended_as(Experiments::Fruitless)>
            <p class="note">{label!(no_mend)}</p>
        </Show>
    }
}

#[component]
fn Difference(mend: Mend, draft: Draft, examination: Examination) -> impl IntoView {
    let router = Router::from_context();
    let Mend { changes, source, passed } = mend;
    let apply = move || {
        draft.apply_change(source.clone());
        examination.run_edited(router);
    };
    view! {
        <div class="hint">
            {changes.into_iter().map(lines_of_change).collect_view()}
            <p class="note">{label!(change_passes, sizes = verdict_wording::sizes(&passed))}</p>
            <Button primary=true small=true label=label!(apply_change) on_press=apply />
        </div>
    }
}

fn lines_of_change(LineChange { removed, added, .. }: LineChange) -> impl IntoView {
    let indent_of = |line: &String| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = removed.iter().chain(&added).filter(|line| !line.trim().is_empty()).map(indent_of).min().unwrap_or(0);
    let text = |line: &String, other: &[String]| {
        let line = line.get(margin..).unwrap_or_default();
        let [before, differing, after] = match other {
            [other] if removed.len() == added.len() => {
                split_at_difference(line, other.get(margin..).unwrap_or_default())
            }
            _ => [line, "", ""],
        };
        let marked = differing.trim_end();
        (
            whole_words(before),
            view! { <b>{whole_words(marked)}</b> },
            differing[marked.len()..].to_owned(),
            whole_words(after),
        )
    };
    view! {
        <div class="difference">
            {removed.iter().map(|line| view! { <del>{text(line, &added)}</del> }).collect_view()}
            {added.iter().map(|line| view! { <ins>{text(line, &removed)}</ins> }).collect_view()}
        </div>
    }
}

/// Code that wraps only at its spaces. A browser would also break it after a minus sign, as in `i--`.
fn whole_words(code: &str) -> impl IntoView + use<> {
    let word = |piece: &str| {
        let word = piece.trim_end();
        (view! { <span>{word.to_owned()}</span> }, piece[word.len()..].to_owned())
    };
    code.split_inclusive(' ').map(word).collect::<Vec<_>>()
}

/// Splits a line into the words that it shares with another at its start, those that differ, and those shared at its end.
fn split_at_difference<'a>(line: &'a str, other: &str) -> [&'a str; 3] {
    let shared_bytes = |pairs: &mut dyn Iterator<Item = (&str, &str)>| -> usize {
        pairs.take_while(|(own, others)| own == others).map(|(own, _)| own.len()).sum()
    };
    let (before, rest) = line.split_at(shared_bytes(&mut line.split_inclusive(' ').zip(other.split_inclusive(' '))));
    let others_words = other[before.len()..].split_inclusive(' ').rev();
    let (differing, after) =
        rest.split_at(rest.len() - shared_bytes(&mut rest.split_inclusive(' ').rev().zip(others_words)));
    [before, differing, after]
}

/// Says that a change has been applied, for as long as the program is just as that change left it.
#[component]
pub(super) fn AppliedChange(draft: Draft, examination: Examination) -> impl IntoView {
    let router = Router::from_context();
    let undo = move || {
        draft.undo_change();
        examination.run_edited(router);
    };
    view! {
        <Show when=move || draft.can_undo_change()>
            <div class="actions">
                <p class="note">{label!(change_applied)}</p>
                <Button small=true label=label!(undo) on_press=undo />
            </div>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_marked() {
        assert_eq!(split_at_difference("퀸 >= 0", "퀸 > 0"), ["퀸 ", ">= ", "0"]);
        assert_eq!(split_at_difference("n + 1", "n + c + 1"), ["n + ", "", "1"]);
        assert_eq!(split_at_difference("dfs(i + 1)", "dfs(x + 1)"), ["", "dfs(i ", "+ 1)"]);
    }
}
