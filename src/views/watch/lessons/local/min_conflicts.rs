//! The lesson for min-conflicts, which shows the attacks on each square, and the conflicts over time.

use maud::{Markup, html};
use nqueens_engine::local::Change;
use nqueens_engine::recipe::Order;
use nqueens_engine::{Event, Phase, RepairStep, Square};

use super::{LocalLesson, RunAtStep, over_time};
use crate::widgets::Tone;
use crate::widgets::board::{Accent, Meaning, Scene};

pub struct MinConflictsLesson;

fn repair(now: &RunAtStep, step: usize) -> Option<RepairStep> {
    match now.run.steps.get(step)?.change {
        Change::Repair(repair) => Some(repair),
        _ => None,
    }
}

/// Whether every row has a queen after `step`: it lifts none, and either the next step lifts one or the run ends.
fn is_full(now: &RunAtStep, step: usize) -> bool {
    let lifts = |step| matches!(repair(now, step), Some(RepairStep { event: Event::Removed(_), .. }));
    !lifts(step) && (lifts(step + 1) || step + 1 == now.run.steps.len())
}

impl LocalLesson for MinConflictsLesson {
    fn title(&self) -> String {
        t!(conflicts_title)
    }

    fn panel(&self, now: &RunAtStep) -> Markup {
        let conflicts = |step| is_full(now, step).then(|| now.run.steps[step].conflicts.into());
        html! {
            (over_time::chart(&t!(conflicts_when_full), &[&conflicts], now.run.steps.len() - 1, now.step))
            p {
                (t!(conflicts_now, count = now.h(), order = now.names.order))
                @if !now.problem.fixed().is_empty() { " " (t!(excluded_note)) }
            }
        }
    }

    fn sentence(&self, now: &RunAtStep) -> (Tone, String) {
        let (order, count) = (now.names.order, now.h());
        let Some(RepairStep { event, phase, .. }) = repair(now, now.step) else {
            let has_start = now.queens.len() > now.problem.fixed().len();
            let text =
                if has_start { t!(say_repair_given, count = count) } else { t!(say_repair_start, order = order) };
            return (Tone::Here, text);
        };
        let square = event.square().map(|square| now.names.square(square)).unwrap_or_default();
        let lifted = repair(now, now.step - 1).and_then(|before| before.event.square());
        match (phase, event) {
            (Phase::Fill, _) => (Tone::Here, t!(say_filled, square = square, count = count, order = order)),
            (Phase::Move, Event::Placed(to)) if Some(to) == lifted => {
                (Tone::Here, t!(say_stayed, square = square, count = count, order = order))
            }
            (Phase::Move, Event::Placed(_)) => {
                (Tone::Here, t!(say_moved, square = square, count = count, order = order))
            }
            (Phase::Move, _) => (Tone::Conflict, t!(say_lifted, square = square, order = order)),
            (Phase::Clear, _) => (Tone::Conflict, t!(say_cleared, square = square)),
        }
    }

    fn reason_to_give_up(&self, _: &RunAtStep) -> String {
        t!(say_out_of_attempts)
    }

    fn figures(&self, now: &RunAtStep) -> Vec<(String, u64)> {
        let repairs = now.count(|change| matches!(change, Change::Repair(step) if step.phase == Phase::Move)) / 2;
        let clears = |step| repair(now, step).is_some_and(|step| step.phase == Phase::Clear);
        let restarts = (1..=now.step).filter(|&step| clears(step) && !clears(step - 1)).count();
        vec![(t!(repairs), repairs), (t!(restarts), restarts as u64)]
    }

    fn given_note(&self, order: Order) -> String {
        t!(given_domains, order = order)
    }

    fn decorate(&self, now: &RunAtStep, scene: &mut Scene) {
        if let Some(RepairStep { event: Event::Placed(square), .. }) = repair(now, now.step) {
            scene.cell(square).accent = Accent::Here;
        }
        if !scene.calm {
            return;
        }
        let is_excluded = |square: Square| now.problem.fixed().iter().any(|queen| queen.line_to(square).is_some());
        for square in Square::all(now.names.size).filter(|&square| now.is_in_play(square)) {
            scene.cell(square).excluded = is_excluded(square);
        }
        let in_sight = now.queens_in_sight();
        let attacks = |square| (now.is_in_play(square) && !is_excluded(square)).then(|| in_sight(square));
        scene.show_heat(Meaning::Count, &attacks);
    }
}
