//! Trials: the random strategies, each run with many seeds in workers.

use leptos::prelude::*;
use nqueens_engine::local::Trial;
use nqueens_engine::recipe::Recipe;
use nqueens_worker::RunTrials;

use super::trials_table;
use crate::app::{self, Router, describe_fault};
use crate::browser::{frames, now, sleep};
use crate::link::{Algo, Choice, Fault, Link, RUNS};
use crate::names::algo_name;
use crate::number;
use crate::pool::{Failure, Pool};
use crate::task::Task;
use crate::text::grouped;
use crate::tuning_fields::{LinkField, SeedField};
use crate::widgets::{Busy, Button, Card, Checkbox, Drawing, SaveButton, Show};

/// A job is about this many checks: long enough to be worth a message, and short enough to cancel.
const CHECKS_PER_JOB: u64 = 10_000_000;

/// The runs of one strategy so far, in the order of their seeds.
pub struct Series {
    pub algo: Algo,
    pub trials: Vec<Trial>,
    /// The time from asking for them to having them.
    pub seconds: f64,
}

#[derive(Clone, Copy)]
struct Experiment {
    recipe: StoredValue<Recipe>,
    first_seed: u64,
    runs: usize,
    series: RwSignal<Vec<Series>>,
    task: Task,
}

impl Experiment {
    fn runs_done(self) -> usize {
        self.series.read().iter().map(|series| series.trials.len()).sum()
    }

    fn runs_wanted(self) -> usize {
        self.runs * self.series.read().len()
    }

    fn run_the_rest(self) {
        self.task.start(async move |pool| {
            // The pane is drawn first, so that drawing is not timed with the runs.
            frames::next().await;
            sleep(0.0).await;
            let count = self.series.read_untracked().len();
            for number in 0..count {
                self.complete_series(number, &pool).await?;
                self.series.notify();
            }
            Ok(())
        });
    }

    /// A first job finds out how many runs fit into one. The workers then share the rest in jobs of that size.
    async fn complete_series(self, number: usize, pool: &Pool) -> Result<(), Failure> {
        let (algo, mut done) = self.series.with_untracked(|series| (series[number].algo, series[number].trials.len()));
        let job = |first_run: usize, runs: usize, budget: u64| {
            let strategy = algo.strategy(self.first_seed.wrapping_add(first_run as u64));
            let runs = runs.min(self.runs - first_run);
            RunTrials { recipe: Recipe { strategy, ..self.recipe.get_value() }, runs, budget }
        };
        let mut since = now();
        let mut add = |trials: Vec<Trial>| {
            let series = &mut self.series.write_untracked()[number];
            series.trials.extend(trials);
            series.seconds += now() - since;
            since = now();
        };

        let first = pool.run(&job(done, self.runs, CHECKS_PER_JOB)).await?;
        let per_job = first.len().max(1);
        done += first.len();
        add(first);
        // A million slow runs are as many jobs, so they are made a few at a time.
        let starts: Vec<usize> = (done..self.runs).step_by(per_job).collect();
        for starts in starts.chunks(16 * pool.size()) {
            let mut outputs = pool.run_all(starts.iter().map(|&start| job(start, per_job, u64::MAX)).collect());
            while let Some(trials) = outputs.next().await? {
                add(trials);
                if self.task.report(untrack(|| self.runs_done() as f64 / self.runs_wanted() as f64)) {
                    self.series.notify();
                }
            }
        }
        Ok(())
    }

    fn file_name(self) -> String {
        let n = self.recipe.read_value().problem.size();
        match (self.runs_done(), self.runs_wanted()) {
            (done, wanted) if done == wanted => format!("queens-{n}-trials.csv"),
            (done, wanted) => format!("queens-{n}-trials-partial-{done}-of-{wanted}.csv"),
        }
    }

    fn csv(self) -> String {
        let n = self.recipe.read_value().problem.size();
        let mut csv = "n,algo,seed,solved,moves\n".to_owned();
        for Series { algo, trials, .. } in self.series.read().iter() {
            for (run, trial) in (0..).zip(trials) {
                let seed = self.first_seed.wrapping_add(run);
                csv += &format!("{n},{},{seed},{},{}\n", algo.word(), u8::from(trial.is_solved), trial.moves);
            }
        }
        csv
    }
}

#[component]
pub fn TrialsPane() -> impl IntoView {
    let recipe = StoredValue::new(app::linked_recipe());
    let link = Router::from_context().link();
    let series = link.tried().into_iter().map(|algo| Series { algo, trials: Vec::new(), seconds: 0.0 }).collect();
    let (series, runs, task) = (RwSignal::new(series), link.runs() as usize, Task::new());
    let experiment = Experiment { recipe, first_seed: link.seed(), runs, series, task };
    experiment.run_the_rest();

    let tools = move || {
        view! {
            <Busy task label=label!(measuring)>
                <Show when=move || experiment.runs_done() != experiment.runs_wanted()>
                    <Button small=true label=label!(resume) on_press=move || experiment.run_the_rest() />
                </Show>
            </Busy>
            <SaveButton label=label!(save_csv) file_name=move || experiment.file_name() text=move || experiment.csv() />
        }
    };
    let title = label!(trials_title, n = link.size.get());
    view! {
        <div class="pane">
            <Choices />
            {(!recipe.read_value().problem.is_open()).then(|| view! { <GivenBoard /> })}
            <Card class="trials" title tools>
                <Drawing picture=move || trials_table::draw(&series.read(), runs) />
                <p class="note">{label!(trials_note)}</p>
            </Card>
        </div>
    }
}

/// No board is on screen, so this says that the runs are not on an open one.
#[component]
fn GivenBoard() -> impl IntoView {
    let router = Router::from_context();
    let Link { queens, blocked, .. } = router.link();
    let clear = move || router.open(Link { queens: Vec::new(), blocked: Vec::new(), ..router.link() });
    view! {
        <div class="actions">
            <b>{label!(trials_given, queens = queens.len(), blocked = blocked.len())}</b>
            <Button small=true label=label!(use_open_board) on_press=clear />
        </div>
    }
}

#[component]
fn Choices() -> impl IntoView {
    let router = Router::from_context();
    let checkbox = move |&algo: &Algo| {
        let set = move |on: bool| {
            let mut algos = router.link().tried();
            algos.retain(|&other| other != algo);
            algos.extend(on.then_some(algo));
            // With none chosen, all are tried.
            router.open(Link { algos, ..router.link() });
        };
        let checked = router.link().tried().contains(&algo);
        view! { <Checkbox label=Signal::derive(move || algo_name(algo)) checked on_change=set /> }
    };
    let set_runs = |link: Link, text: String| match number::whole(&text).filter(|runs| RUNS.contains(runs)) {
        Some(runs) => Ok(Link { runs: Some(runs), ..link }),
        None => Err(describe_fault(&Fault::Runs(text))),
    };
    view! {
        <div class="actions tuning">
            {Algo::ALL.iter().filter(|algo| algo.is_local()).map(checkbox).collect_view()}
            <LinkField label=label!(runs) value=grouped(router.link().runs()) change=set_runs />
            <SeedField label=label!(first_seed) />
        </div>
    }
}
