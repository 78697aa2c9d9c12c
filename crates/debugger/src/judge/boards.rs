//! Judging boards, as all the solutions or as one.

use std::collections::HashSet;

use nqueens_engine::BoardSize;
use nqueens_trace::Language;

use super::{Answer, Check, Checked, Judgement, solutions_wanted};
use crate::answer::numbers::kinds_of_line;
use crate::answer::{Boards, Given, Tally, printed};
use crate::search::{Queens, class_of, is_solution};
use crate::{Doubt, Goal, Mismatch, Outcome, Source};

/// A message that there is no solution has at most so many lines.
const LINES_OF_A_DENIAL: usize = 3;

pub fn judge(runs: &[Given], boards: &Boards, wished: Option<Goal>, language: &Language) -> Judgement {
    let is_printed = boards.source != Source::Returned;
    let given = |(run, read): (&Given, &Option<Vec<Queens>>)| match read {
        Some(read) if is_printed => Some(without_progress(read, run)),
        Some(read) => Some(read.clone()),
        // One square is hard to read, so at N=1 only silence shows that there is no board.
        None if run.size.get() == 1 => (run.is_whole && run.written_lines().next().is_none()).then(Vec::new),
        None => (run.is_whole && (!run.is_solvable() || gives_nothing(run, runs, language))).then(Vec::new),
    };
    let by_run: Vec<Option<Vec<Queens>>> = runs.iter().zip(&boards.by_run).map(given).collect();
    let telling = || {
        runs.iter()
            .zip(&by_run)
            .filter(|(run, _)| run.is_telling())
            .filter_map(|(run, given)| Some((run, given.as_ref()?)))
    };
    let has_several = telling().any(|(_, given)| given.len() > 1);

    let judge_by = |goal| {
        let checks = runs.iter().zip(&by_run).map(|(run, given)| Checked {
            check: match given {
                // A printed board of one square could be anything.
                Some(given)
                    if is_printed
                        && run.size.get() == 1
                        && given.iter().all(Vec::is_empty)
                        && run.written_lines().next().is_some() =>
                {
                    Check::Unread
                }
                Some(given) if goal == Goal::OneBoard => check_one(given, run, has_several),
                Some(given) if !run.is_whole => check_beginning(given, goal, run.size),
                Some(given) => check_all(given, goal, run.size),
                None => Check::Unread,
            },
            answer: given.clone().map(Answer::Boards),
            text: match (&boards.source, &run.returned) {
                (Source::Printed(printers), _) if given.as_ref().is_some_and(|given| !given.is_empty()) => {
                    printed::text_of(run, printers)
                }
                (Source::Returned, Some(value)) => value.show(language),
                _ => printed::text_of(run, &[]),
            },
        });
        Judgement::of(runs, boards.source.clone(), goal, checks.collect())
    };
    if let Some(goal) = wished {
        return judge_by(goal);
    }

    let of_all = judge_by(Goal::AllBoards);
    if of_all.is_right() {
        return unless_other_boards_follow(of_all, runs);
    }
    let tallies: Vec<(&Given, Tally)> = telling().map(|(run, given)| (run, Tally::of(given, run.size))).collect();
    let most_solutions = tallies.iter().map(|(_, tally)| tally.solutions).max().unwrap_or(0);
    let has_flaw = tallies.iter().any(|(_, tally)| tally.others + tally.repeats > 0);
    if most_solutions <= 1 {
        let of_one = judge_by(Goal::OneBoard);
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
    let of_unique = judge_by(Goal::UniqueBoards);
    if of_unique.is_right() {
        return of_unique;
    }
    // A program that shows only its first few solutions gives the same number of them wherever it can.
    let stops_at_same_number = tallies.iter().all(|(run, tally)| {
        solutions_wanted(Goal::AllBoards, run.size)
            .is_none_or(|all| tally.solutions as u64 == all.min(most_solutions as u64))
    });
    if stops_at_same_number && !has_flaw && tallies.len() > 1 && of_all.is_wrong() {
        of_all.doubted(Doubt::OnlyFirst(most_solutions))
    } else {
        of_all
    }
}

/// A program may print its board as it goes, so unfinished boards do not count, unless there are no others. It may
/// also print each solution as it finds it, and the whole list again at the end.
fn without_progress(boards: &[Queens], run: &Given) -> Vec<Queens> {
    let full: Vec<Queens> = boards.iter().filter(|queens| queens.len() >= run.size.get()).cloned().collect();
    let (first_half, second_half) = full.split_at(full.len() / 2);
    if full.is_empty() && run.is_telling() {
        boards.to_vec()
    } else if first_half == second_half && Tally::of(first_half, run.size).others == 0 {
        first_half.to_vec()
    } else {
        full
    }
}

/// Right boards that are followed by a wrong list, or an empty one, may be only a way to debug the search.
fn unless_other_boards_follow(judgement: Judgement, runs: &[Given]) -> Judgement {
    let Some(run) = runs.iter().find(|run| run.is_telling() && judgement.source() != Source::Returned) else {
        return judgement;
    };
    match printed::closing_list(run) {
        Some((printers, boards)) if Tally::of(&boards, run.size).solutions == 0 => {
            judgement.doubted(Doubt::TwoAnswers { other: Source::Printed(printers) })
        }
        _ => judgement,
    }
}

pub(super) fn check_all(boards: &[Queens], goal: Goal, size: BoardSize) -> Check {
    let Some(expected) = solutions_wanted(goal, size) else { return Check::Unread };
    let Tally { solutions, repeats, others } = Tally::of(boards, size);
    let classes =
        || boards.iter().filter(|queens| is_solution(queens, size)).map(class_of).collect::<HashSet<_>>().len();
    let has_each = solutions as u64 == expected && (goal == Goal::AllBoards || classes() == solutions);
    Check::unless(has_each && others == 0 && repeats == 0, Mismatch::Boards { solutions, others, repeats, expected })
}

/// A run that was cut short may lack solutions, but what it has given must be right. Its last board may be cut too.
fn check_beginning(boards: &[Queens], goal: Goal, size: BoardSize) -> Check {
    let has_wrong_board = Tally::of(&boards[..boards.len().saturating_sub(1)], size).others > 0;
    match check_all(boards, goal, size) {
        Check::Failed(_) if !has_wrong_board => Check::Unread,
        check => check,
    }
}

/// A program that shows several boards on its way is judged by the last.
fn check_one(boards: &[Queens], run: &Given, shows_its_way: bool) -> Check {
    let has_full_board = boards.iter().any(|queens| queens.len() == run.size.get());
    if !run.is_solvable() {
        // Where there is no solution, a program may well show the board as its search left it.
        return Check::unless(!has_full_board || shows_its_way || run.denies_solution(), Mismatch::NotASolution);
    }
    match boards.last() {
        Some(last) if is_solution(last, run.size) => Check::Passed,
        _ if !run.is_whole => Check::Unread,
        Some(last) if !last.is_empty() => Check::Failed(Mismatch::NotASolution),
        _ => Check::Failed(Mismatch::NoSolution),
    }
}

/// Whether a run in which no answer was read really has none: it prints only what the program also prints where there
/// is no solution, or says so in a few lines.
pub fn gives_nothing(run: &Given, runs: &[Given], language: &Language) -> bool {
    let of_unsolvable: HashSet<_> =
        runs.iter().filter(|other| !other.is_solvable()).flat_map(|other| kinds_of_line(other, language)).collect();
    let kinds = kinds_of_line(run, language);
    kinds.iter().all(|kind| of_unsolvable.contains(kind)) || kinds.len() <= LINES_OF_A_DENIAL && run.denies_solution()
}

/// Whether a program that shows something for the one queen of N=1 shows nothing here.
pub fn falls_silent(run: &Given, runs: &[Given], language: &Language) -> bool {
    let answers_at_one = runs.iter().any(|first| first.size.get() == 1 && !gives_nothing(first, runs, language));
    let has_unsolvable = runs.iter().any(|other| !other.is_solvable());
    let returns_something =
        run.returned.as_ref().is_some_and(|value| value.items().is_some() || value.entries().is_some());
    run.is_whole && answers_at_one && has_unsolvable && !returns_something && gives_nothing(run, runs, language)
}
