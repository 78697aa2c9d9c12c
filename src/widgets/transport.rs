//! The bar that plays, steps and scrubs, and the keys that do the same.

use leptos::prelude::*;

use super::markup::Decimal;
use super::{Icon, icon, icon_button, slider};
use crate::browser::keys;
use crate::player::Speed;
use crate::text::{about, grouped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Toggle,
    Previous,
    Next,
    First,
    Last,
    PreviousSolution,
    NextSolution,
    Scrub(u64),
}

/// Where the playhead stands.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Playhead {
    pub playing: bool,
    pub at_start: bool,
    pub at_end: bool,
    pub position: u64,
    pub length: u64,
}

#[component]
pub fn Transport(
    playhead: Signal<Playhead>,
    speed: RwSignal<Speed>,
    command: Callback<Command>,
    /// What lies along the timeline.
    lane: AnyView,
    /// The view's own controls and counters.
    children: Children,
) -> impl IntoView {
    listen_for_keys(command, speed);
    let flag = |read: fn(Playhead) -> bool| Signal::from(Memo::new(move |_| read(playhead.get())));
    let (playing, at_start, at_end) = (flag(|head| head.playing), flag(|head| head.at_start), flag(|head| head.at_end));
    let button = |picture, label, idle, action| icon_button(picture, label, idle, move || command.run(action));
    let play_label = move || if playing.get() { t!(pause) } else { t!(play) };
    view! {
        <section class="transport" aria-label=t!(transport)>
            <div class="lane">{lane}</div>
            {slider(t!(timeline), Signal::derive(move || playhead.with(|head| (head.position, head.length))), move |position| command.run(Command::Scrub(position)))}
            <div class="bar">
                <div class="buttons">
                    {button(Icon::First, t!(first_step), at_start, Command::First)}
                    {button(Icon::Previous, t!(previous_step), at_start, Command::Previous)}
                    <button type="button" class="icon primary" aria-label=play_label title=play_label on:click=move |_| command.run(Command::Toggle)>
                        {move || icon(if playing.get() { Icon::Pause } else { Icon::Play })}
                    </button>
                    {button(Icon::Next, t!(next_step), at_end, Command::Next)}
                    {button(Icon::Last, t!(last_step), at_end, Command::Last)}
                </div>
                <div class="stepper solutions">
                    {button(Icon::Previous, t!(previous_solution), at_start, Command::PreviousSolution)}
                    <span aria-hidden="true">{t!(solution)}</span>
                    {button(Icon::Next, t!(next_solution), at_end, Command::NextSolution)}
                </div>
                {speed_slider(speed)}
                {children()}
            </div>
        </section>
    }
}

fn speed_slider(speed: RwSignal<Speed>) -> impl IntoView {
    let rate = move || match speed.get().per_second() {
        rate @ ..1.0 => about(rate),
        rate => grouped(rate as u64),
    };
    view! {
        <div class="speed">
            <span aria-hidden="true">{t!(speed)}</span>
            <input
                type="range"
                data-own-arrows=""
                aria-label=t!(speed)
                aria-valuetext=move || t!(per_second_spoken, rate = rate())
                min="0"
                max=Speed::TOP_NOTCH.to_string()
                prop:value=move || speed.get().notch().to_string()
                style=("--done", move || Decimal(f64::from(speed.get().notch()) / f64::from(Speed::TOP_NOTCH)).to_string())
                on:input=move |event| speed.set(Speed::at_notch(event_target_value(&event).parse().unwrap_or(0)))
            />
            <span class="rate" aria-hidden="true">{move || t!(per_second, rate = rate())}</span>
        </div>
    }
}

fn listen_for_keys(command: Callback<Command>, speed: RwSignal<Speed>) {
    keys::on_shortcut(move |event| {
        let shift_speed = |by| speed.update(|speed| *speed = Speed::at_notch(speed.notch().saturating_add_signed(by)));
        match (event.key().as_str(), event.shift_key()) {
            _ if keys::has_command_key(event) => return false,
            (" ", _) if event.repeat() => {}
            (" ", _) => command.run(Command::Toggle),
            ("ArrowLeft", true) => command.run(Command::PreviousSolution),
            ("ArrowRight", true) => command.run(Command::NextSolution),
            ("ArrowLeft" | "PageUp", _) => command.run(Command::Previous),
            ("ArrowRight" | "PageDown", _) => command.run(Command::Next),
            ("ArrowUp", _) => shift_speed(1),
            ("ArrowDown", _) => shift_speed(-1),
            ("Home", _) => command.run(Command::First),
            ("End", _) => command.run(Command::Last),
            _ => return false,
        }
        true
    });
}
