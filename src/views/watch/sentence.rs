//! One sentence for each event.

use leptos::prelude::*;
use nqueens_engine::{Attack, Event, Line, Outlook, Problem, Square};
use nqueens_player::{Mark, Pace, Snapshot};

use super::lessons::Lesson;
use super::{Inspector, Watched};
use crate::i18n::list;
use crate::i18n::names::Names;
use crate::route::Subject;
use crate::widgets::{Sentence, Speech, Tone};

#[component]
pub fn Commentary(watched: Subject<Watched>) -> impl IntoView {
    let sentence = Memo::new(move |_| {
        let Some(Watched { inspector, lesson, quiz, intro, is_welcoming, .. }) = watched.get() else {
            return Sentence::new(Tone::Here, String::new());
        };
        if inspector.pace.get() != Pace::Calm {
            return Sentence::new(Tone::Here, t!(say_fast));
        }
        if is_welcoming.get() {
            return Sentence::new(Tone::Here, t!(say_welcome, n = inspector.size.get()));
        }
        quiz.sentence().or_else(|| intro.sentence()).unwrap_or_else(|| of(inspector, lesson, &inspector.snapshot.get()))
    });
    view! { <Speech sentence muted=move || watched.read(|watched| watched.playback.is_playing()) /> }
}

/// What has just happened, and why.
pub fn of(inspector: Inspector, lesson: &dyn Lesson, snapshot: &Snapshot) -> Sentence {
    // A breakpoint can stop the listing at a test that the square passes.
    let name = |square| inspector.names.get().square(square);
    match (snapshot.tested(), snapshot.line) {
        (Some(square), Some(Mark::Allowed)) if !inspector.rules_out(square) => {
            return Sentence::new(Tone::Here, t!(say_allowed, square = name(square)));
        }
        (Some(square), _) if snapshot.passed.is_some() => {
            return Sentence::new(Tone::Here, t!(say_passed, square = name(square)));
        }
        _ => {}
    }
    lesson.sentence(inspector, snapshot).unwrap_or_else(|| backtracking(inspector, snapshot))
}

/// The sentence for an event of any backtracking search, used when the lesson has none of its own.
fn backtracking(inspector: Inspector, snapshot: &Snapshot) -> Sentence {
    let problem = inspector.problem.read_value();
    let names = inspector.names.get();
    let counters = snapshot.counters();
    let n = problem.size().get();
    let outlook = inspector.outlook(snapshot).unwrap_or(Outlook::Solution);
    let (tone, text) = match snapshot.event {
        Event::Start if snapshot.solved => (Tone::Solution, t!(say_already_solved)),
        _ if snapshot.at_end && counters.solutions == 0 => {
            (Tone::Conflict, t!(say_finished_none, steps = counters.steps))
        }
        _ if snapshot.at_end => (Tone::Solution, t!(say_finished, steps = counters.steps, count = counters.solutions)),
        Event::Start if problem.is_open() => (Tone::Here, t!(say_start, n = n)),
        Event::Start => (Tone::Here, t!(say_start_given, left = n - problem.fixed().len())),
        Event::Rejected(square) => (Tone::Conflict, rejection(&problem, &snapshot.queens, square, names)),
        Event::Placed(square) => placement(square, outlook, counters.solutions, names),
        Event::Removed(square) => (Tone::Here, removal(square, outlook, names)),
    };
    Sentence::new(tone, text)
}

fn placement(square: Square, outlook: Outlook, solutions: u64, names: Names) -> (Tone, String) {
    let square = names.square(square);
    match outlook {
        Outlook::Solution => {
            (Tone::Solution, t!(say_solution, number = solutions, square = square, n = names.size.get()))
        }
        Outlook::DeadEnd { row } => (Tone::Conflict, t!(say_dead_end, square = square, row = names.row(row))),
        Outlook::Choices { row, count } => {
            (Tone::Here, t!(say_placed, square = square, row = names.row(row), count = count))
        }
    }
}

fn removal(square: Square, outlook: Outlook, names: Names) -> String {
    let square = names.square(square);
    match outlook {
        Outlook::Solution => t!(say_removed_solution, square = square),
        Outlook::DeadEnd { row } => t!(say_removed_dead_end, square = square, row = names.row(row)),
        Outlook::Choices { row, count } => {
            t!(say_removed_explored, square = square, row = names.row(row), count = count)
        }
    }
}

/// Why `square` cannot take a queen, given `queens` and the problem's fixed queens and forbidden squares.
pub fn rejection(problem: &Problem, queens: &[Square], square: Square, names: Names) -> String {
    if problem.blocked().contains(&square) {
        return t!(say_forbidden, square = names.square(square));
    }
    if let Some(attack) = square.attackers(problem.fixed()).first() {
        return t!(say_ruled_out, square = names.square(square), queen = names.square(attack.by));
    }
    let attacks = square.attackers(queens);
    // A diagonal's sum, such as `2 + 3 = 5`, fits in the sentence only when there is a single attacker.
    let shows_sum = attacks.len() == 1;
    let reason = |&Attack { by, line }: &Attack| {
        let queen = names.square(by);
        let (row, col) = (names.in_code(square.row), names.in_code(square.col));
        let number = names.entry(line, line.index(square, names.size));
        let index = |sum: String| if shows_sum { format!("{sum} = {number}") } else { number.to_string() };
        let last = names.in_code(names.size.get() as u8 - 1);
        match line {
            Line::Row => t!(holds_row, queen = queen, order = names.order),
            Line::Column => t!(holds_column, queen = queen, order = names.order),
            Line::Rising => t!(holds_rising, queen = queen, index = index(format!("{row} + {col}"))),
            Line::Falling => t!(holds_falling, queen = queen, index = index(format!("{last} − {row} + {col}"))),
        }
    };
    t!(say_attacked, square = names.square(square), reasons = list(attacks.iter().map(reason)))
}
