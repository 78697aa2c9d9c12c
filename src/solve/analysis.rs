//! Works out, in the background, what can be said of the board.

use leptos::prelude::*;
use nqueens_engine::complete::Census;
use nqueens_engine::{Board, BoardSize, IndexPlan, Problem, Square, Strategy};
use nqueens_worker::{Find, Tally};

use super::Desk;
use super::hint::Hint;
use crate::app::{App, Facts, Names};
use crate::browser::task::Slot;
use crate::pool::{Failure, Pool};
use crate::widgets::Meter;

/// Counting is cheap if the census ends within this many stints, or the kernel within these seconds.
const CHEAP_STINTS: usize = 6;
const CHEAP_SECONDS: f64 = 0.3;
/// On request the kernel takes anything up to this, which the census would need far longer for.
const KERNEL_SECONDS: f64 = 3600.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved,
    Conflict,
    /// With the queens that one completion adds.
    Solvable(Vec<Square>),
    Impossible,
}

/// What the workers are doing for this board.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Deciding,
    Counting,
    Hinting,
}

#[derive(Clone, Copy)]
pub struct Analysis {
    pub desk: Desk,
    pub size: BoardSize,
    pub names: Signal<Names>,
    pub board: Memo<Board>,
    /// Absent until it is proved.
    pub verdict: RwSignal<Option<Verdict>>,
    pub count: RwSignal<Option<u64>>,
    pub census: RwSignal<Option<Census>>,
    pub hint: RwSignal<Option<Hint>>,
    /// The place in the census of the completion that is shown.
    pub shown: RwSignal<Option<usize>>,
    pub work: RwSignal<Option<Work>>,
    pub meter: Meter,
    task: Slot,
    /// What the user asked for before there was a verdict.
    waiting: StoredValue<Option<fn(Self)>>,
}

impl Analysis {
    pub fn start(app: App, desk: Desk) -> Self {
        let size = app.opened.read_untracked().size;
        let link = app.opened_here();
        let board = Memo::new(move |_| link.read().board());
        let analysis = Self {
            desk,
            size,
            names: Signal::derive(move || app.names(size)),
            board,
            verdict: RwSignal::default(),
            count: RwSignal::default(),
            census: RwSignal::default(),
            hint: RwSignal::default(),
            shown: RwSignal::default(),
            work: RwSignal::default(),
            meter: Meter::new(),
            task: Slot::new(),
            waiting: StoredValue::new(None),
        };
        StoredValue::new_local(RenderEffect::new(move |_| {
            let board = board.get();
            desk.history.update(|history| history.set(board));
            untrack(|| analysis.restart());
        }));
        analysis
    }

    pub fn restart(self) {
        self.cancel();
        self.census.set(None);
        self.hint.set(None);
        self.shown.set(None);
        match self.board.get_untracked().problem() {
            Err(_) => self.conclude(Some(Verdict::Conflict), Some(0)),
            Ok(problem) if problem.fixed().len() == self.size.get() => self.conclude(Some(Verdict::Solved), Some(1)),
            Ok(problem) => {
                self.conclude(None, None);
                self.run(Work::Deciding, Self::restart, self.decide(problem));
            }
        }
    }

    fn conclude(self, verdict: Option<Verdict>, count: Option<u64>) {
        let name = verdict.as_ref().map(|verdict| match verdict {
            Verdict::Solved => "solved",
            Verdict::Conflict => "conflict",
            Verdict::Solvable(_) => "solvable",
            Verdict::Impossible => "impossible",
        });
        self.desk.app.facts.set(Facts { verdict: name, completions: count, ..Facts::default() });
        self.verdict.set(verdict);
        self.count.set(count);
    }

    /// Does one piece of work in place of any other.
    pub fn run(self, work: Work, retry: fn(Self), task: impl Future<Output = Result<(), Failure>> + 'static) {
        self.work.set(Some(work));
        self.meter.done.set(None);
        self.task.start(async move {
            let result = task.await;
            self.work.set(None);
            if let Err(failure) = result {
                self.desk.app.notices.failure(failure, move || retry(self));
            }
        });
    }

