//! Trials: the random strategies, each run with many seeds in workers.

use leptos::prelude::*;
use nqueens_engine::local::Trial;
use nqueens_engine::recipe::Recipe;
use nqueens_worker::RunTrials;

use super::trials_table;
use crate::i18n::grouped;
use crate::i18n::names::algo_name;
use crate::model::{Algo, Choice};
use crate::platform::browser::{frames, now, sleep};
use crate::platform::pool::{Failure, Pool};
use crate::platform::task::Task;
use crate::route::link::{CompareLink, Link, SearchLink};
use crate::route::{Outlets, Router, Subject, describe_fault};
use crate::views::tuning_fields::{KnobFields, LinkField, SeedField, changed_knobs};
use crate::widgets::{Busy, Button, Card, Checkbox, Drawing, Export, ExportMenu, Fold, SaveButton};

/// A job is about this many checks: long enough to be worth a message, and short enough to cancel.
const CHECKS_PER_JOB: u64 = 10_000_000;

/// The runs of one strategy so far, in the order of their seeds.
pub struct StrategyRuns {
    pub algo: Algo,
    pub trials: Vec<Trial>,
    /// The wall-clock time that these runs have taken.
    pub seconds: f64,
}

#[derive(Clone, Copy)]
struct TrialRuns {
    recipe: StoredValue<Recipe>,
    first_seed: u64,
    runs: usize,
    series: RwSignal<Vec<StrategyRuns>>,
    task: Task,
}

impl TrialRuns {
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

    /// Runs the rest of a series. A first job measures how many runs fit into a job, and the workers share the others.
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
        // A million slow runs would be a million jobs, so the jobs are created a few at a time.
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

    /// The name gives the settings that are not at their defaults, since the file has no column for them.
    fn file_name(self) -> String {
        let Recipe { problem, tuning, .. } = self.recipe.get_value();
        let algos: Vec<Algo> = self.series.read().iter().map(|series| series.algo).collect();
        let settings: String =
            changed_knobs(&algos, tuning).iter().map(|(knob, value)| format!("-{}-{value}", knob.word())).collect();
        let stem = format!("queens-{}-trials{settings}", problem.size());
        match (self.runs_done(), self.runs_wanted()) {
            (done, wanted) if done == wanted => format!("{stem}.csv"),
            (done, wanted) => format!("{stem}-partial-{done}-of-{wanted}.csv"),
        }
    }

    fn csv(self) -> String {
        let n = self.recipe.read_value().problem.size();
        let mut csv = "n,algo,seed,solved,moves\n".to_owned();
        for StrategyRuns { algo, trials, .. } in self.series.read().iter() {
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
    let router = Router::from_context();
    let task = Task::new();
    let subject = Subject::follow(
        |link| {
            let compare: CompareLink = link.part();
            (compare.search.recipe(link.size, Algo::USUAL), compare.search.seed(), compare.tried(), compare.runs())
        },
        move |(recipe, first_seed, algos, runs)| {
            let series =
                algos.into_iter().map(|algo| StrategyRuns { algo, trials: Vec::new(), seconds: 0.0 }).collect();
            let (recipe, series) = (StoredValue::new(recipe), RwSignal::new(series));
            let experiment = TrialRuns { recipe, first_seed, runs: runs as usize, series, task };
            experiment.run_the_rest();
            experiment
        },
    );
    let experiment = move || subject.state();

    let tools = move || {
        view! {
            <Busy task label=label!(measuring)>
                <Show when=move || experiment().runs_done() != experiment().runs_wanted()>
                    <Button small=true label=label!(resume) on_press=move || experiment().run_the_rest() />
                </Show>
            </Busy>
        }
    };
    Outlets::from_context().add_to_share(move || {
        let as_figures = move || {
            view! {
                <SaveButton
                    label=label!(save_csv)
                    file_name=move || experiment().file_name()
                    text=move || experiment().csv()
                />
            }
        };
        view! { <ExportMenu exports=vec![Export::new("figures", label!(export_figures), as_figures)] /> }
    });
    let size = router.select(|link: &Link| link.size);
    view! {
        <div class="pane">
            <GivenBoard />
            <Card class="trials" title=label!(trials_title, n = size.get().get()) tools>
                <Drawing picture=move || trials_table::draw(&experiment().series.read(), experiment().runs) />
                <p class="note">{label!(trials_note)}</p>
            </Card>
            <Choices />
        </div>
    }
}

/// Says that the runs have fixed queens or forbidden squares, since Trials has no board to show that.
#[component]
fn GivenBoard() -> impl IntoView {
    let router = Router::from_context();
    let search = router.select(SearchLink::clone);
    view! {
        <Show when=move || !search.read().is_open()>
            <div class="actions">
                <b>
                    {label!(trials_given, queens = search.read().queens.len(), blocked = search.read().blocked.len())}
                </b>
                <Button
                    small=true
                    label=label!(use_open_board)
                    on_press=move || router.restart_with(SearchLink::clear_board)
                />
            </div>
        </Show>
    }
}

#[component]
fn Choices() -> impl IntoView {
    let router = Router::from_context();
    let tried = router.select(CompareLink::tried);
    let checkbox = move |&algo: &Algo| {
        let set = move |on: bool| {
            let mut algos = tried.get_untracked();
            algos.retain(|&other| other != algo);
            algos.extend(on.then_some(algo));
            // The last strategy cannot be unticked, since there would be nothing to show without it.
            if !algos.is_empty() {
                router.change(|compare: &mut CompareLink| compare.choose(algos));
            }
        };
        let checked = move || tried.read().contains(&algo);
        view! {
            <div class="actions">
                <Checkbox label=Signal::derive(move || algo_name(algo)) checked on_change=set />
                <KnobFields algos=Signal::derive(move || Vec::from_iter(checked().then_some(algo))) />
            </div>
        }
    };
    let runs = router.select(|compare: &CompareLink| grouped(compare.runs()));
    let set_runs = |compare: &mut CompareLink, text: &str| {
        compare.runs = Some(CompareLink::read_runs(text).map_err(|fault| describe_fault(&fault))?);
        Ok(())
    };
    let title = label!(lineup);
    view! {
        <Fold title>
            {Algo::ALL.iter().filter(|algo| algo.is_local()).map(checkbox).collect_view()} <div class="actions">
                <LinkField label=label!(runs) value=runs change=Box::new(set_runs) />
                <SeedField label=label!(first_seed) />
            </div>
        </Fold>
    }
}
