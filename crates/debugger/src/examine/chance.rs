//! Judging a random search over many seeds, on the last board of each run.
//!
//! Giving up is no fault in a local search. The program is right if every run ends on a solution. It is wrong only if
//! its own scoring function cannot tell the attacked boards on which it ends from solutions.

use nqueens_engine::recipe::Recipe;
use nqueens_engine::{BoardSize, Problem, Square, Strategy};
use nqueens_trace::{Ending, Function, Invocation, Limit, Sandbox};

use super::assessment::{Assessment, has_answered, outcome_of};
use super::runs::{Runs, Stopped, size};
use super::sizing::PROBED_SIZE;
use super::sweep::{LARGEST_OWN_SIZE, LARGEST_SIZE};
use crate::answer::{FIRST_TELLING_SIZE, Given, printed, returned};
use crate::judge::{self, Answer, Judgement, excerpt, right_answer};
use crate::naming::names_size;
use crate::search::{SortedQueens, is_solution};
use crate::{AnswerKind, AnswerSource, Doubt, Luck, Mismatch, Outcome, Reply, Sample, Setup, Sizing, Wishes};

const SEEDS: u32 = 40;
/// A program that finds a solution with every seed is tried at the other sizes too, with this many seeds each.
const SEEDS_AT_OTHER_SIZES: u32 = 3;
/// A slow program gets fewer seeds: no further run is begun after this many seconds' worth of work.
const MOST_SECONDS_OF_WORK: u64 = 5;
/// If this many runs show no board, the remaining seeds are not tried.
const RUNS_TO_SEE_A_BOARD: u32 = 10;

/// Whether the answer depends on chance. A search that shuffles its columns and still finds every solution does not.
pub async fn is_left_to_chance(
    runs: &mut Runs<'_, impl Sandbox>,
    setup: &Setup,
    wishes: &Wishes,
) -> Result<bool, Stopped> {
    if setup.start.leetcode_goal().is_some() || wishes.goal.is_some_and(|goal| goal != AnswerKind::OneBoard) {
        return Ok(false);
    }
    let probed =
        setup.own_size().filter(|own| setup.fixes_size() || own.get() <= LARGEST_SIZE).unwrap_or(size(PROBED_SIZE));
    let trace = runs.untraced(setup, probed).await?;
    let judgement = judge::by_any_goal(&[Given::new(probed, &trace)], wishes, runs.language);
    let gives_all = judgement.is_right() && judgement.goal() != Some(AnswerKind::OneBoard);
    Ok(trace.is_random && !gives_all)
}

/// The board on which the run with one seed ended.
struct End {
    seed: u32,
    source: AnswerSource,
    board: SortedQueens,
    text: String,
}

pub async fn assess(
    runs: &mut Runs<'_, impl Sandbox>,
    setup: Setup,
    on_screen: BoardSize,
    wishes: &Wishes,
) -> Result<Assessment, Stopped> {
    let own_size = setup.own_size().filter(|own| setup.fixes_size() || own.get() <= LARGEST_OWN_SIZE);
    let main_size = own_size.unwrap_or(size(on_screen.get().clamp(FIRST_TELLING_SIZE, LARGEST_SIZE)));
    let mut seeds = Seeds { runs, setup, wishes, luck: Vec::new(), failure: None };
    let ends = seeds.try_at(main_size, SEEDS).await?;
    let is_given_its_size = matches!(seeds.setup.sizing, Sizing::Passed | Sizing::Read(_));
    for other in (FIRST_TELLING_SIZE..=LARGEST_SIZE).map(size).filter(|&other| other != main_size && is_given_its_size)
    {
        if seeds.is_flawless() {
            seeds.try_at(other, SEEDS_AT_OTHER_SIZES).await?;
        }
    }
    seeds.conclude(main_size, &ends).await
}

struct Seeds<'a, 'r, S> {
    runs: &'a mut Runs<'r, S>,
    setup: Setup,
    wishes: &'a Wishes,
    luck: Vec<Luck>,
    /// The outcome and the seed of a run that failed to finish. An error takes the place of an earlier run that was
    /// only slow.
    failure: Option<(Outcome, u32)>,
}

