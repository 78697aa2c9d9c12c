//! Judges what a program printed, as an answer to "find all solutions" or to "count them".

use leptos::prelude::*;
use nqueens_engine::text::paste::TextReading;
use nqueens_engine::text::{Form, Report, Resemblance};
use nqueens_engine::{BoardSize, Problem};
use nqueens_worker::CheckCount;

use super::analysis::count_solutions;
use super::{EditedBoard, Pasted, reading};
use crate::model::Labels;
use crate::platform::reactive::run_now_and_on_change;
use crate::platform::task::Task;

/// The solutions of a size are counted for comparison if one core needs at most this long.
const COUNT_SECONDS: f64 = 5.0;

#[derive(Clone, PartialEq)]
pub enum PastedAnswer {
    List(Report, Form),
    /// A bare number, and the size that the text gives it, or else the size of the board on screen.
    Count(u64, BoardSize),
}

impl PastedAnswer {
    fn of(reading: &TextReading, current_size: BoardSize) -> Option<Self> {
        let summary = reading.summary()?;
        let size = reading.shown_case().map_or(current_size, |case| case.size);
        match (&summary.report, summary.count) {
            (Some(report), _) => Some(Self::List(report.clone(), summary.form)),
            (None, Some(count)) => Some(Self::Count(count, size)),
            (None, None) => None,
        }
    }

    pub fn size(&self) -> BoardSize {
        match self {
            Self::List(report, _) => report.size,
            Self::Count(_, size) => *size,
        }
    }

    /// Whether the answer is right, or `None` if that depends on a `total` of solutions that is not known yet.
    fn is_right(&self, total: Option<u64>) -> Option<bool> {
        match self {
            Self::List(report, _) if !report.flaws.is_empty() || !report.missing.is_empty() => Some(false),
            Self::List(report, _) => Some(report.valid as u64 == total?),
            Self::Count(claimed, _) => Some(*claimed == total?),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Examiner {
    pub answer: Memo<Option<PastedAnswer>>,
    /// How many solutions the answer's size has, once they are counted.
    pub total: RwSignal<Option<u64>>,
    /// The known mistakes that would give this wrong count, such as counting only the unique solutions.
    pub resembles: RwSignal<Vec<Resemblance>>,
    pub task: Task,
    pasted: Pasted,
}

impl Examiner {
    pub fn start(pasted: Pasted, board: EditedBoard) -> Self {
        let examiner = Self {
            answer: Memo::new(move |_| pasted.with_reading(|reading| PastedAnswer::of(reading, board.size()))),
            total: RwSignal::new(None),
            resembles: RwSignal::new(Vec::new()),
            task: Task::new(),
            pasted,
        };
        run_now_and_on_change(move || examiner.examine(examiner.answer.get()));
        examiner
    }

    pub fn has_answer(self) -> bool {
        self.answer.read().is_some()
            || self.pasted.with_reading(|reading| reading.summary.is_none().then_some(())).is_some()
    }

    /// Whether the answer is checked for the size of the board on screen, and follows that size.
    pub fn follows_the_board(self) -> bool {
        self.pasted.with_reading(|reading| Some(reading.cases.is_empty())).unwrap_or(false)
    }

    /// Whether the answers to all the text's test cases are right. `None` while that is not known.
    pub fn is_all_right(self) -> Option<bool> {
        let shown_is_right = self.is_right();
        self.pasted.with_reading(|reading| reading.is_right(shown_is_right))
    }

    /// How the list names its squares, if the answer is one.
    pub fn list_labels(self) -> Option<Labels> {
        match *self.answer.read() {
            Some(PastedAnswer::List(_, form)) => Some(reading::labels(form)),
            _ => None,
        }
    }

    /// Whether the shown answer is right. `None` without an answer, and while its rightness is not known.
    pub fn is_right(self) -> Option<bool> {
        self.answer.read().as_ref()?.is_right(self.total.get())
    }

    fn examine(self, answer: Option<PastedAnswer>) {
        self.task.cancel();
        self.total.set(None);
        self.resembles.set(Vec::new());
        let Some(answer) = answer else { return };
        self.task.start(async move |pool| {
            let mut total = None;
            if let PastedAnswer::Count(claimed, size) = answer {
                let check = pool.run(&CheckCount { claimed, size }).await?;
                self.resembles.set(check.resembles);
                total = check.expected;
            }
            if total.is_none() {
                total = count_solutions(&pool, &Problem::open(answer.size()), COUNT_SECONDS, &|_| {}).await?;
            }
            self.total.set(total);
            Ok(())
        });
    }
}
