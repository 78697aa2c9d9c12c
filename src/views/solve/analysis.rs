//! Decides whether a board can be completed, and counts its completions, on the workers. It uses no signals.

use nqueens_engine::complete::{Census, Hint, HintSearch};
use nqueens_engine::index::IndexPlan;
use nqueens_engine::{Board, Problem, Square, Strategy};
use nqueens_worker::{Find, FindHint, Tally};

use super::Arrangement;
use crate::platform::pool::{Failure, Pool};

/// Counting is cheap if the census ends within this many stints, or the kernel within these seconds.
const CHEAP_STINTS: usize = 6;
const CHEAP_SECONDS: f64 = 0.3;
/// When the user asks for a count, the kernel is used if it needs at most this long. The census is far slower.
const KERNEL_SECONDS: f64 = 3600.0;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardVerdict {
    Solved,
    Conflict,
    /// The board can be completed by adding these queens.
    Solvable(Vec<Square>),
    Impossible,
}

impl BoardVerdict {
    /// The verdict's word in the `data-verdict` attribute.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Conflict => "conflict",
            Self::Solvable(_) => "solvable",
            Self::Impossible => "impossible",
        }
    }
}

/// What is known of a board so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The verdict, once it is proved.
    pub verdict: Option<BoardVerdict>,
    /// The number of completions, once all are counted.
    pub count: Option<u64>,
    pub census: Option<Census>,
}

impl Analysis {
    /// The analysis that needs no search: it recognises a board that has a conflict or is already solved.
    pub fn at_a_glance(board: &Board) -> Self {
        match board.problem() {
            Err(_) => Self { verdict: Some(BoardVerdict::Conflict), count: Some(0), census: None },
            Ok(problem) if problem.fixed().len() == board.size.get() => {
                Self { verdict: Some(BoardVerdict::Solved), count: Some(1), census: None }
            }
            Ok(_) => Self::default(),
        }
    }

    /// The queens that each of the first completions adds.
    pub fn completions(&self) -> &[Vec<Square>] {
        self.census.as_ref().map_or(&[], Census::completions)
    }

    /// Whether the census has yet to count how often each square is used.
    pub fn lacks_uses(&self) -> bool {
        self.census.as_ref().is_some_and(|census| !census.is_finished())
    }
}

/// Receives the results and the progress of an analysis.
pub trait AnalysisListener {
    fn learn(&self, analysis: &Analysis);

    /// Takes the fraction that is done, and returns whether `learn` should be called with the figures so far.
    fn progress(&self, done: f64) -> bool;
}

/// Adds to the analysis of a board that has no conflict.
pub struct Analyser<'a> {
    pub pool: &'a Pool,
    pub problem: &'a Problem,
    pub listener: &'a dyn AnalysisListener,
    pub analysis: Analysis,
}

impl Analyser<'_> {
    /// Searches until there is a completion, or proof that there is none.
    pub async fn decide(&mut self) -> Result<(), Failure> {
        let mut census = Census::new(self.problem.clone());
        let verdict = loop {
            let completion;
            (census, completion) = self.pool.run(&Find(census)).await?;
            match completion {
                Some(added) => break BoardVerdict::Solvable(added),
                None if census.is_finished() => break BoardVerdict::Impossible,
                None => {}
            }
        };
        self.analysis.verdict = Some(verdict);
        self.take_census(census);
        Ok(())
    }

    pub async fn count_if_cheap(&mut self) -> Result<(), Failure> {
        self.count_with_census(CHEAP_STINTS).await?;
        self.count_with_kernel(CHEAP_SECONDS).await
    }

    /// Counts to the end, however long it takes. Only the census can tell which squares are used.
    pub async fn count_all(&mut self, with_uses: bool) -> Result<(), Failure> {
        self.count_with_kernel(KERNEL_SECONDS).await?;
        if with_uses || self.analysis.count.is_none() {
            self.count_with_census(usize::MAX).await?;
        }
        Ok(())
    }

    async fn count_with_census(&mut self, most_stints: usize) -> Result<(), Failure> {
        let Some(mut census) = self.analysis.census.clone().filter(|census| !census.is_finished()) else {
            return Ok(());
        };
        for _ in 0..most_stints {
            census = self.pool.run(&Tally(census)).await?;
            if census.is_finished() {
                break;
            }
            if self.listener.progress(census.progress()) {
                self.take_census(census.clone());
            }
        }
        self.take_census(census);
        Ok(())
    }

    async fn count_with_kernel(&mut self, most_seconds: f64) -> Result<(), Failure> {
        if self.analysis.count.is_none() {
            let on_progress = |done| _ = self.listener.progress(done);
            self.analysis.count = count_solutions(self.pool, self.problem, most_seconds, &on_progress).await?;
            self.listener.learn(&self.analysis);
        }
        Ok(())
    }

    fn take_census(&mut self, census: Census) {
        if census.is_finished() {
            self.analysis.count = Some(census.count());
        }
        self.analysis.census = Some(census);
        self.listener.learn(&self.analysis);
    }
}

