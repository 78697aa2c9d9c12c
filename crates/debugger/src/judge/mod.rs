//! Comparing a program's answers with the right ones.
//!
//! A program does not say where its answer is, or what it is looking for. It is right if some part of its output meets
//! a goal at every size, and no other part that may be meant as the answer is wrong. It is wrong only if the wrong part
//! is clearly meant as the answer.

mod boards;
mod count;
mod expected;
mod judgement;
mod leetcode;
mod no_answer;
mod weighing;

use nqueens_trace::{PrintedLine, ProgrammingLanguage};

pub use self::expected::{excerpt, right_answer, solutions_wanted};
pub use self::judgement::{Answer, Judgement};
use self::judgement::{CheckedRun, SizeComparison};
use crate::answer::{Given, numbers, printed, returned};
use crate::{AnswerKind, AnswerSource, Start, Wishes};

/// The rules for judging one start: LeetCode's for one of its functions, unless the user has said what the answer is.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    leetcode_goal: Option<AnswerKind>,
    wishes: &'a Wishes,
    language: &'a ProgrammingLanguage,
}

impl<'a> Judge<'a> {
    pub fn new(start: &Start, wishes: &'a Wishes, language: &'a ProgrammingLanguage) -> Self {
        let leetcode_goal = start.leetcode_goal().filter(|_| wishes.goal.is_none() && wishes.source.is_none());
        Self { leetcode_goal, wishes, language }
    }

    pub fn is_leetcode(self) -> bool {
        self.leetcode_goal.is_some()
    }

    pub fn judge(self, runs: &[Given]) -> Judgement {
        match self.leetcode_goal {
            Some(goal) => leetcode::judge(runs, goal, self.language),
            None => by_any_goal(runs, self.wishes, self.language),
        }
    }
}

/// Finds the answer in the runs, and judges it by the goal that the user chose, or else by the one that it fits best.
pub fn by_any_goal(runs: &[Given], wishes: &Wishes, language: &ProgrammingLanguage) -> Judgement {
    let narrowed: Option<Vec<Given>> =
        wishes.source.as_ref().map(|source| runs.iter().map(|run| run.only(source)).collect());
    let runs = narrowed.as_deref().unwrap_or(runs);
    let wants_count = wishes.goal.map(|goal| matches!(goal, AnswerKind::Count | AnswerKind::UniqueCount));

    let boards = if wants_count == Some(true) { None } else { returned::find(runs).or_else(|| printed::find(runs)) };
    let by_boards = boards.map(|boards| boards::judge(runs, &boards, wishes.goal, language));
    let by_boards = by_boards.map(|judgement| boards::unless_denied(judgement, runs));
    let mut numbers = if wants_count == Some(false) { Vec::new() } else { numbers::find(runs, language) };
    if by_boards.is_some() {
        numbers.retain(|series| !count::could_be_board(series, runs));
    }
    // A program that prints grids, none of them a solution, and then a bare number is counting. The grids are debugging
    // output.
    let ends_on_count = numbers.iter().any(|series| count::closes_the_output(series, runs));
    let by_boards =
        by_boards.filter(|boards| !ends_on_count || boards.has_solution() || boards.has_as_many_as_solutions());
    let is_pointed_at = wants_count == Some(true) || wishes.source.is_some() && by_boards.is_none();
    let mut judgement = weighing::weigh(runs, by_boards, &numbers, is_pointed_at, language);
    if let (Some(source), Some((taken, _))) = (&wishes.source, &mut judgement.verdict.reading) {
        *taken = source.clone();
    }
    judgement
}

/// Finds a clearly wrong count or board in the output of a script that goes through several sizes by itself.
pub fn wrong_part_of(printed: &[PrintedLine], language: &ProgrammingLanguage) -> Option<AnswerSource> {
    let is_wrong_count = |line: &&PrintedLine| {
        numbers::size_and_count(line, language).is_some_and(|(size, count)| {
            [AnswerKind::Count, AnswerKind::UniqueCount]
                .iter()
                .all(|&goal| solutions_wanted(goal, size).is_some_and(|right| right != count))
        })
    };
    let of_count = printed.iter().find(is_wrong_count).map(|line| AnswerSource::Printed(vec![line.printer]));
    of_count.or_else(|| printed::draws_only_wrong_boards(printed).then(|| AnswerSource::Printed(Vec::new())))
}
