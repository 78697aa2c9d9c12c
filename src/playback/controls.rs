//! The controls of a playback. They stay on screen when another timeline is loaded.

use leptos::prelude::*;
use nqueens_engine::Estimate;
use nqueens_player::{Command, DebuggerMove, Direction, Jump, Unit};

use super::{Playable, Playback};
use crate::i18n::number;
use crate::widgets::{BothWays, Checkbox, CountSoFar, Counter, Transport};

#[component]
pub fn PlaybackControls<T: Playable>(
    playback: Playback<T>,
    /// If this is given, commands go to it and not to the playback.
    #[prop(optional, into)]
    on_command: Option<Callback<Command>>,
    #[prop(into)] above_timeline: ViewFn,
    /// The estimated size of a search whose totals are not known.
    #[prop(optional, into)]
    estimate: Signal<Option<Estimate>>,
    /// What the timeline is measured in. A race's is measured in work, and has no single count of solutions.
    #[prop(default = Unit::Step)]
    unit: Unit,
    /// The view's own controls.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let solutions = move || match unit {
        Unit::Work => view! { <span aria-hidden="true">{label!(solution)}</span> }.into_any(),
        _ => view! { <SolutionCounter playback estimate /> }.into_any(),
    };
    let on_command = on_command.unwrap_or_else(|| Callback::new(move |command| playback.command(command)));
    view! {
        <Transport
            playhead=move || playback.playhead()
            playing=move || playback.is_playing()
            speed=playback.speed
            on_command
            above_timeline
            position=move || view! { <PositionCounter playback unit estimate /> }
            solutions
        >
            {children.map(|children| children())}
        </Transport>
    }
}

fn go_to_typed<T: Playable>(playback: Playback<T>, unit: Unit) -> Callback<String> {
    Callback::new(move |typed: String| playback.command(Command::Jump(Jump::To(number::place(unit, &typed)))))
}

#[component]
fn PositionCounter<T: Playable>(
    playback: Playback<T>,
    unit: Unit,
    estimate: Signal<Option<Estimate>>,
) -> impl IntoView {
    let label = if unit == Unit::Work { label!(checks) } else { label!(step) };
    let count = move || {
        let playhead = playback.playhead();
        CountSoFar { so_far: playhead.position, total: playhead.extent.totals().map(|totals| totals.steps) }
    };
    let estimate = Signal::derive(move || Some(2.0 * (estimate.get()?.nodes? - 1.0)));
    view! { <Counter caption=label label count estimate on_enter=go_to_typed(playback, unit) /> }
}

#[component]
fn SolutionCounter<T: Playable>(playback: Playback<T>, estimate: Signal<Option<Estimate>>) -> impl IntoView {
    let count = move || {
        let playhead = playback.playhead();
        CountSoFar { so_far: playhead.solutions, total: playhead.extent.totals().map(|totals| totals.solutions) }
    };
    view! {
        <Counter
            caption=label!(solution)
            label=label!(solution_number)
            count
            estimate=Signal::derive(move || estimate.get()?.solutions)
            usual_room=999
            on_enter=go_to_typed(playback, Unit::Solution)
        />
    }
}

/// The checkbox that makes a step stop at every try, or at every line.
#[component]
pub fn DetailSwitch<T: Playable>(playback: Playback<T>, label: Signal<String>) -> impl IntoView {
    let checked = Memo::new(move |_| playback.playhead().in_detail);
    view! { <Checkbox label checked on_change=move |on: bool| playback.set_detail(on) /> }
}

/// Two buttons that make a debugger's move, such as Step over, backwards and forwards.
#[component]
pub fn MoveButtons<T: Playable>(playback: Playback<T>, kind: DebuggerMove) -> impl IntoView {
    let (caption, back, forward) = match kind {
        DebuggerMove::Over => (label!(step_over), label!(step_over_back), label!(step_over)),
        DebuggerMove::Out | DebuggerMove::OutOf(_) => (label!(step_out), label!(step_out_back), label!(step_out)),
        DebuggerMove::ToBreakpoint => (label!(breakpoint), label!(previous_breakpoint), label!(next_breakpoint)),
    };
    let go = move |direction: Direction| playback.command(Command::Jump(Jump::Move(kind, direction)));
    view! { <BothWays caption back forward go /> }
}

/// A note that the timeline covers only the known part of the search. It shows until the end is known.
#[component]
pub fn PartlyKnown<T: Playable>(playback: Playback<T>) -> impl IntoView {
    view! {
        <Show when=move || !playback.playhead().extent.exact>
            <span class="indexing">{label!(timeline_known)}</span>
        </Show>
    }
}