/// Counts with the kernel on all workers, if that surely takes one core at most `most_seconds`.
pub async fn count_solutions(
    pool: &Pool,
    problem: &Problem,
    most_seconds: f64,
    on_progress: &dyn Fn(f64),
) -> Result<Option<u64>, Failure> {
    /// Up to this size a tree is small, even if its estimate is unsure.
    const SMALL_SIZE: usize = 16;
    let Some(estimate) = Strategy::Arrays.walk(problem).map(|mut walk| walk.estimate()) else { return Ok(None) };
    let is_sure = estimate.nodes.is_some() || problem.size().get() <= SMALL_SIZE;
    if is_sure
        && estimate.seconds <= most_seconds
        && let Some(plan) = IndexPlan::new(problem, Strategy::Arrays, estimate.seconds)
    {
        return Ok(Some(pool.index(plan, on_progress).await?.root().solutions));
    }
    Ok(None)
}

pub async fn find_hint(pool: &Pool, arrangement: Arrangement) -> Result<Hint, Failure> {
    let mut search = HintSearch::keeping(arrangement.board, &arrangement.given);
    loop {
        match pool.run(&FindHint(search)).await? {
            (_, Some(hint)) => return Ok(hint),
            (unfinished, None) => search = unfinished,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use nqueens_engine::BoardSize;

    use super::*;
    use crate::platform::pool::fake::FakeHost;

    #[derive(Default)]
    struct Log(RefCell<Vec<Analysis>>);

    impl AnalysisListener for Log {
        fn learn(&self, analysis: &Analysis) {
            self.0.borrow_mut().push(analysis.clone());
        }

        fn progress(&self, _: f64) -> bool {
            true
        }
    }

    fn board(n: usize, queens: &[&str]) -> Board {
        let size = BoardSize::new(n).unwrap();
        Board::new(size, queens.iter().map(|name| Square::from_name(name, size).unwrap()).collect())
    }

    /// Analyses a board, and returns every analysis that the listener received, in order.
    fn analyse(board: &Board, count_all: bool) -> Vec<Analysis> {
        let host = FakeHost::default();
        let log = Log::default();
        let mut analyser = Analyser {
            pool: &Pool::new(host.clone()),
            problem: &board.problem().unwrap(),
            listener: &log,
            analysis: Analysis::at_a_glance(board),
        };
        host.finish(analyser.decide()).unwrap();
        host.finish(analyser.count_if_cheap()).unwrap();
        if count_all {
            host.finish(analyser.count_all(true)).unwrap();
        }
        log.0.take()
    }

    fn summary(analysis: &Analysis) -> (Option<&'static str>, Option<u64>) {
        (analysis.verdict.as_ref().map(BoardVerdict::word), analysis.count)
    }

    #[test]
    fn a_conflict_and_a_solution_need_no_search() {
        assert_eq!(summary(&Analysis::at_a_glance(&board(4, &["a1", "b2"]))), (Some("conflict"), Some(0)));
        assert_eq!(summary(&Analysis::at_a_glance(&board(4, &["a2", "b4", "c1", "d3"]))), (Some("solved"), Some(1)));
        assert_eq!(summary(&Analysis::at_a_glance(&board(4, &["a1"]))), (None, None));
    }

    #[test]
    fn small_boards_are_decided_and_counted_unasked() {
        for (board, verdict, count) in [
            (board(8, &["b4", "d5"]), "solvable", 2),
            (board(4, &["a1"]), "impossible", 0),
            (board(14, &[]), "solvable", 365_596),
        ] {
            assert_eq!(summary(analyse(&board, false).last().unwrap()), (Some(verdict), Some(count)));
        }
    }

    #[test]
    fn a_large_board_gets_a_true_completion_and_no_count() {
        let mut board = board(60, &["a1", "c30"]);
        let Analysis { verdict: Some(BoardVerdict::Solvable(added)), count: None, .. } =
            analyse(&board, false).pop().unwrap()
        else {
            panic!("it is solvable, and has too many completions to count");
        };
        board.queens.extend(added);
        assert_eq!(Analysis::at_a_glance(&board).verdict, Some(BoardVerdict::Solved));
    }

    #[test]
    fn a_count_is_absent_until_it_is_exact() {
        let heard = analyse(&board(13, &[]), true);
        assert_eq!(heard[0].count, None);
        assert!(heard.iter().all(|analysis| [None, Some(73_712)].contains(&analysis.count)));
        assert!(!heard.last().unwrap().lacks_uses());
    }

    #[test]
    fn a_hint_names_the_queen_to_take_back() {
        let host = FakeHost::default();
        let board = board(4, &["a4", "d3"]);
        let hint = host.finish(find_hint(&Pool::new(host.clone()), Arrangement::free(board.clone())));
        assert_eq!(hint, Ok(Hint::TakeBack(vec![board.queens[0]])));
    }

    #[test]
    fn a_hint_never_blames_a_given() {
        let host = FakeHost::default();
        let mut arrangement = Arrangement::puzzle(board(8, &["b4", "d5"]));
        arrangement.board = board(8, &["b4", "d5", "e2", "h7"]);
        let Ok(Hint::TakeBack(queens)) = host.finish(find_hint(&Pool::new(host.clone()), arrangement.clone())) else {
            panic!("the givens alone can be completed");
        };
        assert_eq!(queens, arrangement.board.queens[2..]);
    }
}
