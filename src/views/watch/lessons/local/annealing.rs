//! The lesson for simulated annealing, which charts the temperature and h, and gives the odds of a worse move.

use maud::{Markup, html};
use nqueens_engine::local::{Change, Tuning};

use super::{LocalLesson, RunAtStep, over_time};
use crate::i18n::about;
use crate::widgets::Tone;
use crate::widgets::board::{Accent, Piece, Scene};

pub struct AnnealingLesson;

/// The temperature at which a step's move was judged. At the start it is that of the first step.
fn temperature(now: &RunAtStep, step: usize) -> f64 {
    match now.run.steps[step].change {
        Change::Proposal { temperature, .. } => temperature,
        _ => now.tuning.temperature,
    }
}

/// The chance, in percent, that a move which adds `rise` to h is made.
fn odds(rise: i32, temperature: f64) -> f64 {
    100.0 * (-f64::from(rise) / temperature).exp()
}

fn percent(odds: f64) -> String {
    const LEAST_SHOWN: f64 = 0.01;
    if odds < LEAST_SHOWN { format!("< {}%", about(LEAST_SHOWN)) } else { format!("{}%", about(odds)) }
}

impl LocalLesson for AnnealingLesson {
    fn title(&self) -> String {
        t!(annealing_title)
    }

    fn panel(&self, now: &RunAtStep) -> Markup {
        let t = temperature(now, now.step);
        let chart = |title: String, figure: over_time::FigureOfStep| {
            over_time::chart(&title, &[figure], now.run.steps.len() - 1, now.step)
        };
        html! {
            (chart(t!(temperature_now, t = about(t)), &|step| Some(temperature(now, step))))
            (chart(t!(odds_now, odds = percent(odds(1, t))), &|step| Some(odds(1, temperature(now, step)))))
            (chart(t!(h_now, h = now.h()), &|step| Some(now.run.steps[step].conflicts.into())))
        }
    }

    fn sentence(&self, now: &RunAtStep) -> (Tone, String) {
        let (h, t) = (now.h(), about(temperature(now, now.step)));
        let Change::Proposal { queen, rise, temperature, is_taken } = now.last().change else {
            return (Tone::Here, t!(say_annealing_start, h = h, t = t));
        };
        let (from, to) = (now.names.square(queen.from), now.names.square(queen.to));
        let (change, odds) = (rise.unsigned_abs(), percent(odds(rise, temperature)));
        match (rise, is_taken) {
            (..0, _) => (Tone::Here, t!(say_better, from = from, to = to, change = change, h = h)),
            (0, _) => (Tone::Here, t!(say_no_worse, from = from, to = to, h = h)),
            (_, true) => {
                (Tone::Here, t!(say_worse_taken, from = from, to = to, change = change, t = t, odds = odds, h = h))
            }
            _ => (Tone::Conflict, t!(say_worse_refused, from = from, to = to, change = change, t = t, odds = odds)),
        }
    }

    fn reason_to_give_up(&self, now: &RunAtStep) -> String {
        match now.step {
            0 => t!(say_no_move),
            _ => t!(say_frozen, t = about(Tuning::FROZEN), h = now.h()),
        }
    }

    fn figures(&self, now: &RunAtStep) -> Vec<(String, u64)> {
        let made = now.count(|change| matches!(change, Change::Proposal { is_taken: true, .. }));
        vec![(t!(moves_drawn), now.step as u64), (t!(moves_made), made)]
    }

    fn decorate(&self, now: &RunAtStep, scene: &mut Scene) {
        match now.last().change {
            Change::Proposal { queen, is_taken: true, .. } => scene.show_move(queen.from, queen.to),
            Change::Proposal { queen, .. } => {
                scene.here = Some(queen.to);
                scene.cell(queen.to).piece = Piece::Ghost;
                scene.cell(queen.to).accent = Accent::Conflict;
            }
            _ => {}
        }
    }
}
