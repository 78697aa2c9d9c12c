//! The call stack, the variables and the output at the current place.

use leptos::html::Pre;
use leptos::prelude::*;
use nqueens_debugger::RecordedRun;
use nqueens_player::{Pace, RecordingFrame};
use nqueens_trace::{Call, ProgrammingLanguage, Value};

use super::ShownRun;
use crate::widgets::Card;

const SHOWN_CALLS: usize = 40;
const SHOWN_OUTPUT_BYTES: usize = 10_000;

/// A row of a card: a function with its line, or a variable with its value.
type VariableRow = (String, String);

#[component]
pub(super) fn StateCards(replay: ShownRun) -> impl IntoView {
    // While the steps go by too fast to read, the stack, the variables and the output are not updated.
    let frame = Memo::new(move |last: Option<&Option<RecordingFrame>>| match (last, replay.playback.pace()) {
        (Some(last), Pace::Blur) => last.clone(),
        _ => replay.frame.get(),
    });
    let at_place = move |read: fn(&RecordedRun, usize) -> Vec<VariableRow>| {
        Memo::new(move |_| frame.get().map(|frame| read(&frame.recording, frame.place.moment)).unwrap_or_default())
    };
    let is_partial = move || {
        replay
            .recording
            .get()
            .is_some_and(|recording| !recording.trace.has_all_variables && !recording.trace.moments.is_empty())
    };
    let output = Memo::new(move |_| {
        frame.get().map(|frame| tail(frame.recording.trace.screen_at(frame.place.moment))).unwrap_or_default()
    });
    view! {
        <Card title=label!(variables)>
            <Rows rows=at_place(variables) />
            <p class="note">{move || is_partial().then(|| t!(only_board_variable))}</p>
        </Card>
        <Card title=label!(call_stack)>
            <Rows rows=at_place(stack) />
        </Card>
        <Card class="printed" title=label!(output)>
            <Output text=output />
        </Card>
    }
}

fn variables(recording: &RecordedRun, moment: usize) -> Vec<VariableRow> {
    let Some(language) = recording.runtime.language() else { return Vec::new() };
    recording
        .trace
        .variables_at(moment)
        .map(|(name, value)| {
            let value = Value::parse(value);
            (name.into(), as_grid(&value, language).unwrap_or_else(|| value.show(language)))
        })
        .collect()
}

/// A square grid of short cells, written as one line for each row. Its rows may be lists, or strings.
fn as_grid(value: &Value, language: &ProgrammingLanguage) -> Option<String> {
    const WIDEST_CELL: usize = 3;
    let cell = |cell: &Value| match cell {
        Value::Text(text) => text.clone(),
        Value::Truth(_) => cell.show(language)[..1].to_owned(),
        _ => cell.show(language),
    };
    let cells = |row: &Value| match row {
        Value::Text(text) => Some(text.chars().map(String::from).collect()),
        _ => Some(row.sequence()?.iter().map(cell).collect()),
    };
    let rows: Vec<Vec<String>> = value.sequence()?.iter().map(cells).collect::<Option<_>>()?;
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max()?;
    let is_grid = rows.len() > 1 && width <= WIDEST_CELL && rows.iter().all(|row| row.len() == rows.len());
    let line = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(" ");
    is_grid.then(|| rows.iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// The call stack, innermost call first. Each outer call shows the line of its pending call, and its numeric variables.
fn stack(recording: &RecordedRun, moment: usize) -> Vec<VariableRow> {
    let trace = &recording.trace;
    let mut rows = Vec::new();
    let mut inner: Option<&Call> = None;
    for call in trace.stack_at(moment).take(SHOWN_CALLS) {
        let line = inner.map_or(trace.moments[moment].line, |inner| inner.callers_line);
        let numbers = inner.into_iter().flat_map(|inner| trace.callers_numbers(inner));
        let numbers: String = numbers.map(|(name, value)| format!("  {name}={value}")).collect();
        rows.push((trace.function_of(call).into(), t!(at_line, line = line.max(1)) + &numbers));
        inner = Some(call);
    }
    if let Some(hidden) = inner.map(|call| call.depth).filter(|&depth| depth > 0) {
        rows.push(("…".into(), t!(more_calls, count = hidden)));
    }
    rows
}

fn tail(text: &str) -> String {
    let start =
        (text.len().saturating_sub(SHOWN_OUTPUT_BYTES)..).find(|&start| text.is_char_boundary(start)).unwrap_or(0);
    if start == 0 { text.into() } else { format!("…{}", &text[start..]) }
}

#[component]
fn Rows(rows: Memo<Vec<VariableRow>>) -> impl IntoView {
    let row = move |index: usize| {
        let part = move |pick: fn(&VariableRow) -> &String| move || rows.read().get(index).map(pick).cloned();
        view! {
            <dt>{part(|(name, _)| name)}</dt>
            <dd class:grid=move || {
                rows.read().get(index).is_some_and(|(_, value)| value.contains('\n'))
            }>{part(|(_, value)| value)}</dd>
        }
    };
    view! {
        <dl class="rows">
            <For each=move || 0..rows.read().len() key=|&index| index children=row />
        </dl>
    }
}

#[component]
fn Output(text: Memo<String>) -> impl IntoView {
    let screen = NodeRef::<Pre>::new();
    Effect::new(move || {
        if let Some(screen) = screen.get() {
            screen.set_text_content(Some(&text.read()));
            screen.set_scroll_top(screen.scroll_height());
        }
    });
    view! { <pre class="output" tabindex="0" role="group" aria-label=label!(output) node_ref=screen></pre> }
}

#[cfg(test)]
mod tests {
    use nqueens_trace::Runtime;

    use super::*;

    #[test]
    fn only_a_square_of_short_cells_is_a_grid() {
        let grid = |text| as_grid(&Value::parse(text), Runtime::Python.language().unwrap());
        assert_eq!(grid(r#"[["Q", "."], [".", "."]]"#).as_deref(), Some("Q .\n. ."));
        assert_eq!(grid(r#"[".Q", ".."]"#).as_deref(), Some(". Q\n. ."));
        assert_eq!(grid("[[true, -1], [false, 0]]").as_deref(), Some(" T -1\n F  0"));
        for other in ["[1, 3]", "[[1, 3, 0, 2], [2, 0, 3, 1]]", "[[1]]", "[]", "7", r#"[["left", "x"], ["y", "z"]]"#] {
            assert_eq!(grid(other), None, "{other}");
        }
    }
}
