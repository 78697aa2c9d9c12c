//! Running a program at one size after another, as a judge would.

use nqueens_engine::BoardSize;
use nqueens_trace::{Ending, Limit, Outline, PrintedLine, Sandbox, Trace, Value};

use super::runs::{Runs, Stopped, size};
use crate::answer::{FIRST_TELLING_SIZE, Given, printed};
use crate::judge::{self, Judgement};
use crate::{Doubt, Goal, Mismatch, Outcome, Report, Setup, Sizing, Start, Wishes};

/// A program that can be given its size is checked up to this one.
pub const LARGEST_SIZE: usize = 8;
/// LeetCode tests up to this size.
const LARGEST_ON_LEETCODE: usize = 9;
/// A size that is written in the program is checked too, up to this.
pub const LARGEST_OWN_SIZE: usize = 10;
/// By this size an answer shows what the program is looking for, so a wrong one can end the trial.
const DECIDING_SIZE: usize = 6;

/// One way to start a program, and what came of it.
pub struct Trial {
    pub setup: Setup,
    pub judgement: Judgement,
}

impl Trial {
    pub fn new(setup: Setup, judgement: Judgement) -> Self {
        Self { setup, judgement }
    }

    pub fn outcome(&self) -> &Outcome {
        &self.judgement.verdict.outcome
    }
}

pub async fn hold(runs: &mut Runs<'_, impl Sandbox>, mut setup: Setup, wishes: &Wishes) -> Result<Trial, Stopped> {
    let language = runs.language;
    let leetcode_goal = setup.start.leetcode_goal().filter(|_| wishes.goal.is_none() && wishes.source.is_none());
    let judge = |given: &[Given]| match leetcode_goal {
        Some(goal) => judge::as_leetcode_would(given, goal, language),
        None => judge::judge(given, wishes, language),
    };
    if leetcode_goal.is_some()
        && let Some(judgement) = all_in_one_run(runs, &setup, &judge).await?
    {
        return Ok(Trial::new(setup, judgement));
    }
    let is_replaced = matches!(setup.sizing, Sizing::Replaced { .. });

    let mut given = Vec::new();
    let mut refused = Vec::new();
    let mut failure = None;
    let mut open_question = None;
    for size in sizes(&setup) {
        (runs.report)(Report::Judging(size));
        let trace = runs.untraced(&setup, size).await?;
        // A program that was written for one size owes nothing to the smallest boards.
        let may_refuse = size.get() < FIRST_TELLING_SIZE && leetcode_goal.is_none();
        if may_refuse && (is_refusal(&trace, &runs.outline) || is_replaced && !trace.ending.is_natural()) {
            refused.push(size);
            continue;
        }
        let has_answered = has_answered(&trace.ending);
        if has_answered
            || matches!(trace.ending, Ending::Limit(Limit::Output | Limit::Work)) && size.get() >= FIRST_TELLING_SIZE
        {
            given.push(Given::new(size, &trace));
        }
        if matches!(trace.ending, Ending::NoInput { .. }) {
            open_question.get_or_insert(Doubt::Unfinished(size, trace.ending.clone()));
        }
        if !has_answered {
            failure = Some(outcome_of(&setup, size, trace.ending.clone()));
            break;
        }
        if size.get() == FIRST_TELLING_SIZE && has_guard(&given) && leetcode_goal.is_none() {
            refused.extend(given.extract_if(.., |run| !run.is_telling()).map(|run| run.size));
        }
        if (size.get() >= DECIDING_SIZE || leetcode_goal.is_some()) && is_beyond_doubt(&judge(&given)) {
            break;
        }
    }

    setup.printers = printed::printers(&given).into_iter().filter(|&line| line > 0).collect();
    let mut judgement = judge(&given);
    if is_replaced && judgement.verdict.outcome.failing_size().is_some_and(|size| size.get() < FIRST_TELLING_SIZE) {
        let (small, telling): (Vec<Given>, Vec<Given>) = given.into_iter().partition(|run| !run.is_telling());
        if let Some(of_telling) = Some(judge(&telling)).filter(Judgement::is_right) {
            judgement = of_telling;
            refused.extend(small.iter().map(|run| run.size));
        }
    }
    // A program that stops to ask for more has given its answer only if that can be seen.
    let has_count = judgement.goal() == Some(Goal::Count) && !judgement.answers.is_empty();
    if let Some(doubt) = open_question.filter(|_| !judgement.is_right() && !judgement.has_full_board() && !has_count) {
        judgement = doubt.into();
    }
    judgement.verdict.unchecked.extend(refused);
    match failure {
        _ if judgement.is_wrong() => {}
        // Nobody asked a program that is written for a small board to be quick on a larger one.
        Some(Outcome::OverLimit(size, _)) if is_replaced && Some(size) > setup.own_size().or(Some(BoardSize::MAX)) => {}
        Some(failure) => (judgement.verdict.outcome, judgement.verdict.sample) = (failure, None),
        None if judgement.is_right() && leetcode_goal.is_some() => {
            call_again(runs, &mut setup, &mut judgement, &judge).await?
        }
        None => {}
    }
    let failing_size = judgement.verdict.outcome.failing_size();
    judgement.verdict.passed.retain(|&size| failing_size.is_none_or(|failing| size < failing));
    judgement.verdict.unchecked.sort();
    Ok(Trial::new(setup, judgement))
}

