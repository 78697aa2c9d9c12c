//! One sentence for each event.

use leptos::prelude::*;
use nqueens_engine::{Attack, Event, Line, Outlook, Problem, Square, Walk};

use super::{Session, intro};
use crate::app::Names;
use crate::player::{Pace, Snapshot};
use crate::text::{capitalised, list};
use crate::widgets::{Sentence, Tone, sentence};

pub fn view(session: Session) -> impl IntoView {
    let sentence = sentence(Signal::derive(move || !session.playing.get()), move || {
        if session.pace.get() != Pace::Calm {
            return Sentence { tone: Tone::Here, text: t!(say_fast) };
        }
        if let Some(sentence) = session.quiz.sentence(session).or_else(|| intro::sentence(session)) {
            return sentence;
        }
        let snapshot = session.snapshot.read();
        if let Some(sentence) = (session.lesson.sentence)(session, &snapshot)
            .filter(|_| !snapshot.at_end || !session.strategy.is_complete())
        {
            return sentence;
        }
        let outlook = session.with_walk(&snapshot, Walk::outlook).unwrap_or(Outlook::Solution);
        explain(&session.problem.read_value(), &snapshot, outlook, session.names.get())
    });
    let pointed = move || {
        let square = session.pointed.get().filter(|_| !session.playing.get() && !session.quiz.is_on())?;
        let snapshot = session.snapshot.read();
        let attacked = !square.attackers(&session.all_queens(&snapshot)).is_empty();
        attacked.then(|| {
            rejection(&session.problem.read_value(), &snapshot.queens, square, session.names.get()).replace('*', "")
        })
    };
    view! { {sentence}<p class="spoken" aria-live="polite">{pointed}</p> }
}

pub fn explain(problem: &Problem, snapshot: &Snapshot, outlook: Outlook, names: Names) -> Sentence {
    let (counters, n) = (snapshot.position.counters, problem.size().get());
    let (tone, text) = match (snapshot.event, outlook) {
        (Event::Start, Outlook::Solution) => (Tone::Solution, t!(say_already_solved)),
        _ if snapshot.at_end && counters.solutions == 0 => {
            (Tone::Conflict, t!(say_finished_none, steps = counters.steps))
        }
        _ if snapshot.at_end => (Tone::Solution, t!(say_finished, steps = counters.steps, count = counters.solutions)),
        (Event::Start, _) if problem.is_open() => (Tone::Here, t!(say_start, n = n)),
        (Event::Start, _) => (Tone::Here, t!(say_start_given, left = n - problem.fixed().len())),
        (Event::Rejected(square), _) => (Tone::Conflict, rejection(problem, &snapshot.queens, square, names)),
        (Event::Placed(square), outlook) => {
            let square = names.square(square);
            match outlook {
                Outlook::Solution => {
                    (Tone::Solution, t!(say_solution, number = counters.solutions, square = square, n = n))
                }
                Outlook::DeadEnd { row } => (Tone::Conflict, t!(say_dead_end, square = square, row = names.row(row))),
                Outlook::Choices { row, count } => {
                    (Tone::Here, t!(say_placed, square = square, row = names.row(row), count = count))
                }
            }
        }
        (Event::Removed(square), outlook) => {
            let square = names.square(square);
            let text = match outlook {
                Outlook::Solution => t!(say_removed_solution, square = square),
                Outlook::DeadEnd { row } => t!(say_removed_dead_end, square = square, row = names.row(row)),
                Outlook::Choices { row, count } => {
                    t!(say_removed_explored, square = square, row = names.row(row), count = count)
                }
            };
            (Tone::Here, text)
        }
    };
    Sentence { tone, text: capitalised(&text) }
}

/// Why `square` can take no queen, beside these and the fixed ones.
pub fn rejection(problem: &Problem, queens: &[Square], square: Square, names: Names) -> String {
    let attacks = square.attackers(&[problem.fixed(), queens].concat());
    if problem.blocked().contains(&square) {
        return t!(say_forbidden, square = names.square(square));
    }
    let reason = |&Attack { by, line }: &Attack| {
        let (queen, r, c, index) = (names.square(by), square.row, square.col, line.index(square, names.size));
        match line {
            Line::Row => t!(holds_row, queen = queen),
            Line::Column => t!(holds_column, queen = queen),
            // The sums fit in a sentence only when there is one of them.
            Line::Rising if attacks.len() > 1 => t!(holds_rising, queen = queen, index = index),
            Line::Falling if attacks.len() > 1 => t!(holds_falling, queen = queen, index = index),
            Line::Rising => t!(holds_rising, queen = queen, index = format!("{r} + {c} = {index}")),
            Line::Falling => {
                t!(holds_falling, queen = queen, index = format!("{} − {r} + {c} = {index}", names.size.get() - 1))
            }
        }
    };
    t!(say_attacked, square = names.square(square), reasons = list(&attacks.iter().map(reason).collect::<Vec<_>>()))
}
