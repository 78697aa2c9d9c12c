//! A range of steps as a looping GIF.

use leptos::prelude::*;
use nqueens_engine::Target;
use nqueens_worker::{Animate, MAX_FRAMES};

use super::{Recipe, SearchPlayback};
use crate::browser::boot;
use crate::browser::files::{self, Download};
use crate::number;
use crate::pool::Pool;
use crate::task::Task;
use crate::text::{excerpt, grouped};
use crate::widgets::{Busy, Button, Fault, NumberField};

/// About how many pixels wide the picture is.
const PIXELS: usize = 480;
const LARGEST_SQUARE_PIXELS: usize = 120;
/// The length of the range that is offered first.
const USUAL_STEPS: u64 = 60;

#[component]
pub(super) fn AnimationExport(playback: SearchPlayback, recipe: StoredValue<Recipe>) -> impl IntoView {
    let playhead = untrack(|| playback.playhead());
    let end = playhead.is_length_exact.then_some(playhead.length);
    let start = if playhead.at_end { 0 } else { playhead.position };
    let first_text = RwSignal::new(grouped(start));
    let last_text = RwSignal::new(grouped(end.unwrap_or(u64::MAX).min(start + USUAL_STEPS)));
    let range = move || Ok((read_step(&first_text.read(), end)?, read_step(&last_text.read(), end)?));

    // The dialog covers the page's messages, so a failure is shown here.
    let failure = RwSignal::new(None);
    let task = Task::new();
    let save = move || {
        let Ok((first, last)) = untrack(range) else { return };
        task.start(async move |pool| {
            failure.set(None);
            failure.set(save_gif(playback, recipe.get_value(), first, last, &pool, task).await.err());
            Ok(())
        });
    };
    let step_field = move |label: Signal<String>, text: RwSignal<String>| {
        let on_enter = move |typed: String| {
            text.set(typed);
            failure.set(None);
        };
        view! {
            <div class="choice">
                <span>{label}</span>
                <NumberField
                    label
                    value=text
                    width=14_usize
                    invalid=move || read_step(&text.read(), end).is_err()
                    on_enter
                />
            </div>
        }
    };
    view! {
        <h3>{label!(animation)}</h3>
        {step_field(label!(from_step), first_text)}
        {step_field(label!(to_step), last_text)}
        <p class="note">{label!(animation_note, max = MAX_FRAMES)}</p>
        <div class="actions">
            <Busy task label=label!(animation)>
                <Button label=label!(save_gif) on_press=save />
            </Busy>
        </div>
        <Fault text=move || range().err().or(failure.get()) />
    }
}

/// `end` is the last step, if that is known.
fn read_step(text: &str, end: Option<u64>) -> Result<u64, String> {
    match (number::whole(text), end) {
        (Some(step), _) if end.is_none_or(|end| step <= end) => Ok(step),
        (_, Some(end)) => Err(t!(bad_step, value = excerpt(text), last = end)),
        (_, None) => Err(t!(bad_place, value = excerpt(text), example = USUAL_STEPS)),
    }
}

async fn save_gif(
    playback: SearchPlayback,
    recipe: Recipe,
    first: u64,
    last: u64,
    pool: &Pool,
    task: Task,
) -> Result<(), String> {
    let steps = last.saturating_sub(first);
    if !(1..=MAX_FRAMES).contains(&steps) {
        return Err(t!(bad_range, max = MAX_FRAMES));
    }
    let Some(from) = playback.ask(|timeline| timeline.locate(&Target::Step(first))) else {
        return Err(t!(range_too_far, step = first));
    };
    let n = recipe.problem.size().get();
    let square_pixels = (PIXELS / n).min(LARGEST_SQUARE_PIXELS) as u32;
    let queen = files::coverage(&boot::url_of("queen.svg"), square_pixels).await.map_err(|_| t!(save_failed))?;
    let centiseconds = ((100.0 / playback.speed.get_untracked().per_second()) as u16).clamp(4, 200);
    let job = Animate { recipe, from, steps, centiseconds, queen };
    let Ok(Some(gif)) = pool.run_with_progress(&job, task.reporter()).await else { return Err(t!(worker_died)) };
    Download::of(&gif).save(&format!("queens-{n}-steps-{first}-{last}.gif")).map_err(|_| t!(save_failed))
}
