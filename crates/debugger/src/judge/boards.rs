//! Judging a program's boards, either as the list of all solutions or as a single solution.

use std::collections::HashSet;

use nqueens_engine::BoardSize;
use nqueens_trace::ProgrammingLanguage;

use super::no_answer::gives_nothing;
use super::{Answer, CheckedRun, Judgement, SizeComparison, solutions_wanted};
use crate::answer::{BoardCounts, Boards, Given, printed};
use crate::search::{SortedQueens, class_of, is_solution};
use crate::{AnswerKind, AnswerSource, Doubt, Mismatch, Outcome};

pub fn judge(runs: &[Given], boards: &Boards, wished: Option<AnswerKind>, language: &ProgrammingLanguage) -> Judgement {
    let is_printed = boards.source != AnswerSource::Returned;
    let given = |(run, read): (&Given, &Option<Vec<SortedQueens>>)| match read {
        Some(read) if is_printed => Some(without_progress(read, run)),
        Some(read) => Some(read.clone()),
        // A board of one square is hard to recognise, so at N=1 only an empty output counts as giving no board.
        None if run.size.get() == 1 => (run.is_whole && run.written_lines().next().is_none()).then(Vec::new),
        None => (run.is_whole && (!run.is_solvable() || gives_nothing(run, runs, language))).then(Vec::new),
    };
    let by_run: Vec<Option<Vec<SortedQueens>>> = runs.iter().zip(&boards.by_run).map(given).collect();
    let telling = || {
        runs.iter()
            .zip(&by_run)
            .filter(|(run, _)| run.is_telling())
            .filter_map(|(run, given)| Some((run, given.as_ref()?)))
    };
    let has_several = telling().any(|(_, given)| given.len() > 1);

    let judge_by = |goal| {
        let checks = runs.iter().zip(&by_run).map(|(run, given)| CheckedRun {
            check: match given {
                // At N=1, output that was read as an empty board may well be something else, so it is not judged.
                Some(given)
                    if is_printed
                        && run.size.get() == 1
                        && given.iter().all(Vec::is_empty)
                        && run.written_lines().next().is_some() =>
                {
                    SizeComparison::Unread
                }
                Some(given) if goal == AnswerKind::OneBoard => check_one(given, run, has_several),
                Some(given) if !run.is_whole => check_beginning(given, goal, run.size),
                Some(given) => check_all(given, goal, run.size),
                None => SizeComparison::Unread,
            },
            answer: given.clone().map(Answer::Boards),
            text: match (&boards.source, &run.returned) {
                (AnswerSource::Printed(printers), _) if given.as_ref().is_some_and(|given| !given.is_empty()) => {
                    printed::text_of(run, printers)
                }
                (AnswerSource::Returned, Some(value)) => value.show(language),
                _ => printed::text_of(run, &[]),
            },
        });
        Judgement::of(runs, boards.source.clone(), goal, checks.collect())
    };
    if let Some(goal) = wished {
        return judge_by(goal);
    }

    let of_all = judge_by(AnswerKind::AllBoards);
    if of_all.is_right() {
        return unless_other_boards_follow(of_all, runs);
    }
    let tallies: Vec<(&Given, BoardCounts)> =
        telling().map(|(run, given)| (run, BoardCounts::of(given, run.size))).collect();
    let most_solutions = tallies.iter().map(|(_, tally)| tally.solutions).max().unwrap_or(0);
    let has_flaw = tallies.iter().any(|(_, tally)| tally.others + tally.repeats > 0);
    if most_solutions <= 1 {
        let of_one = judge_by(AnswerKind::OneBoard);
        let has_given_up =
            matches!(of_one.verdict.outcome, Outcome::Wrong(..)) && runs.iter().any(Given::speaks_of_local_search);
        return match of_one.verdict.outcome {
            _ if has_given_up => of_one.doubted(Doubt::GaveUp),
            Outcome::Right if boards.is_list && has_flaw => of_all,
            Outcome::Right if boards.is_list => of_one.doubted(Doubt::OnlyFirst(1)),
            Outcome::Wrong(..) if boards.is_list || has_several => of_all,
            _ => of_one,
        };
    }
    let of_unique = judge_by(AnswerKind::UniqueBoards);
    if of_unique.is_right() {
        return of_unique;
    }
    // A program that shows only its first k solutions gives k of them at every size that has as many. If it runs at one
    // size only, nothing tells that from losing the others.
    let stops_at_same_number = tallies.iter().all(|(run, tally)| {
        solutions_wanted(AnswerKind::AllBoards, run.size)
            .is_none_or(|all| tally.solutions as u64 == all.min(most_solutions as u64))
    });
    if stops_at_same_number && !has_flaw && of_all.is_wrong() {
        of_all.doubted(Doubt::OnlyFirst(most_solutions))
    } else {
        of_all
    }
}