impl<S: Sandbox> Seeds<'_, '_, S> {
    fn is_flawless(&self) -> bool {
        self.luck.iter().all(|luck| luck.solved == luck.runs)
    }

    async fn try_at(&mut self, size: BoardSize, seeds: u32) -> Result<Vec<End>, Stopped> {
        (self.runs.report)(Reply::Judging(size));
        let mut luck = Luck { size, runs: 0, solved: 0 };
        let mut ends = Vec::new();
        let mut work = 0;
        let mut has_denied = false;
        for seed in Setup::FIRST_SEED..Setup::FIRST_SEED + seeds {
            let trace = self.runs.untraced(&Setup { seed, ..self.setup.clone() }, size).await?;
            let given = Given::new(size, &trace);
            if self.setup.printers.is_empty() {
                self.setup.printers = printed::printers(std::slice::from_ref(&given));
            }
            luck.runs += 1;
            work = trace.work.saturating_add(work);
            has_denied |= given.denies_solution();
            let has_ended = has_answered(&trace.ending);
            if has_ended && let Some(end) = last_board(&given, seed, self.wishes) {
                luck.solved += u32::from(is_solution(&end.board, size));
                ends.push(end);
            }
            let is_only_slow = trace.ending == Ending::Limit(Limit::Work);
            if !has_ended && (!is_only_slow || self.failure.is_none()) {
                self.failure = Some((outcome_of(&self.setup, size, trace.ending.clone()), seed));
            }
            let shows_nothing = luck.runs >= RUNS_TO_SEE_A_BOARD && ends.is_empty() && !has_denied;
            if !has_ended && !is_only_slow || work > MOST_SECONDS_OF_WORK * self.runs.language.pace || shows_nothing {
                break;
            }
        }
        if !ends.is_empty() || has_denied || self.failure.is_some() || !self.luck.is_empty() {
            self.luck.push(luck);
        }
        Ok(ends)
    }

    async fn conclude(mut self, size: BoardSize, ends: &[End]) -> Result<Assessment, Stopped> {
        let (solved, attacked): (Vec<&End>, Vec<&End>) = ends.iter().partition(|end| is_solution(&end.board, size));
        let blind_function = if attacked.is_empty() { None } else { self.blind_function(size, &attacked).await? };
        let shown = if blind_function.is_some() { attacked.first() } else { solved.first().or(attacked.first()) };
        if let Some(end) = shown {
            self.setup.seed = end.seed;
        }
        let outcome = match (self.failure.take(), blind_function) {
            (_, Some(function)) => Outcome::Wrong(size, Mismatch::ScoredPerfect { function }),
            // If other runs finish, one that passes the limit on work counts only as unsolved.
            (Some((failure, seed)), _) if ends.is_empty() || !matches!(failure, Outcome::OverLimit(_, Limit::Work)) => {
                self.setup.seed = seed;
                self.luck.retain(|luck| luck.runs > 1);
                failure
            }
            _ if self.luck.is_empty() => Outcome::Undecided(Doubt::NoAnswer),
            _ if self.is_flawless() => Outcome::Right,
            _ => Outcome::Undecided(Doubt::GaveUp),
        };
        let mut judgement = Judgement::from(outcome);
        if let Some(end) = shown.filter(|end| end.seed == self.setup.seed) {
            judgement.verdict.reading = Some((end.source.clone(), AnswerKind::OneBoard));
            judgement.verdict.sample =
                Some(Sample { size, given: excerpt(&end.text), right: right_answer(AnswerKind::OneBoard, size) });
            judgement.answers.push((size, Answer::Boards(vec![end.board.clone()])));
        }
        if judgement.verdict.outcome == Outcome::Undecided(Doubt::GaveUp) && size.get() <= LARGEST_SIZE {
            judgement.verdict.our_luck = our_luck(self.luck[0]);
        }
        judgement.verdict.luck = self.luck;
        Ok(Assessment::new(self.setup, judgement))
    }

