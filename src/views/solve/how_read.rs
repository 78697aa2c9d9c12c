//! Says how a text was read or why it was not, shows that line by line, and offers the other readings.

use leptos::prelude::*;
use nqueens_engine::text::paste::{ShownLine, TextSummary};
use nqueens_engine::text::scan::LineRole;
use nqueens_engine::text::{Form, Refusal};

use super::reading;
use crate::widgets::Button;

#[component]
pub fn HowItWasRead(
    reading: Result<TextSummary, Refusal>,
    #[prop(into)] on_choose: Callback<Form>,
    #[prop(into)] on_debug: Callback<()>,
) -> impl IntoView {
    let role = if reading.is_ok() { "status" } else { "alert" };
    let other_forms = match &reading {
        Ok(summary) => summary.others.clone(),
        Err(Refusal::Ambiguous(forms)) => forms.clone(),
        Err(_) => Vec::new(),
    };
    let lines = reading.as_ref().ok().filter(|summary| !summary.lines.is_empty()).map(|summary| {
        view! { <Lines lines=summary.lines.clone() unused=summary.unused_lines /> }
    });
    let is_program = matches!(reading, Err(Refusal::SourceCode));
    let way_to_debug =
        is_program.then(|| view! { <Button small=true label=label!(open_in_debug) on_press=on_debug /> });
    let words = move || match &reading {
        Ok(summary) => reading::summary(summary),
        Err(refusal) => reading::refusal(refusal),
    };
    let offer = move |form: Form| {
        view! { <Button small=true label=label!(read_as, form = reading::form(form)) on_press=move || on_choose.run(form) /> }
    };
    view! {
        <div class="outcome" role=role>
            <p>{words}</p>
            <div class="actions">{other_forms.into_iter().map(offer).collect_view()} {way_to_debug}</div>
        </div>
        {lines}
    }
}

/// Shows how each line was read. The list starts open if a line that looks like a board was not used.
#[component]
fn Lines(lines: Vec<ShownLine>, unused: usize) -> impl IntoView {
    let has_unused = unused > 0;
    view! {
        <details class="reading" open=has_unused>
            <summary>{label!(reading_lines)}</summary>
            <ol tabindex="0" aria-label=label!(reading_lines)>
                {lines.into_iter().map(|line| view! { <Line line /> }).collect_view()}
            </ol>
        </details>
    }
}

#[component]
fn Line(line: ShownLine) -> impl IntoView {
    let (class, role) = match line.role {
        LineRole::Taken => ("taken", label!(line_taken)),
        LineRole::PassedOver => ("passed", label!(line_passed_over)),
        LineRole::Unused => ("unused", label!(line_unused)),
    };
    view! {
        <li class=class>
            <span>{line.number}</span>
            <span>{role}</span>
            <code>{line.text}</code>
        </li>
    }
}