/// Leaves out the boards that a program printed only to show its progress. Unfinished boards are dropped, unless there
/// are no others. If it prints each solution when found and the whole list again at the end, one copy is dropped.
fn without_progress(boards: &[SortedQueens], run: &Given) -> Vec<SortedQueens> {
    let full: Vec<SortedQueens> = boards.iter().filter(|queens| queens.len() >= run.size.get()).cloned().collect();
    let (first_half, second_half) = full.split_at(full.len() / 2);
    if full.is_empty() && run.is_telling() {
        boards.to_vec()
    } else if first_half == second_half && BoardCounts::of(first_half, run.size).others == 0 {
        first_half.to_vec()
    } else {
        full
    }
}

/// Puts a right verdict in doubt if the output ends with a list that has no solution. That list may be the real answer,
/// and the right boards only debugging output.
fn unless_other_boards_follow(judgement: Judgement, runs: &[Given]) -> Judgement {
    let Some(run) = runs.iter().find(|run| run.is_telling() && judgement.source() != AnswerSource::Returned) else {
        return judgement;
    };
    match printed::closing_list(run) {
        Some((printers, boards)) if BoardCounts::of(&boards, run.size).solutions == 0 => {
            judgement.doubted(Doubt::TwoAnswers { other: AnswerSource::Printed(printers) })
        }
        _ => judgement,
    }
}

/// Puts a right verdict in doubt if the program's last word, even where it has shown a solution, is that there is none.
pub fn unless_denied(judgement: Judgement, runs: &[Given]) -> Judgement {
    let denials: Option<Vec<u32>> = runs.iter().filter(|run| run.is_telling()).map(Given::closing_denial).collect();
    match denials.as_deref() {
        Some(&[printer, ..]) if judgement.is_right() => {
            judgement.doubted(Doubt::TwoAnswers { other: AnswerSource::Printed(vec![printer]) })
        }
        _ => judgement,
    }
}

pub(super) fn check_all(boards: &[SortedQueens], goal: AnswerKind, size: BoardSize) -> SizeComparison {
    let Some(expected) = solutions_wanted(goal, size) else { return SizeComparison::Unread };
    let BoardCounts { solutions, repeats, others } = BoardCounts::of(boards, size);
    let classes =
        || boards.iter().filter(|queens| is_solution(queens, size)).map(class_of).collect::<HashSet<_>>().len();
    let has_each = solutions as u64 == expected && (goal == AnswerKind::AllBoards || classes() == solutions);
    SizeComparison::unless(
        has_each && others == 0 && repeats == 0,
        Mismatch::Boards { solutions, others, repeats, expected },
    )
}

/// Checks a run that was cut short. It may lack solutions, but the boards that it gave must be right, except for the
/// last, which may be cut off.
fn check_beginning(boards: &[SortedQueens], goal: AnswerKind, size: BoardSize) -> SizeComparison {
    let has_wrong_board = BoardCounts::of(&boards[..boards.len().saturating_sub(1)], size).others > 0;
    match check_all(boards, goal, size) {
        SizeComparison::Failed(_) if !has_wrong_board => SizeComparison::Unread,
        check => check,
    }
}

/// Checks an answer of one board. A program that prints several boards as it searches is judged by the last.
fn check_one(boards: &[SortedQueens], run: &Given, shows_its_way: bool) -> SizeComparison {
    let has_full_board = boards.iter().any(|queens| queens.len() == run.size.get());
    if !run.is_solvable() {
        // Where there is no solution, a program may well show the board as its search left it.
        return SizeComparison::unless(
            !has_full_board || shows_its_way || run.denies_solution(),
            Mismatch::NotASolution,
        );
    }
    match boards.last() {
        Some(last) if is_solution(last, run.size) => SizeComparison::Passed,
        _ if !run.is_whole => SizeComparison::Unread,
        Some(last) if !last.is_empty() => SizeComparison::Failed(Mismatch::NotASolution),
        _ => SizeComparison::Failed(Mismatch::NoSolution),
    }
}
