//! A range of steps as a looping GIF.

use leptos::prelude::*;
use nqueens_engine::Target;
use nqueens_worker::{Animate, MAX_FRAMES};

use super::Session;
use crate::browser::files::{self, Download};
use crate::browser::{boot, task::Slot};
use crate::number;
use crate::text::{excerpt, grouped};
use crate::widgets::{Meter, button, field, remount};

/// About how many pixels wide the picture is.
const PIXELS: usize = 480;
/// The length of the range that is offered first.
const USUAL_STEPS: u64 = 60;

pub fn view(session: Session) -> AnyView {
    let (here, extent) = (session.snapshot.get_untracked(), session.extent.get_untracked());
    let end = if extent.exact { extent.counters.steps } else { u64::MAX };
    let first = RwSignal::new(if here.at_end { 0 } else { here.position.counters.steps });
    let last = RwSignal::new(end.min(first.get_untracked() + USUAL_STEPS));
    let (fault, running, meter, task) = (RwSignal::new(None), RwSignal::new(false), Meter::new(), Slot::new());
    let bound = move |label: String, step: RwSignal<u64>| {
        let apply = move |text: String| {
            let typed = number::whole(&text).filter(|&typed| typed <= end);
            fault.set(typed.is_none().then(|| t!(bad_step, value = excerpt(&text), last = end)));
            typed.into_iter().for_each(|typed| step.set(typed));
        };
        view! { <div class="choice"><span>{label.clone()}</span>{field(label, Signal::derive(move || grouped(step.get())), 14.into(), apply)}</div> }
    };
    let start = move || {
        running.set(true);
        meter.start();
        task.start(async move {
            fault.set(save(session, first.get_untracked(), last.get_untracked(), meter).await.err());
            running.set(false);
        });
    };
    let action = move || match running.get() {
        true => meter.with_cancel(t!(animation), move || {
            task.cancel();
            running.set(false);
        }),
        false => view! { <div>{button("", t!(save_gif), start)}</div> }.into_any(),
    };
    view! {
        <h3>{t!(animation)}</h3>
        {bound(t!(from_step), first)}
        {bound(t!(to_step), last)}
        <p class="note">{t!(animation_note, max = MAX_FRAMES)}</p>
        {move || fault.get().map(|fault| view! { <p class="outcome" role="alert">{fault}</p> })}
        {remount(move || running.get(), action)}
    }
    .into_any()
}

async fn save(session: Session, first: u64, last: u64, meter: Meter) -> Result<(), String> {
    let steps = last
        .checked_sub(first)
        .filter(|steps| (1..=MAX_FRAMES).contains(steps))
        .ok_or_else(|| t!(bad_range, max = MAX_FRAMES))?;
    let from =
        session.ask(|player| player.locate(&Target::Step(first))).ok_or_else(|| t!(range_too_far, step = first))?;
    let (n, problem) = (session.size.get(), session.problem.get_value());
    let queen =
        files::coverage(&boot::url_of("queen.svg"), (PIXELS / n).min(120) as u32).await.map_err(|_| t!(save_failed))?;
    let centiseconds = ((100.0 / session.app.speed.get_untracked().per_second()) as u16).clamp(4, 200);
    let job = Animate { problem, strategy: session.strategy, from, steps, centiseconds, queen };
    let gif = session.app.pool().run_watched(&job, meter).await.ok().flatten().ok_or_else(|| t!(worker_died))?;
    Download::of(&gif).save(&format!("queens-{n}-steps-{first}-{last}.gif"), "image/gif").map_err(|_| t!(save_failed))
}
