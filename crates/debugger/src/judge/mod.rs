//! Comparing a program's answers with the right ones.
//!
//! A program does not say where its answer is, or what it looks for. It is right if some part of what it gives meets a
//! goal at every size, and no other part that may be meant as the answer is wrong. It is wrong only on a part that is
//! plainly meant as the answer.

mod boards;
mod count;
mod expected;

use nqueens_engine::BoardSize;
use nqueens_trace::{Language, PrintedLine, Value};

pub use self::expected::{excerpt, right_answer, solutions_wanted};
use crate::answer::numbers::{self, Label, Series};
use crate::answer::{FIRST_TELLING_SIZE, Given, Tally, leetcode, printed, returned};
use crate::search::Queens;
use crate::{Doubt, Goal, Mismatch, Outcome, Sample, Source, Verdict, Wishes};

/// A verdict, with the answers that it rests on.
pub struct Judgement {
    pub verdict: Verdict,
    pub answers: Vec<(BoardSize, Answer)>,
}

/// What was read as the answer at one size.
#[derive(Clone)]
pub enum Answer {
    Boards(Vec<Queens>),
    Count(i64),
}

/// How the answer at one size compares with the right one.
enum Check {
    Passed,
    Unread,
    Failed(Mismatch),
}

impl Check {
    fn unless(is_right: bool, mismatch: Mismatch) -> Self {
        if is_right { Self::Passed } else { Self::Failed(mismatch) }
    }
}

/// One run's check, its answer, and the text that the answer was read from.
struct Checked {
    check: Check,
    answer: Option<Answer>,
    text: String,
}

impl<T: Into<Verdict>> From<T> for Judgement {
    fn from(verdict: T) -> Self {
        Self { verdict: verdict.into(), answers: Vec::new() }
    }
}

