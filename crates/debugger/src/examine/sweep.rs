//! Running a program at one size after another, as an online judge would.

use nqueens_engine::BoardSize;
use nqueens_trace::{Ending, Limit, Outline, PrintedLine, Sandbox, Trace};

use super::assessment::{Assessment, has_answered, outcome_of};
use super::repeated_calls;
use super::runs::{Runs, Stopped, size};
use crate::answer::{FIRST_TELLING_SIZE, Given, printed};
use crate::judge::{self, Judge, Judgement};
use crate::{AnswerKind, Doubt, Mismatch, Outcome, Reply, Setup, Sizing, Wishes};

/// A program that can be given its size is checked up to this one.
pub const LARGEST_SIZE: usize = 8;
/// LeetCode tests up to this size.
const LARGEST_ON_LEETCODE: usize = 9;
/// A larger size that is written in the program is checked too, if it is at most this.
pub const LARGEST_OWN_SIZE: usize = 10;
/// By this size the answers show what the program is looking for, so a wrong one can end the sweep.
const DECIDING_SIZE: usize = 6;

pub async fn assess(
    runs: &mut Runs<'_, impl Sandbox>,
    mut setup: Setup,
    wishes: &Wishes,
) -> Result<Assessment, Stopped> {
    let judge = Judge::new(&setup.start, wishes, runs.language);
    if judge.is_leetcode()
        && let Some(judgement) = repeated_calls::pass_in_one_run(runs, &setup, &sizes(&setup), judge).await?
    {
        return Ok(Assessment::new(setup, judgement));
    }
    let mut sweep = Sweep::new(&setup, judge);
    sweep.run(runs).await?;
    let printers = printed::printers(&sweep.given);
    let mut judgement = sweep.conclude();
    setup.printers = printers.into_iter().filter(|&line| line > 0).collect();

    if judge.is_leetcode()
        && judgement.is_right()
        && let Some(failure) = repeated_calls::find_kept_state(runs, &setup, judge).await?
    {
        return Ok(failure);
    }
    judgement.drop_passes_from_failing_size();
    Ok(Assessment::new(setup, judgement))
}

fn sizes(setup: &Setup) -> Vec<BoardSize> {
    if let Sizing::Fixed(own) = setup.sizing {
        return vec![own];
    }
    let largest = if setup.start.leetcode_goal().is_some() { LARGEST_ON_LEETCODE } else { LARGEST_SIZE };
    let own = setup.own_size().filter(|own| (largest + 1..=LARGEST_OWN_SIZE).contains(&own.get()));
    (1..=largest).map(size).chain(own).collect()
}

/// What the runs at each size have shown so far.
struct Sweep<'a> {
    setup: &'a Setup,
    judge: Judge<'a>,
    /// The output of each run that has something to judge.
    given: Vec<Given>,
    /// The sizes below 4 that the program is excused from.
    refused: Vec<BoardSize>,
    /// The outcome of the run that ended the sweep by failing to finish.
    failure: Option<Outcome>,
    /// The doubt that the first run to ask for more input has raised.
    open_question: Option<Doubt>,
}

impl<'a> Sweep<'a> {
    fn new(setup: &'a Setup, judge: Judge<'a>) -> Self {
        Self { setup, judge, given: Vec::new(), refused: Vec::new(), failure: None, open_question: None }
    }

    /// Goes up through the sizes, until a run fails to finish or the answers are certainly wrong.
    async fn run(&mut self, runs: &mut Runs<'_, impl Sandbox>) -> Result<(), Stopped> {
        let sizes = sizes(self.setup);
        for &size in &sizes {
            (runs.report)(Reply::Judging(size));
            let trace = runs.untraced(self.setup, size).await?;
            if self.is_excused(size, &trace, &runs.outline) {
                self.refused.push(size);
                continue;
            }
            self.note(size, &trace);
            if self.failure.is_some() || Some(&size) == sizes.last() || self.is_certainly_wrong(size) {
                break;
            }
        }
        Ok(())
    }

    fn replaces_size(&self) -> bool {
        matches!(self.setup.sizing, Sizing::Replaced { .. })
    }

    /// A program may turn down the sizes below 4, unless it is for LeetCode. One that was written for a single size,
    /// as with `N = 8`, may also fail on them.
    fn is_excused(&self, size: BoardSize, trace: &Trace, outline: &Outline) -> bool {
        let may_refuse = size.get() < FIRST_TELLING_SIZE && !self.judge.is_leetcode();
        may_refuse && (is_refusal(trace, outline) || self.replaces_size() && !trace.ending.is_natural())
    }

