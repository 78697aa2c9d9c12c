//! Work against N, measured in workers while the user watches.

use leptos::prelude::*;
use nqueens_engine::{BoardSize, Strategy};
use nqueens_worker::{Goal, Measure};

use super::chart::{self, Point};
use crate::app::App;
use crate::browser::task::Slot;
use crate::widgets::{Meter, button, drawing, remount, save_button, toggle};

/// The checks after which a run is cut off.
const BUDGET: u64 = 5_000_000;
const SEEDS: u64 = 11;

#[derive(Clone, Copy)]
struct Survey {
    app: App,
    goal: Goal,
    points: RwSignal<Vec<Point>>,
    running: RwSignal<bool>,
    meter: Meter,
    task: Slot,
}

impl Survey {
    fn sizes(self) -> std::ops::RangeInclusive<usize> {
        4..=if self.goal == Goal::First { 36 } else { 14 }
    }

    fn strategies(self) -> Vec<Strategy> {
        Strategy::all(0).into_iter().filter(|strategy| strategy.is_complete() || self.goal == Goal::First).collect()
    }

    /// Measures whatever is still missing.
    fn run(self) {
        let sizes = self.sizes().filter_map(|n| BoardSize::new(n).ok());
        let all: Vec<_> =
            sizes.flat_map(|size| self.strategies().into_iter().map(move |strategy| (size, strategy))).collect();
        let job = |&(size, strategy): &(BoardSize, Strategy)| {
            let mut runs: Vec<_> =
                (1..=SEEDS).flat_map(Strategy::all).filter(|run| run.name() == strategy.name()).collect();
            runs.dedup();
            Measure { size, runs, goal: self.goal, budget: BUDGET }
        };
        let mut points = self.points.get_untracked();
        let mut outputs = self.app.pool().run_all(all[points.len()..].iter().map(job).collect());
        self.running.set(true);
        self.meter.start();
        self.task.start(async move {
            while let Some(output) = outputs.next().await.transpose() {
                match output {
                    Ok(checks) => points.push(Point::new(all[points.len()].0.get(), all[points.len()].1, checks)),
                    Err(failure) => {
                        self.app.notices.failure(failure, move || self.run());
                        break;
                    }
                }
                if self.meter.show(points.len() as f64 / all.len() as f64) {
                    self.points.set(points.clone());
                }
            }
            self.points.set(points);
            self.running.set(false);
        });
    }

    fn cancel(self) {
        self.task.cancel();
        self.running.set(false);
    }
}

pub fn view(app: App) -> AnyView {
    let goal = app.opened.read_untracked().goal;
    let survey = Survey {
        app,
        goal,
        points: RwSignal::default(),
        running: RwSignal::default(),
        meter: Meter::new(),
        task: Slot::new(),
    };
    survey.run();
    let as_table = RwSignal::new(false);
    let state =
        move || (survey.running.get(), survey.points.read().len() < survey.sizes().count() * survey.strategies().len());
    let status = move || match state() {
        (true, _) => survey.meter.with_cancel(t!(measuring), move || survey.cancel()),
        (_, true) => button("small", t!(resume), move || survey.run()),
        _ => ().into_any(),
    };
    let picture = move || match as_table.get() {
        true => chart::table(&survey.points.read(), &survey.strategies()),
        false => chart::draw(&survey.points.read(), &survey.strategies(), survey.sizes(), BUDGET),
    };
    let body = view! {
        <div class="scroller" tabindex="0" role="group" aria-label=t!(growth_title)>{drawing("chart table", picture)}</div>
        <p class="note">{t!(growth_note, budget = BUDGET, seeds = SEEDS)}</p>
    };
    let tools = view! {
        {remount(state, status)}
        {toggle(t!(as_table), as_table.into(), move |on| as_table.set(on))}
        {save_button("small", t!(save_csv), "queens-work.csv".into(), move || chart::csv(&survey.points.read_untracked(), BUDGET))}
    };
    view! { <div class="pane">{crate::widgets::card("growth", t!(growth_title), tools.into_any(), body.into_any())}</div> }.into_any()
}
