//! Judging a safety test by itself. It is asked about every square of the next row, on every small board whose queens
//! are safe from each other.

use nqueens_engine::{BoardSize, Problem, Square};
use nqueens_trace::{Detail, Ending, Function, Invocation, Runtime, Sandbox, Value};

use super::assessment::outcome_of;
use super::runs::{Runs, Stopped, size};
use crate::{FaultCause, Finding, Mismatch, Outcome, RecordedRun, Reply, Setup, Sizing, Start, Verdict, diagnose};

const SIZES: [usize; 3] = [4, 5, 6];

/// A board with a queen in each of its first rows, and a square of the next row.
struct Question {
    queens: Vec<Square>,
    square: Square,
}

/// Every question at one size, those with the fewest queens first.
fn questions(size: BoardSize) -> Vec<Question> {
    let ask_about_next_row = |queens: Vec<Square>| {
        (0..size.get()).map(move |col| Question { square: Square::new(queens.len(), col), queens: queens.clone() })
    };
    let mut questions: Vec<Question> = ask_about_next_row(Vec::new()).collect();
    let mut next = 0;
    while let Some(Question { queens, square }) = questions.get(next) {
        if square.attackers(queens).is_empty() && queens.len() + 1 < size.get() {
            questions.extend(ask_about_next_row([&queens[..], &[*square]].concat()));
        }
        next += 1;
    }
    questions
}

impl Question {
    fn call_of(&self, function: &Function) -> Invocation {
        let columns: Vec<u8> = self.queens.iter().map(|queen| queen.col).collect();
        Invocation::Function {
            class: function.class.clone(),
            constructor: (function.class.is_some() && !function.is_static).then(Vec::new),
            name: Some(function.name.clone()),
            arguments: vec![columns.into(), self.square.row.into(), self.square.col.into()],
        }
    }

    fn is_answered_by(&self, answer: &Value, runtime: Runtime) -> bool {
        let is_safe = self.square.attackers(&self.queens).is_empty();
        // C has no other way to say true than 1.
        *answer == Value::Truth(is_safe) || runtime == Runtime::C && *answer == Value::Number(is_safe.into())
    }
}

pub async fn examine(runs: &mut Runs<'_, impl Sandbox>, function: &Function) -> Result<(), Stopped> {
    let setup = Setup::new(Start::Expression(function.name.clone()), Sizing::Passed);
    let mut verdict = Verdict::from(Outcome::Right);
    for size in SIZES.map(size) {
        (runs.report)(Reply::Judging(size));
        let questions = questions(size);
        let trace =
            runs.calls(&setup, size, questions.iter().map(|question| question.call_of(function)).collect()).await?;
        let answer_to = |index: usize| trace.answers.get(index).map(|answer| Value::parse(answer));
        let is_failed = |&index: &usize| {
            answer_to(index).is_none_or(|answer| !questions[index].is_answered_by(&answer, runs.language.runtime))
        };
        let Some(failed) = (0..questions.len()).find(is_failed) else {
            verdict.passed.push(size);
            verdict.questions_passed += questions.len();
            continue;
        };

        let Question { queens, square } = &questions[failed];
        let traced = runs.traced_calls(&setup, size, vec![questions[failed].call_of(function)], Detail::Lines).await;
        let placements: Vec<(Square, u32)> = queens.iter().map(|&queen| (queen, 0)).collect();
        let recording = RecordedRun::of_toggles(runs.language.runtime, Problem::open(size), &placements, traced);
        if let Some(answer) = answer_to(failed) {
            let cause = FaultCause::Misjudged { square: *square, attack: square.attackers(queens).first().copied() };
            let last = recording.trace.moments.len().saturating_sub(1);
            let line = recording.trace.moments.last().map_or(0, |moment| moment.line);
            verdict.finding = Some(Finding::new(cause, recording.place_of_moment(last), line));
            let columns = Value::List(queens.iter().map(|queen| Value::Number(queen.col.into())).collect());
            let call = format!("{}({}, {}, {})", function.name, columns.show(runs.language), square.row, square.col);
            verdict.outcome = Outcome::Wrong(size, Mismatch::Safety { call, answer: answer.show(runs.language) });
        } else {
            let error_line = trace.ending.line().filter(|_| matches!(trace.ending, Ending::Raised { .. }));
            verdict.finding = error_line.map(|line| diagnose::exception(&recording, line));
            verdict.outcome = outcome_of(&setup, size, trace.ending.clone());
        }
        (runs.report)(Reply::Failed(Box::new(recording)));
        break;
    }
    (runs.report)(Reply::Judged(Box::new(verdict)));
    Ok(())
}