    fn note(&mut self, size: BoardSize, trace: &Trace) {
        // A run that was cut off may have printed a wrong board before that.
        let has_partial_output =
            matches!(trace.ending, Ending::Limit(Limit::Output | Limit::Work)) && size.get() >= FIRST_TELLING_SIZE;
        if has_answered(&trace.ending) || has_partial_output {
            self.given.push(Given::new(size, trace));
        }
        if matches!(trace.ending, Ending::NoInput { .. }) {
            self.open_question.get_or_insert(Doubt::Unfinished(size, trace.ending.clone()));
        }
        if !has_answered(&trace.ending) {
            self.failure = Some(outcome_of(self.setup, size, trace.ending.clone()));
        } else if size.get() == FIRST_TELLING_SIZE && has_guard(&self.given) && !self.judge.is_leetcode() {
            self.refused.extend(self.given.extract_if(.., |run| !run.is_telling()).map(|run| run.size));
        }
    }

    fn is_certainly_wrong(&self, reached: BoardSize) -> bool {
        let is_goal_known = reached.get() >= DECIDING_SIZE || self.judge.is_leetcode();
        is_goal_known && is_beyond_doubt(&self.judge.judge(&self.given))
    }

    fn conclude(mut self) -> Judgement {
        let mut judgement = self.judge_answers();
        if let Some(doubt) = self.open_question.take().filter(|_| !has_visible_answer(&judgement)) {
            judgement = doubt.into();
        }
        if let Some(failure) = self.failure.take().filter(|failure| !judgement.is_wrong() && !self.forgives(failure)) {
            (judgement.verdict.outcome, judgement.verdict.sample) = (failure, None);
        }
        judgement.verdict.unchecked.extend(self.refused);
        judgement.verdict.unchecked.sort();
        judgement
    }

    /// Judges the answers. A program that was written for a single size is excused from the sizes below 4 if it is
    /// wrong only there.
    fn judge_answers(&mut self) -> Judgement {
        let of_all = self.judge.judge(&self.given);
        let fails_below_four =
            of_all.verdict.outcome.failing_size().is_some_and(|size| size.get() < FIRST_TELLING_SIZE);
        if !(self.replaces_size() && fails_below_four) {
            return of_all;
        }
        let (small, telling) = self.given.split_at(self.given.partition_point(|run| !run.is_telling()));
        let of_telling = self.judge.judge(telling);
        if !of_telling.is_right() {
            return of_all;
        }
        self.refused.extend(small.iter().map(|run| run.size));
        of_telling
    }

    /// A program that was written for a small board need not be quick on a larger one.
    fn forgives(&self, failure: &Outcome) -> bool {
        let is_above_own_size = |size| self.setup.own_size().is_some_and(|own| size > own);
        self.replaces_size() && matches!(*failure, Outcome::OverLimit(size, _) if is_above_own_size(size))
    }
}

/// Whether a program that stopped to ask for more input had clearly given its answer by then.
fn has_visible_answer(judgement: &Judgement) -> bool {
    let has_count = judgement.goal() == Some(AnswerKind::Count) && !judgement.answers.is_empty();
    judgement.is_right() || judgement.has_full_board() || has_count
}

/// Whether the verdict is wrong, and no larger size could change that. Too few solutions might still turn out to be the
/// first few, or the unique ones.
fn is_beyond_doubt(judgement: &Judgement) -> bool {
    match &judgement.verdict.outcome {
        Outcome::Wrong(_, Mismatch::Boards { others, repeats, .. }) => others + repeats > 0,
        Outcome::Wrong(size, Mismatch::Count { given, .. }) => {
            given.parse().ok() != judge::solutions_wanted(AnswerKind::UniqueCount, *size)
        }
        _ => judgement.is_wrong(),
    }
}

/// Whether a program turned a size down on purpose: it exited with an error status, asked for input again, or raised an
/// error of its own.
fn is_refusal(trace: &Trace, outline: &Outline) -> bool {
    match trace.ending {
        Ending::Exited | Ending::NoInput { .. } => true,
        Ending::Raised { line, .. } => outline.raises.contains(&line),
        _ => false,
    }
}

/// Whether N=1, 2 and 3 all print a message that N=4 does not, such as "N must be at least 4".
fn has_guard(given: &[Given]) -> bool {
    let [one, two, three, four] = given else { return false };
    let is_guard = |line: &PrintedLine| {
        let is_printed_by = |run: &Given| run.printed.iter().any(|other| other.printer == line.printer);
        line.text.contains(char::is_alphabetic) && is_printed_by(two) && is_printed_by(three) && !is_printed_by(four)
    };
    !one.denies_solution() && one.printed.iter().any(is_guard)
}
