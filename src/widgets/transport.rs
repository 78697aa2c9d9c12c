//! The bar that plays, steps and scrubs, and the keys that do the same.
//!
//! On a phone its main controls are always on screen. The extras lie below them, and one button scrolls to those.

use leptos::prelude::*;
use nqueens_player::{Command, Direction, Jump, Playhead, Speed};

use super::{Glyph, Icon, IconButton, Slider};
use crate::i18n::about;
use crate::platform::browser::{keys, screen};
use crate::platform::lasting::Lasting;

#[component]
pub fn Transport(
    #[prop(into)] playhead: Signal<Playhead>,
    #[prop(into)] playing: Signal<bool>,
    speed: Lasting<Speed>,
    on_command: Callback<Command>,
    above_timeline: ViewFn,
    /// The counters of the position on the timeline, and of the solutions.
    #[prop(into)]
    position: ViewFn,
    #[prop(into)] solutions: ViewFn,
    /// The view's own controls.
    children: Children,
) -> impl IntoView {
    listen_for_keys(on_command, speed);
    let at_start = Memo::new(move |_| playhead.get().at_start);
    let at_end = Memo::new(move |_| playhead.get().at_end);
    let has_no_solution = move || playhead.get().extent.totals().is_some_and(|totals| totals.solutions == 0);
    let none_before = Memo::new(move |_| at_start.get() || has_no_solution());
    let none_after = Memo::new(move |_| at_end.get() || has_no_solution());
    let step = move |direction| on_command.run(Command::Step(direction));
    let jump = move |jump| on_command.run(Command::Jump(jump));
    let jump_button = move |icon, label, idle: Memo<bool>, to: fn() -> Jump| {
        view! { <IconButton icon label idle on_press=move || jump(to()) /> }
    };
    let first = move || jump_button(Icon::First, label!(first_step), at_start, || Jump::First);
    let last = move || jump_button(Icon::Last, label!(last_step), at_end, || Jump::Last);
    let is_cramped = screen::is_cramped();
    let show_extras = || if screen::is_scrolled() { screen::scroll_to_top() } else { screen::scroll_to(".extras") };
    view! {
        <section class="transport" aria-label=label!(transport)>
            {above_timeline.run()}
            <Slider
                label=label!(timeline)
                position=move || playhead.get().position
                length=move || playhead.get().length
                on_scrub=move |position: u64| jump(Jump::Scrub(position))
            />
            <div class="buttons">
                <Show when=move || !is_cramped.get()>{first()}</Show>
                <IconButton
                    icon=Icon::Previous
                    label=label!(previous_step)
                    idle=at_start
                    on_press=move || step(Direction::Back)
                />
                <PlayButton
                    playing
                    idle=move || at_start.get() && at_end.get()
                    on_press=move || on_command.run(Command::PlayOrPause)
                />
                <IconButton
                    icon=Icon::Next
                    label=label!(next_step)
                    idle=at_end
                    on_press=move || step(Direction::Forward)
                />
                <Show when=move || !is_cramped.get()>{last()}</Show>
            </div>
            <SpeedSlider speed />
            {position.run()}
            <span class="more">
                <IconButton icon=Icon::More label=label!(more_controls) on_press=show_extras />
            </span>
            <div class="extras">
                <Show when=move || is_cramped.get()>
                    <div class="buttons">{first()} {last()}</div>
                </Show>
                <div class="stepper solutions">
                    {jump_button(Icon::Previous, label!(previous_solution), none_before, || Jump::PreviousSolution)}
                    {jump_button(Icon::Next, label!(next_solution), none_after, || Jump::NextSolution)}
                    {solutions.run()}
                </div>
                {children()}
            </div>
        </section>
    }
}

#[component]
fn PlayButton(
    playing: Signal<bool>,
    #[prop(into)] idle: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let label = Signal::derive(move || if playing.get() { t!(pause) } else { t!(play) });
    let icon = move || if playing.get() { Icon::Pause } else { Icon::Play };
    view! {
        <button
            type="button"
            class="icon primary"
            class:idle=idle
            aria-label=label
            title=label
            on:click=move |_| on_press.run(())
        >
            {move || view! { <Glyph icon=icon() /> }}
        </button>
    }
}

#[component]
fn SpeedSlider(speed: Lasting<Speed>) -> impl IntoView {
    let rate = move || about(speed.get().per_second());
    let done = move || (f64::from(speed.get().notch()) / f64::from(Speed::TOP_NOTCH)).to_string();
    let on_input = move |event| speed.set(Speed::at_notch(event_target_value(&event).parse().unwrap_or(0)));
    view! {
        <div class="speed">
            <span aria-hidden="true">{label!(speed)}</span>
            <input
                type="range"
                data-own-arrows=""
                aria-label=label!(speed)
                aria-valuetext=label!(per_second_spoken, rate = rate())
                min="0"
                max=Speed::TOP_NOTCH
                prop:value=move || speed.get().notch()
                style=("--done", done)
                on:input=on_input
            />
            <span class="rate" aria-hidden="true">
                {label!(per_second, rate = rate())}
            </span>
        </div>
    }
}

fn listen_for_keys(on_command: Callback<Command>, speed: Lasting<Speed>) {
    keys::on_shortcut(move |event| {
        if keys::has_command_key(event) {
            return false;
        }
        match event.key().as_str() {
            " " if event.repeat() => {}
            " " => on_command.run(Command::PlayOrPause),
            "ArrowLeft" if event.shift_key() => on_command.run(Command::Jump(Jump::PreviousSolution)),
            "ArrowRight" if event.shift_key() => on_command.run(Command::Jump(Jump::NextSolution)),
            "ArrowLeft" | "PageUp" => on_command.run(Command::Step(Direction::Back)),
            "ArrowRight" | "PageDown" => on_command.run(Command::Step(Direction::Forward)),
            "Home" => on_command.run(Command::Jump(Jump::First)),
            "End" => on_command.run(Command::Jump(Jump::Last)),
            "ArrowUp" => speed.set(speed.get_untracked().shifted(1)),
            "ArrowDown" => speed.set(speed.get_untracked().shifted(-1)),
            _ => return false,
        }
        true
    });
}