/// A program that stops to ask for more input may have given its answer before that.
pub fn has_answered(ending: &Ending) -> bool {
    ending.is_natural() || matches!(ending, Ending::NoInput { .. })
}

fn sizes(setup: &Setup) -> Vec<BoardSize> {
    if let Sizing::Fixed(own) = setup.sizing {
        return vec![own];
    }
    let largest = if setup.start.leetcode_goal().is_some() { LARGEST_ON_LEETCODE } else { LARGEST_SIZE };
    let own = setup.own_size().filter(|own| (largest + 1..=LARGEST_OWN_SIZE).contains(&own.get()));
    (1..=largest).map(size).chain(own).collect()
}

/// Whether no larger size could change a wrong verdict. Too few solutions might yet turn out to be the first few, or
/// the unique ones.
fn is_beyond_doubt(judgement: &Judgement) -> bool {
    match &judgement.verdict.outcome {
        Outcome::Wrong(_, Mismatch::Boards { others, repeats, .. }) => others + repeats > 0,
        Outcome::Wrong(size, Mismatch::Count { given, .. }) => {
            given.parse().ok() != judge::solutions_wanted(Goal::UniqueCount, *size)
        }
        _ => judgement.is_wrong(),
    }
}

/// Whether a program turned a size down on purpose: it left with an error status, asked again, or raised an error of its own.
fn is_refusal(trace: &Trace, outline: &Outline) -> bool {
    match trace.ending {
        Ending::Exited | Ending::NoInput { .. } => true,
        Ending::Raised { line, .. } => outline.raises.contains(&line),
        _ => false,
    }
}

/// Whether all the small sizes get a message that N=4 does not, such as "N must be at least 4".
fn has_guard(given: &[Given]) -> bool {
    let [one, two, three, four] = given else { return false };
    let is_guard = |line: &PrintedLine| {
        let is_printed_by = |run: &Given| run.printed.iter().any(|other| other.printer == line.printer);
        line.text.contains(char::is_alphabetic) && is_printed_by(two) && is_printed_by(three) && !is_printed_by(four)
    };
    !one.denies_solution() && one.printed.iter().any(is_guard)
}

/// What it means that a run did not come to its end. Only an error, or a limit that is counted, is the program's doing.
pub fn outcome_of(setup: &Setup, size: BoardSize, ending: Ending) -> Outcome {
    match (ending, &setup.start) {
        // LeetCode's call would fail on the function's own first line.
        (Ending::Raised { line: 0, message }, Start::Call(call)) if call.leetcode_goal.is_some() => {
            Outcome::Error(size, Ending::Raised { line: call.line, message })
        }
        (ending @ (Ending::Syntax { .. } | Ending::Raised { .. }), _) => Outcome::Error(size, ending),
        (Ending::Limit(limit @ (Limit::Work | Limit::Depth | Limit::Output)), _) => Outcome::OverLimit(size, limit),
        // An untraced run has no events but its pieces of output.
        (Ending::Limit(Limit::Events), _) => Outcome::OverLimit(size, Limit::Output),
        (ending, _) => Outcome::Undecided(Doubt::Unfinished(size, ending)),
    }
}

/// LeetCode loads a program once and calls it for every size. Most programs pass that quickly, and need no other run.
async fn all_in_one_run(
    runs: &mut Runs<'_, impl Sandbox>,
    setup: &Setup,
    judge: &impl Fn(&[Given]) -> Judgement,
) -> Result<Option<Judgement>, Stopped> {
    // One size comes first as well as in its turn, so that every size follows another.
    let first = size(FIRST_TELLING_SIZE);
    let all: Vec<BoardSize> = std::iter::once(first).chain(sizes(setup)).collect();
    let calls = all.iter().filter_map(|size| setup.start.invocation(size.get())).collect();
    let trace = runs.calls(setup, first, calls).await?;
    if trace.ending != Ending::Finished || trace.answers.len() != all.len() {
        return Ok(None);
    }
    let given: Vec<Given> =
        all.into_iter().zip(&trace.answers).map(|(size, answer)| Given::of_value(size, Value::parse(answer))).collect();
    let (of_first, in_turn) = given.split_at(1);
    Ok(Some(judge(in_turn)).filter(|judgement| judgement.is_right() && judge(of_first).is_right()))
}

/// What one call leaves behind can spoil the next, even where each is right from a fresh state.
async fn call_again(
    runs: &mut Runs<'_, impl Sandbox>,
    setup: &mut Setup,
    judgement: &mut Judgement,
    judge: &impl Fn(&[Given]) -> Judgement,
) -> Result<(), Stopped> {
    let later = Setup { after_earlier_calls: true, ..setup.clone() };
    let mut failure = None;
    // The largest size shows whether there is a fault at all, and then the smallest that shows it is looked for.
    for n in std::iter::once(DECIDING_SIZE).chain(1..DECIDING_SIZE) {
        let trace = runs.untraced(&later, size(n)).await?;
        let of_later = match trace.ending.clone() {
            Ending::Finished | Ending::Exited => judge(&[Given::new(size(n), &trace)]),
            ending => outcome_of(&later, size(n), ending).into(),
        };
        let is_right = of_later.is_right();
        if !is_right {
            failure = Some(of_later);
        }
        if is_right == (n == DECIDING_SIZE) {
            break;
        }
    }
    if let Some(failure) = failure {
        (*setup, *judgement) = (later, failure);
    }
    Ok(())
}
