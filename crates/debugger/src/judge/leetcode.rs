//! Judging one of LeetCode's functions as LeetCode would.

use nqueens_trace::ProgrammingLanguage;

use super::{Answer, CheckedRun, Judgement, SizeComparison, boards, count, expected};
use crate::answer::{Given, leetcode};
use crate::{AnswerKind, AnswerSource, Mismatch};

/// LeetCode looks only at the returned value, which has to be of its type.
pub fn judge(runs: &[Given], goal: AnswerKind, language: &ProgrammingLanguage) -> Judgement {
    let check = |run: &Given| {
        let Some(value) = &run.returned else {
            return CheckedRun { check: SizeComparison::Unread, answer: None, text: String::new() };
        };
        let answer = match goal {
            AnswerKind::Count => leetcode::count(value).map(Answer::Count),
            _ => leetcode::boards(value, run.size).map(Answer::Boards),
        };
        let check = match &answer {
            Some(Answer::Count(count)) => count::check(&count.to_string(), Some(*count), goal, run.size),
            Some(Answer::Boards(boards)) => boards::check_all(boards, goal, run.size),
            None => SizeComparison::Failed(Mismatch::Type),
        };
        CheckedRun { check, answer, text: value.show(language) }
    };
    let mut judgement = Judgement::of(runs, AnswerSource::Returned, goal, runs.iter().map(check).collect());
    if let Some(sample) = judgement.verdict.sample.as_mut().filter(|_| goal == AnswerKind::AllBoards) {
        sample.right = expected::leetcode_answer(sample.size, language);
    }
    judgement
}