    pub fn cancel(self) {
        self.task.cancel();
        self.waiting.set_value(None);
        self.work.set(None);
    }

    /// Does `action` as soon as there is a verdict.
    pub fn when_decided(self, action: fn(Self)) {
        if self.work.get_untracked().is_none() {
            self.restart();
        }
        self.waiting.set_value(Some(action));
    }

    async fn decide(self, problem: Problem) -> Result<(), Failure> {
        let (census, found) = find(&self.desk.app.pool(), problem.clone()).await?;
        self.conclude(
            Some(found.map_or(Verdict::Impossible, Verdict::Solvable)),
            census.is_finished().then(|| census.count()),
        );
        self.census.set(Some(census));
        self.work.set(None);
        if let Some(action) = self.waiting.try_update_value(Option::take).flatten() {
            // Not from here, because it may start a task in place of this one.
            queue_microtask(move || action(self));
        }
        self.tally(CHEAP_STINTS).await?;
        self.count_with_kernel(&problem, CHEAP_SECONDS).await
    }

    /// Counts to the end, however long it takes. Only the census can tell which squares are used.
    pub fn count_all(self) {
        let Ok(problem) = self.board.get_untracked().problem() else { return };
        if self.verdict.read_untracked().is_none() {
            return self.when_decided(Self::count_all);
        }
        self.run(Work::Counting, Self::count_all, async move {
            self.count_with_kernel(&problem, KERNEL_SECONDS).await?;
            let wanted = self.count.get_untracked().is_none() || self.desk.overlay.get_untracked();
            self.tally(if wanted { usize::MAX } else { 0 }).await
        });
    }

    async fn tally(self, stints: usize) -> Result<(), Failure> {
        let Some(mut census) = self.census.get_untracked() else { return Ok(()) };
        for _ in 0..stints {
            if census.is_finished() {
                break;
            }
            census = self.desk.app.pool().run(&Tally(census)).await?;
            if self.meter.show(census.progress()) {
                self.census.set(Some(census.clone()));
            }
        }
        if census.is_finished() {
            self.conclude(self.verdict.get_untracked(), Some(census.count()));
        }
        self.census.set(Some(census));
        Ok(())
    }

    async fn count_with_kernel(self, problem: &Problem, limit: f64) -> Result<(), Failure> {
        if self.count.get_untracked().is_none()
            && let Some(count) = count_solutions(&self.desk.app.pool(), problem, limit, self.meter).await?
        {
            self.conclude(self.verdict.get_untracked(), Some(count));
        }
        Ok(())
    }

    /// The queens that the completion on show adds.
    pub fn browsed(self) -> Option<Vec<Square>> {
        self.census.read().as_ref()?.completions().get(self.shown.get()?).cloned()
    }
}

/// Searches until there is a completion, or proof that there is none.
pub async fn find(pool: &Pool, problem: Problem) -> Result<(Census, Option<Vec<Square>>), Failure> {
    let mut census = Census::new(problem);
    loop {
        match pool.run(&Find(census)).await? {
            (unfinished, None) if !unfinished.is_finished() => census = unfinished,
            decided => return Ok(decided),
        }
    }
}

/// Counts with the kernel on all workers, if that surely takes one core less than `limit` seconds.
pub async fn count_solutions(pool: &Pool, problem: &Problem, limit: f64, meter: Meter) -> Result<Option<u64>, Failure> {
    let estimate = Strategy::Arrays.walk(problem).map(|mut walk| walk.estimate());
    let feasible = estimate
        .filter(|estimate| (estimate.nodes.is_some() || problem.size().get() <= 16) && estimate.seconds <= limit);
    let Some(plan) = feasible.and_then(|estimate| IndexPlan::new(problem, Strategy::Arrays, estimate.seconds)) else {
        return Ok(None);
    };
    Ok(Some(pool.index(plan, meter).await?.root().solutions))
}
