//! Calling a function several times in one run, as LeetCode does. What one call leaves behind, such as a list on the
//! class, can spoil the next, even if each call is right from a fresh state.

use nqueens_engine::BoardSize;
use nqueens_trace::{Ending, Limit, Sandbox, Value};

use super::assessment::{Assessment, outcome_of};
use super::runs::{Runs, Stopped, size};
use crate::Setup;
use crate::answer::{FIRST_TELLING_SIZE, Given};
use crate::judge::{Judge, Judgement};

/// A call at this size, after calls at smaller ones, shows whether any state is kept.
const REVEALING_SIZE: usize = 6;

/// Calls the function at all the sizes in one run, and gives the judgement if it is right. Most right programs pass
/// this quickly, and need no other run.
pub async fn pass_in_one_run(
    runs: &mut Runs<'_, impl Sandbox>,
    setup: &Setup,
    sizes: &[BoardSize],
    judge: Judge<'_>,
) -> Result<Option<Judgement>, Stopped> {
    let first = size(FIRST_TELLING_SIZE);
    // A wrong search is often a huge one at N=9, so the long run is made only if its first call can pass. Too much
    // output does not show that it cannot, since the long run drops that call's output.
    let of_first_alone = runs.untraced(setup, first).await?;
    let printed_too_much = matches!(of_first_alone.ending, Ending::Limit(Limit::Output | Limit::Events));
    if !printed_too_much && !judge.judge(&[Given::new(first, &of_first_alone)]).is_right() {
        return Ok(None);
    }

    // N=4 is called first as well as in its turn, so that every size comes after some other call.
    let all = [&[first], sizes].concat();
    let calls = all.iter().filter_map(|size| setup.start.invocation(size.get())).collect();
    let trace = runs.calls(setup, first, calls).await?;
    if trace.ending != Ending::Finished || trace.answers.len() != all.len() {
        return Ok(None);
    }
    let given: Vec<Given> =
        all.into_iter().zip(&trace.answers).map(|(size, answer)| Given::of_value(size, Value::parse(answer))).collect();
    let (of_first, in_turn) = given.split_at(1);
    Ok(Some(judge.judge(in_turn)).filter(|judgement| judgement.is_right() && judge.judge(of_first).is_right()))
}

/// For a function that is right from a fresh state, finds the smallest size at which it fails after earlier calls.
pub async fn find_kept_state(
    runs: &mut Runs<'_, impl Sandbox>,
    setup: &Setup,
    judge: Judge<'_>,
) -> Result<Option<Assessment>, Stopped> {
    let later = Setup { after_earlier_calls: true, ..setup.clone() };
    let mut judge_at = async |n| {
        let trace = runs.untraced(&later, size(n)).await?;
        Ok(match trace.ending.clone() {
            Ending::Finished | Ending::Exited => judge.judge(&[Given::new(size(n), &trace)]),
            ending => outcome_of(&later, size(n), ending).into(),
        })
    };
    let mut failure = judge_at(REVEALING_SIZE).await?;
    if failure.is_right() {
        return Ok(None);
    }
    for n in 1..REVEALING_SIZE {
        let of_smaller = judge_at(n).await?;
        if !of_smaller.is_right() {
            failure = of_smaller;
            break;
        }
    }
    Ok(Some(Assessment::new(later, failure)))
}