impl Judgement {
    /// Goes through the runs from the smallest, up to the first that fails.
    fn of(runs: &[Given], source: Source, goal: Goal, checks: Vec<Checked>) -> Self {
        let mut judgement = Self::from(Outcome::Right);
        let verdict = &mut judgement.verdict;
        for (run, Checked { check, answer, text }) in runs.iter().zip(checks) {
            judgement.answers.extend(answer.map(|answer| (run.size, answer)));
            if verdict.outcome != Outcome::Right {
                continue;
            }
            let has_telling_sample = verdict.passed.iter().any(|size| size.get() >= FIRST_TELLING_SIZE);
            let sample = || Some(Sample { size: run.size, given: excerpt(&text), right: right_answer(goal, run.size) });
            match check {
                Check::Passed => {
                    verdict.passed.push(run.size);
                    if !has_telling_sample {
                        verdict.sample = sample();
                    }
                }
                Check::Unread => verdict.unchecked.push(run.size),
                Check::Failed(mismatch) => {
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

    /// What the answer was held to, if one was read.
    pub fn goal(&self) -> Option<Goal> {
        self.verdict.reading.as_ref().map(|(_, goal)| *goal)
    }

    pub fn answer_at(&self, size: BoardSize) -> Option<&Answer> {
        self.answers.iter().find(|(its_size, _)| *its_size == size).map(|(_, answer)| answer)
    }

    pub fn doubted(mut self, doubt: Doubt) -> Self {
        self.verdict.outcome = Outcome::Undecided(doubt);
        self
    }

    /// The boards that were read at each size that has several solutions.
    fn telling_boards(&self) -> impl Iterator<Item = (BoardSize, &[Queens])> {
        self.answers.iter().filter_map(|(size, answer)| match answer {
            Answer::Boards(boards) if size.get() >= FIRST_TELLING_SIZE => Some((*size, &boards[..])),
            _ => None,
        })
    }

    pub fn has_full_board(&self) -> bool {
        self.telling_boards().any(|(size, boards)| boards.iter().any(|queens| queens.len() == size.get()))
    }

    fn has_solution(&self) -> bool {
        self.telling_boards().any(|(size, boards)| Tally::of(boards, size).solutions > 0)
    }

    fn has_as_many_as_solutions(&self) -> bool {
        self.telling_boards().all(|(size, boards)| Some(boards.len() as u64) == solutions_wanted(Goal::AllBoards, size))
    }

    fn has_more_than_solutions(&self) -> bool {
        self.telling_boards().all(|(size, boards)| Some(boards.len() as u64) > solutions_wanted(Goal::AllBoards, size))
    }

    fn source(&self) -> Source {
        self.verdict.reading.clone().map_or(Source::Returned, |(source, _)| source)
    }
}

/// LeetCode looks only at the returned value, which has to be of its type.
pub fn as_leetcode_would(runs: &[Given], goal: Goal, language: &Language) -> Judgement {
    let check = |run: &Given| {
        let Some(value) = &run.returned else {
            return Checked { check: Check::Unread, answer: None, text: String::new() };
        };
        let answer = match goal {
            Goal::Count => leetcode::count(value).map(Answer::Count),
            _ => leetcode::boards(value, run.size).map(Answer::Boards),
        };
        let check = match &answer {
            Some(Answer::Count(count)) => count::check(&count.to_string(), Some(*count), goal, run.size),
            Some(Answer::Boards(boards)) => boards::check_all(boards, goal, run.size),
            None => Check::Failed(Mismatch::Type),
        };
        Checked { check, answer, text: value.show(language) }
    };
    let mut judgement = Judgement::of(runs, Source::Returned, goal, runs.iter().map(check).collect());
    if let Some(sample) = judgement.verdict.sample.as_mut().filter(|_| goal == Goal::AllBoards) {
        sample.right = expected::leetcode_answer(sample.size, language);
    }
    judgement
}

pub fn judge(runs: &[Given], wishes: &Wishes, language: &Language) -> Judgement {
    let narrowed: Option<Vec<Given>> =
        wishes.source.as_ref().map(|source| runs.iter().map(|run| run.only(source)).collect());
    let runs = narrowed.as_deref().unwrap_or(runs);
    let wants_count = wishes.goal.map(|goal| matches!(goal, Goal::Count | Goal::UniqueCount));

    let boards = if wants_count == Some(true) { None } else { returned::find(runs).or_else(|| printed::find(runs)) };
    let by_boards = boards.map(|boards| boards::judge(runs, &boards, wishes.goal, language));
    let mut numbers = if wants_count == Some(false) { Vec::new() } else { numbers::find(runs, language) };
    if by_boards.is_some() {
        numbers.retain(|series| !count::could_be_board(series, runs));
    }
    // Grids with never a solution among them, and then a bare number, are a way to debug a count.
    let ends_on_count = numbers.iter().any(|series| count::closes_the_output(series, runs));
    let by_boards =
        by_boards.filter(|boards| !ends_on_count || boards.has_solution() || boards.has_as_many_as_solutions());
    let is_pointed_at = wants_count == Some(true) || wishes.source.is_some() && by_boards.is_none();
    let mut judgement = weigh(runs, by_boards, &numbers, is_pointed_at, language);
    if let (Some(source), Some((taken, _))) = (&wishes.source, &mut judgement.verdict.reading) {
        *taken = source.clone();
    }
    judgement
}

/// What is plainly wrong in the output of a script that goes through several sizes by itself.
pub fn wrong_part_of(printed: &[PrintedLine], language: &Language) -> Option<Source> {
    let is_wrong_count = |line: &&PrintedLine| {
        numbers::size_and_count(line, language).is_some_and(|(size, count)| {
            [Goal::Count, Goal::UniqueCount]
                .iter()
                .all(|&goal| solutions_wanted(goal, size).is_some_and(|right| right != count))
        })
    };
    let of_count = printed.iter().find(is_wrong_count).map(|line| Source::Printed(vec![line.printer]));
    of_count.or_else(|| printed::draws_only_wrong_boards(printed).then(|| Source::Printed(Vec::new())))
}

/// Decides between the boards and the numbers, where a program gives both.
fn weigh(
    runs: &[Given],
    by_boards: Option<Judgement>,
    numbers: &[Series],
    is_pointed_at: bool,
    language: &Language,
) -> Judgement {
    let judged: Vec<(&Series, Judgement)> =
        numbers.iter().map(|series| (series, count::judge(runs, series, language))).collect();
    let (right, others): (Vec<_>, Vec<_>) = judged.into_iter().partition(|(_, judgement)| judgement.is_right());
    let right_count = right.into_iter().next().map(|(_, judgement)| judgement);
    let stands_alone = by_boards.is_none() && right_count.is_none();
    let sole = count::sole_number(numbers, runs, is_pointed_at).filter(|_| stands_alone);
    let is_meant =
        |series: &Series| count::is_meant_as_count(series, runs) || sole.is_some_and(|sole| std::ptr::eq(sole, series));
    let (meant, stray): (Vec<_>, Vec<_>) = others.into_iter().partition(|(series, _)| is_meant(series));
    let wrong_count = meant.into_iter().map(|(_, judgement)| judgement).find(Judgement::is_wrong);
    let stray = stray.iter().find(|(series, _)| count::could_be_count(series));

    match (by_boards, right_count, wrong_count) {
        (_, Some(right), Some(wrong)) if !is_pointed_at => right.doubted(Doubt::TwoAnswers { other: wrong.source() }),
        (Some(boards), Some(count), _) => boards_beside_right_count(boards, count),
        (None, Some(count), _) => match printed::printer_of_broken_boards(runs).filter(|_| !is_pointed_at) {
            Some(printer) => count.doubted(Doubt::TwoAnswers { other: Source::Printed(vec![printer]) }),
            None => count,
        },
        (Some(boards), None, Some(count)) => boards_beside_wrong_count(boards, count),
        (None, None, Some(count)) => count,
        (Some(boards), None, None) => match stray {
            Some((series, _)) if boards.is_right() && boards.goal() != Some(Goal::OneBoard) => {
                boards.doubted(Doubt::TwoAnswers { other: series.source.clone() })
            }
            _ => boards,
        },
        // One of its numbers may be the count, so it cannot be said to give nothing.
        (None, None, None) if numbers.iter().any(|series| series.label != Label::Measure) => Doubt::NoAnswer.into(),
        (None, None, None) => without_answer(runs, language),
    }
}

/// A count may come with a few of the solutions, or with every board that was tried. It does not excuse wrong boards
/// that are as many as the solutions.
fn boards_beside_right_count(boards: Judgement, count: Judgement) -> Judgement {
    match &boards.verdict.outcome {
        Outcome::Right if boards.goal() != Some(Goal::OneBoard) => boards,
        Outcome::Wrong(..) if boards.has_as_many_as_solutions() => boards,
        Outcome::Wrong(..) if !boards.has_more_than_solutions() => {
            count.doubted(Doubt::TwoAnswers { other: boards.source() })
        }
        _ => count,
    }
}

fn boards_beside_wrong_count(boards: Judgement, count: Judgement) -> Judgement {
    let failing_size = |judgement: &Judgement| judgement.verdict.outcome.failing_size().unwrap_or(BoardSize::MAX);
    // A search for one solution may well say that it has found 1.
    let counts_its_own_boards = count.answers.iter().all(|(size, answer)| match (answer, boards.answer_at(*size)) {
        (Answer::Count(count), Some(Answer::Boards(boards))) => usize::try_from(*count) == Ok(boards.len()),
        _ => true,
    });
    match boards.verdict.outcome {
        Outcome::Wrong(..) if failing_size(&boards) <= failing_size(&count) => boards,
        Outcome::Undecided(Doubt::OnlyFirst(_)) if counts_its_own_boards => boards,
        Outcome::Right
            if counts_its_own_boards && boards.goal() == Some(Goal::OneBoard) && !count.answers.is_empty() =>
        {
            boards.doubted(Doubt::OnlyFirst(1))
        }
        _ => count,
    }
}

/// With neither boards nor a count, a program can still be wrong about whether there is a solution.
fn without_answer(runs: &[Given], language: &Language) -> Judgement {
    let check = |run: &Given| {
        let check = match run.returned {
            Some(Value::Truth(true)) if !run.is_solvable() && runs.iter().any(Given::denies_solution) => {
                Check::Failed(Mismatch::FalseSolution)
            }
            _ if run.is_solvable() && run.denies_solution() && boards::gives_nothing(run, runs, language) => {
                Check::Failed(Mismatch::NoSolution)
            }
            _ if run.is_telling() && boards::falls_silent(run, runs, language) => Check::Failed(Mismatch::NoSolution),
            _ => Check::Unread,
        };
        let returned = run.returned.as_ref().filter(|value| matches!(value, Value::Truth(_)));
        Checked {
            check,
            answer: None,
            text: returned.map_or_else(|| printed::text_of(run, &[]), |value| value.show(language)),
        }
    };
    let says_yes_or_no = runs.iter().all(|run| matches!(run.returned, Some(Value::Truth(_))));
    let source = if says_yes_or_no { Source::Returned } else { Source::Printed(Vec::new()) };
    let judgement = Judgement::of(runs, source, Goal::OneBoard, runs.iter().map(check).collect());
    if judgement.is_wrong() {
        judgement
    } else if says_yes_or_no
        && runs.iter().all(|run| run.printed.is_empty() && run.denies_solution() != run.is_solvable())
        && runs.len() > 1
    {
        Doubt::OnlyYesOrNo.into()
    } else {
        Doubt::NoAnswer.into()
    }
}
