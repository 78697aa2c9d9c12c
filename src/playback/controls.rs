//! The controls of a playback. They stay on screen when another timeline is loaded.

use leptos::prelude::*;
use nqueens_engine::Estimate;
use nqueens_player::{Command, Direction, Jump, Move, Place};

use super::{Playable, Playback};
use crate::widgets::{BothWays, Checkbox, Counters, Transport};

#[component]
pub fn PlaybackControls<T: Playable>(
    playback: Playback<T>,
    /// If this is given, commands go to it and not to the playback.
    #[prop(optional, into)]
    on_command: Option<Callback<Command>>,
    #[prop(into)] above_timeline: ViewFn,
    children: Children,
) -> impl IntoView {
    let on_command = on_command.unwrap_or_else(|| Callback::new(move |command| playback.command(command)));
    view! {
        <Transport
            playhead=move || playback.playhead()
            playing=move || playback.is_playing()
            speed=playback.speed
            on_command
            above_timeline
        >
            {children()}
        </Transport>
    }
}

#[component]
pub fn StepCounters<T: Playable>(
    playback: Playback<T>,
    #[prop(optional, into)] estimate: Signal<Option<Estimate>>,
) -> impl IntoView {
    let go_to = move |place: Place| playback.command(Command::Jump(Jump::To(place)));
    view! { <Counters playhead=move || playback.playhead() estimate on_enter=go_to /> }
}

/// The checkbox that makes a step stop at every try, or at every line.
#[component]
pub fn DetailSwitch<T: Playable>(playback: Playback<T>, label: Signal<String>) -> impl IntoView {
    let checked = Memo::new(move |_| playback.playhead().in_detail);
    view! { <Checkbox label checked on_change=move |on: bool| playback.set_detail(on) /> }
}

/// Two buttons that make a debugger's move, such as Step over, backwards and forwards.
#[component]
pub fn MoveButtons<T: Playable>(playback: Playback<T>, kind: Move) -> impl IntoView {
    let (caption, back, forward) = match kind {
        Move::Over => (label!(step_over), label!(step_over_back), label!(step_over)),
        Move::Out | Move::OutOf(_) => (label!(step_out), label!(step_out_back), label!(step_out)),
        Move::ToBreakpoint => (label!(breakpoint), label!(previous_breakpoint), label!(next_breakpoint)),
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
