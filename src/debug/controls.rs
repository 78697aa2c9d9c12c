//! The transport, and the buttons for a debugger's moves.

use leptos::prelude::*;
use nqueens_debugger::{Place, Recording};

use super::{Replay, moves, timeline};
use crate::lasting::Lasting;
use crate::link;
use crate::notices::{Notices, Topic};
use crate::playback::PlaybackControls;
use crate::player::{Command, Direction, Jump};
use crate::widgets::{BothWays, Checkbox, Counters, SolutionTicks};

#[component]
pub(super) fn ReplayControls(replay: Replay) -> impl IntoView {
    let Replay { playback, frame, .. } = replay;
    let recording = playback.select(|frame| frame.recording.clone());
    let marks = move || timeline::marks(recording.get().as_deref());
    let every_line = playback.select(|frame| frame.every_line);
    view! {
        <PlaybackControls playback=Signal::stored(playback) above_timeline=move || view! { <SolutionTicks marks /> }>
            <Checkbox
                label=label!(every_line)
                checked=every_line
                on_change=move |on: bool| playback.update(|timeline| timeline.every_line = on)
            />
            <Counters
                steps=move || frame.read().steps()
                solutions=move || frame.read().solutions()
                on_enter=move |place: link::Place| playback.command(Command::Jump(Jump::Written(place)))
            />
        </PlaybackControls>
    }
}

#[component]
pub(super) fn DebuggerMoves(replay: Replay, breakpoints: Lasting<Vec<u32>>) -> impl IntoView {
    let Replay { playback, frame, .. } = replay;
    let notices = Notices::from_context();
    let go = move |find: fn(&Recording, Place, Direction, bool) -> Place, direction| {
        let frame = frame.get_untracked();
        match &frame.recording {
            Some(recording) => {
                playback.go_to(find(recording, frame.place, direction, frame.every_line && recording.has_lines))
            }
            None => notices.show(Topic::Input, || t!(run_first)),
        }
    };
    let go_to_breakpoint = move |direction| {
        let (frame, lines) = (frame.get_untracked(), breakpoints.get_untracked());
        match frame.recording.map(|recording| moves::breakpoint(&recording, frame.place, direction, &lines)) {
            Some(Some(place)) => playback.go_to(place),
            Some(None) if lines.is_empty() => notices.show(Topic::Input, || t!(no_breakpoints)),
            Some(None) => notices.show(Topic::Input, || t!(no_further_breakpoint)),
            None => notices.show(Topic::Input, || t!(run_first)),
        }
    };
    view! {
        <div class="actions moves">
            <BothWays
                caption=label!(step_over)
                back=label!(step_over_back)
                forward=label!(step_over)
                go=move |direction: Direction| go(moves::step_over, direction)
            />
            <BothWays
                caption=label!(step_out_of_call)
                back=label!(step_out_back)
                forward=label!(step_out_of_call)
                go=move |direction: Direction| go(moves::step_out, direction)
            />
            <BothWays
                caption=label!(breakpoint)
                back=label!(previous_breakpoint)
                forward=label!(next_breakpoint)
                go=move |direction: Direction| go_to_breakpoint(direction)
            />
        </div>
    }
}
