//! A verdict on a series of runs, built from the comparison of each run's answer with the right one.

use nqueens_engine::BoardSize;

use super::expected::{excerpt, right_answer, solutions_wanted};
use crate::answer::{BoardCounts, FIRST_TELLING_SIZE, Given};
use crate::search::SortedQueens;
use crate::{AnswerKind, AnswerSource, Doubt, Mismatch, Outcome, Sample, Verdict};

/// A verdict, with the answers that it rests on.
pub struct Judgement {
    pub verdict: Verdict,
    pub answers: Vec<(BoardSize, Answer)>,
}

/// What was read as the answer at one size.
#[derive(Clone)]
pub enum Answer {
    Boards(Vec<SortedQueens>),
    Count(i64),
}

/// How the answer at one size compares with the right one.
pub(super) enum SizeComparison {
    Passed,
    Unread,
    Failed(Mismatch),
}

impl SizeComparison {
    pub(super) fn unless(is_right: bool, mismatch: Mismatch) -> Self {
        if is_right { Self::Passed } else { Self::Failed(mismatch) }
    }
}

/// One run's comparison, its answer, and the text that the answer was read from.
pub(super) struct CheckedRun {
    pub check: SizeComparison,
    pub answer: Option<Answer>,
    pub text: String,
}

impl<T: Into<Verdict>> From<T> for Judgement {
    fn from(verdict: T) -> Self {
        Self { verdict: verdict.into(), answers: Vec::new() }
    }
}

impl Judgement {
    /// Builds the verdict from each run's comparison, going up from the smallest size to the first that fails.
    pub(super) fn of(runs: &[Given], source: AnswerSource, goal: AnswerKind, checks: Vec<CheckedRun>) -> Self {
        let mut judgement = Self::from(Outcome::Right);
        let verdict = &mut judgement.verdict;
        for (run, CheckedRun { check, answer, text }) in runs.iter().zip(checks) {
            judgement.answers.extend(answer.map(|answer| (run.size, answer)));
            if verdict.outcome != Outcome::Right {
                continue;
            }
            let has_telling_sample = verdict.passed.iter().any(|size| size.get() >= FIRST_TELLING_SIZE);
            let sample = || Some(Sample { size: run.size, given: excerpt(&text), right: right_answer(goal, run.size) });
            match check {
                SizeComparison::Passed => {
                    verdict.passed.push(run.size);
                    if !has_telling_sample {
                        verdict.sample = sample();
                    }
                }
                SizeComparison::Unread => verdict.unchecked.push(run.size),
                SizeComparison::Failed(mismatch) => {
                    (verdict.outcome, verdict.sample) = (Outcome::Wrong(run.size, mismatch), sample())
                }
            }
        }
        let is_unread = |run: &Given| run.is_telling() && run.is_whole && verdict.unchecked.contains(&run.size);
        if verdict.outcome == Outcome::Right && (verdict.passed.is_empty() || runs.iter().any(is_unread)) {
            verdict.outcome = Outcome::Undecided(Doubt::NoAnswer);
        }
        verdict.reading = Some((source, goal));
        judgement
    }

    pub fn is_right(&self) -> bool {
        self.verdict.outcome == Outcome::Right
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict.outcome, Outcome::Wrong(..))
    }

    /// The goal that the answer was judged against, if an answer was read.
    pub fn goal(&self) -> Option<AnswerKind> {
        self.verdict.reading.as_ref().map(|(_, goal)| *goal)
    }

    pub fn answer_at(&self, size: BoardSize) -> Option<&Answer> {
        self.answers.iter().find(|(its_size, _)| *its_size == size).map(|(_, answer)| answer)
    }

    pub fn doubted(mut self, doubt: Doubt) -> Self {
        self.verdict.outcome = Outcome::Undecided(doubt);
        self
    }

    /// Forgets the sizes that passed at or above the failing size. The output of a run that was cut off can pass.
    pub fn drop_passes_from_failing_size(&mut self) {
        let failing_size = self.verdict.outcome.failing_size();
        self.verdict.passed.retain(|&size| failing_size.is_none_or(|failing| size < failing));
    }

    /// The boards that were read at each size from 4 on.
    fn telling_boards(&self) -> impl Iterator<Item = (BoardSize, &[SortedQueens])> {
        self.answers.iter().filter_map(|(size, answer)| match answer {
            Answer::Boards(boards) if size.get() >= FIRST_TELLING_SIZE => Some((*size, &boards[..])),
            _ => None,
        })
    }

    pub fn has_full_board(&self) -> bool {
        self.telling_boards().any(|(size, boards)| boards.iter().any(|queens| queens.len() == size.get()))
    }

    pub(super) fn has_solution(&self) -> bool {
        self.telling_boards().any(|(size, boards)| BoardCounts::of(boards, size).solutions > 0)
    }

    pub(super) fn has_as_many_as_solutions(&self) -> bool {
        self.telling_boards()
            .all(|(size, boards)| Some(boards.len() as u64) == solutions_wanted(AnswerKind::AllBoards, size))
    }

    pub(super) fn has_more_than_solutions(&self) -> bool {
        self.telling_boards()
            .all(|(size, boards)| Some(boards.len() as u64) > solutions_wanted(AnswerKind::AllBoards, size))
    }

    pub(super) fn source(&self) -> AnswerSource {
        self.verdict.reading.clone().map_or(AnswerSource::Returned, |(source, _)| source)
    }
}