    /// Looks for a scoring function that is blind to the attacks on the program's final boards. Each function is called
    /// with some solutions, a board with all queens in one column, and those attacked boards. It is a scoring function
    /// if it gives all solutions one score and the column another. The program is wrong if it has such functions, and
    /// all of them give the attacked boards the score of a solution.
    async fn blind_function(&mut self, size: BoardSize, attacked: &[&End]) -> Result<Option<String>, Stopped> {
        /// The solutions come from a plain search, which is quick up to this size.
        const LARGEST_SOLVED: usize = 20;
        const SOLUTIONS: usize = 3;
        let Some(attacked) = attacked.iter().map(|end| as_list(&end.board)).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        if size.get() > LARGEST_SOLVED {
            return Ok(None);
        }
        let problem = Problem::open(size);
        let solutions: Vec<Vec<usize>> = Strategy::Arrays
            .solutions(&problem)
            .take(SOLUTIONS)
            .filter_map(|solution| as_list(&solution.queens))
            .collect();
        let boards: Vec<Vec<usize>> = [vec![vec![0; size.get()]], solutions.clone(), attacked].concat();

        let mut blind = None;
        for function in &self.runs.outline.clone().functions {
            let Some(calls) = boards.iter().map(|board| scoring_call(function, board)).collect() else { continue };
            let trace = self.runs.calls(&self.setup, size, calls).await?;
            let Some((of_one_column, others)) =
                trace.answers.split_first().filter(|_| trace.answers.len() == boards.len())
            else {
                continue;
            };
            let (of_solutions, of_attacked) = others.split_at(solutions.len());
            let is_perfect = |score: &String| Some(score) == of_solutions.first();
            if of_solutions.iter().all(is_perfect) && !is_perfect(of_one_column) {
                if !of_attacked.iter().all(is_perfect) {
                    return Ok(None);
                }
                blind.get_or_insert(function.name.clone());
            }
        }
        Ok(blind)
    }
}

fn our_luck(theirs: Luck) -> Vec<(String, u32)> {
    let solved_by = |strategy: Strategy| {
        let recipe = Recipe::new(Problem::open(theirs.size), strategy);
        let solved = recipe.trials().take(theirs.runs as usize).filter(|trial| trial.is_solved).count();
        (strategy.name().to_owned(), solved as u32)
    };
    Strategy::all(Setup::FIRST_SEED.into())
        .into_iter()
        .filter(|strategy| !strategy.is_complete())
        .map(solved_by)
        .collect()
}

/// The last board that a run returned, or else printed.
fn last_board(given: &Given, seed: u32, wishes: &Wishes) -> Option<End> {
    let given = wishes.source.as_ref().map_or(given.clone(), |source| given.only(source));
    let of_returned =
        returned::find(std::slice::from_ref(&given)).and_then(|boards| boards.by_run.into_iter().next()??.pop());
    if let Some(board) = of_returned.filter(|board| board.len() == given.size.get()) {
        let text = as_list(&board).map(|columns| format!("{columns:?}")).unwrap_or_default();
        return Some(End { seed, source: AnswerSource::Returned, board, text });
    }
    let (board, text) = printed::last_board(&given)?;
    Some(End { seed, source: wishes.source.clone().unwrap_or(AnswerSource::Printed(Vec::new())), board, text })
}

/// A board as a local search stores it: the column of each row's queen, or else the row of each column's queen.
fn as_list(queens: &[Square]) -> Option<Vec<usize>> {
    let in_row = |row: usize| queens.iter().find(|queen| usize::from(queen.row) == row).map(|queen| queen.col.into());
    let in_column =
        |col: usize| queens.iter().find(|queen| usize::from(queen.col) == col).map(|queen| queen.row.into());
    (0..queens.len()).map(in_row).collect::<Option<_>>().or_else(|| (0..queens.len()).map(in_column).collect())
}

/// A call that passes `board` to a plain function, if that takes one board and perhaps the size.
fn scoring_call(function: &Function, board: &[usize]) -> Option<Invocation> {
    let parameters = function.parameters.get(..function.required)?;
    let argument =
        |name: &String| if names_size(name) && parameters.len() > 1 { board.len().into() } else { board.into() };
    let takes_one_board =
        parameters.len() == 1 || parameters.len() == 2 && parameters.iter().any(|name| names_size(name));
    (takes_one_board && function.class.is_none()).then(|| Invocation::Function {
        class: None,
        constructor: None,
        name: Some(function.name.clone()),
        arguments: parameters.iter().map(argument).collect(),
    })
}
