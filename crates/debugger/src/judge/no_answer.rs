//! Judging runs in which neither boards nor a count were found.

use std::collections::HashSet;

use nqueens_trace::{ProgrammingLanguage, Value};

use super::{CheckedRun, Judgement, SizeComparison};
use crate::answer::numbers::line_patterns;
use crate::answer::{Given, printed};
use crate::{AnswerKind, AnswerSource, Doubt, Mismatch};

/// A message that there is no solution has at most this many lines.
const LINES_OF_A_DENIAL: usize = 3;

/// With neither boards nor a count, a program can still be wrong about whether there is a solution.
pub fn judge(runs: &[Given], language: &ProgrammingLanguage) -> Judgement {
    let check = |run: &Given| {
        let check = match run.returned {
            Some(Value::Truth(true)) if !run.is_solvable() && runs.iter().any(Given::denies_solution) => {
                SizeComparison::Failed(Mismatch::FalseSolution)
            }
            _ if run.is_solvable() && run.denies_solution() && gives_nothing(run, runs, language) => {
                SizeComparison::Failed(Mismatch::NoSolution)
            }
            _ if run.is_telling() && falls_silent(run, runs, language) => SizeComparison::Failed(Mismatch::NoSolution),
            _ => SizeComparison::Unread,
        };
        let returned = run.returned.as_ref().filter(|value| matches!(value, Value::Truth(_)));
        CheckedRun {
            check,
            answer: None,
            text: returned.map_or_else(|| printed::text_of(run, &[]), |value| value.show(language)),
        }
    };
    let says_yes_or_no = runs.iter().all(|run| matches!(run.returned, Some(Value::Truth(_))));
    let source = if says_yes_or_no { AnswerSource::Returned } else { AnswerSource::Printed(Vec::new()) };
    let judgement = Judgement::of(runs, source, AnswerKind::OneBoard, runs.iter().map(check).collect());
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

/// Whether a run in which no answer could be read really has none. It must either print only what the program also
/// prints at N=2 and 3, or say in a few lines that there is no solution.
pub fn gives_nothing(run: &Given, runs: &[Given], language: &ProgrammingLanguage) -> bool {
    let of_unsolvable: HashSet<_> =
        runs.iter().filter(|other| !other.is_solvable()).flat_map(|other| line_patterns(other, language)).collect();
    let patterns = line_patterns(run, language);
    patterns.iter().all(|pattern| of_unsolvable.contains(pattern))
        || patterns.len() <= LINES_OF_A_DENIAL && run.denies_solution()
}

/// Whether the program gives no answer in this run, although it gives one at N=1.
fn falls_silent(run: &Given, runs: &[Given], language: &ProgrammingLanguage) -> bool {
    let answers_at_one = runs.iter().any(|first| first.size.get() == 1 && !gives_nothing(first, runs, language));
    let has_unsolvable = runs.iter().any(|other| !other.is_solvable());
    let returns_something =
        run.returned.as_ref().is_some_and(|value| value.items().is_some() || value.entries().is_some());
    run.is_whole && answers_at_one && has_unsolvable && !returns_something && gives_nothing(run, runs, language)
}
