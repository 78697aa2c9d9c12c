//! The lesson for hill climbing, which shows the h that each move would give, and why the search is stuck.

use std::cmp::Ordering;

use maud::{Markup, html};
use nqueens_engine::Square;
use nqueens_engine::local::{Change, Move, Tuning};

use super::{LocalLesson, RunAtStep, over_time};
use crate::widgets::Tone;
use crate::widgets::board::{Meaning, Scene};

pub struct HillClimbingLesson;

/// For each square that a queen could move to, h after that move.
fn scores<'a>(now: &'a RunAtStep) -> impl Fn(Square) -> Option<u64> + 'a {
    let in_sight = now.queens_in_sight();
    let mut queen_of_row = vec![0; now.names.size.get()];
    for queen in &now.queens {
        queen_of_row[usize::from(queen.row)] = queen.col;
    }
    move |square| {
        let queen = Square { col: queen_of_row[usize::from(square.row)], ..square };
        let her_attackers = in_sight(queen) - 3;
        (now.is_in_play(square) && square != queen).then(|| u64::from(now.h()) - her_attackers + in_sight(square))
    }
}

/// The least h that one move can give, and how many moves give it.
fn best_moves(now: &RunAtStep) -> Option<(u64, usize)> {
    let scores: Vec<u64> = Square::all(now.names.size).filter_map(scores(now)).collect();
    let best = *scores.iter().min()?;
    Some((best, scores.iter().filter(|&&score| score == best).count()))
}

/// How many of the latest steps were sideways moves.
fn sideways_in_a_row(now: &RunAtStep) -> usize {
    let pairs = now.run.steps[..=now.step].windows(2).rev();
    pairs.take_while(|pair| pair[1].change != Change::Restart && pair[1].conflicts == pair[0].conflicts).count()
}

/// Says whether the board is solved, has a downhill move, is on a plateau, or is a local minimum.
fn outlook(now: &RunAtStep) -> String {
    let h = now.h();
    match best_moves(now).map(|(best, count)| (best.cmp(&h.into()), best, count)) {
        _ if h == 0 => t!(hill_solved),
        Some((Ordering::Less, best, count)) => t!(hill_downhill, h = h, best = best, count = count),
        Some((Ordering::Equal, _, count)) => {
            t!(hill_plateau, h = h, count = count, left = now.tuning.sideways as usize - sideways_in_a_row(now))
        }
        _ => t!(hill_minimum, h = h),
    }
}

fn restarts(now: &RunAtStep) -> u64 {
    now.count(|change| *change == Change::Restart)
}

impl LocalLesson for HillClimbingLesson {
    fn title(&self) -> String {
        t!(hill_title)
    }

    fn panel(&self, now: &RunAtStep) -> Markup {
        let h = |step: usize| Some(now.run.steps[step].conflicts.into());
        html! {
            (over_time::chart(&t!(h_title), &[&h], now.run.steps.len() - 1, now.step))
            div {
                p { (outlook(now)) }
                p.note { (t!(hill_numbers, order = now.names.order)) }
            }
        }
    }

    fn sentence(&self, now: &RunAtStep) -> (Tone, String) {
        let (h, before) = (now.h(), now.h_before());
        let text = match now.last().change {
            Change::Climb { queen: Move { from, to }, ties } => {
                let (from, to) = (now.names.square(from), now.names.square(to));
                if h < before {
                    t!(say_climbed, from = from, to = to, before = before, h = h, ties = ties)
                } else {
                    let (number, most) = (sideways_in_a_row(now), now.tuning.sideways);
                    t!(say_sideways, from = from, to = to, h = h, number = number, most = most)
                }
            }
            Change::Restart => {
                let text =
                    t!(say_restarted, before = before, h = h, number = restarts(now), most = now.tuning.restarts);
                return (Tone::Conflict, text);
            }
            _ => t!(say_hill_start, h = h, order = now.names.order),
        };
        (Tone::Here, text)
    }

    fn reason_to_give_up(&self, now: &RunAtStep) -> String {
        match best_moves(now) {
            Some((best, _)) if best == u64::from(now.h()) => t!(say_stuck_on_plateau, h = now.h()),
            _ => t!(say_stuck_at_minimum, h = now.h()),
        }
    }

    fn figures(&self, now: &RunAtStep) -> Vec<(String, u64)> {
        vec![(t!(moves), now.step as u64 - restarts(now)), (t!(restarts), restarts(now))]
    }

    fn decorate(&self, now: &RunAtStep, scene: &mut Scene) {
        if let Change::Climb { queen, .. } = now.last().change {
            scene.show_move(queen.from, queen.to);
        }
        if scene.calm {
            scene.show_heat(Meaning::Score, &scores(now));
        }
    }

    fn textbook(&self) -> Option<(Tuning, &'static [&'static str])> {
        Some((Tuning::default(), &["43254323"]))
    }
}
