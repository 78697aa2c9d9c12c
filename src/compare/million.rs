//! One solution of a board far too large to search by backtracking.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::large;
use nqueens_worker::{LargeSolution, SolveLarge};

use super::telescope;
use crate::app::{App, Topic};
use crate::browser::{random, task::Slot};
use crate::number;
use crate::pool::Failure;
use crate::text::{excerpt, grouped};
use crate::widgets::markup::{put, queen_sprite};
use crate::widgets::{Meter, button, card, field, remount, save_button};

#[derive(Clone, Copy)]
struct Million {
    app: App,
    n: RwSignal<usize>,
    running: RwSignal<bool>,
    /// By search, then by formula.
    found: RwSignal<Vec<Arc<LargeSolution>>>,
    meter: Meter,
    task: Slot,
}

impl Million {
    fn set_size(self, text: &str) {
        match number::whole(text).filter(|n| (1..=large::MAX as u64).contains(n)) {
            Some(n) => {
                self.n.set(n as usize);
                self.solve();
            }
            None => {
                self.app.notices.show(Topic::Input, t!(bad_size, value = excerpt(text), min = 1u8, max = large::MAX))
            }
        }
    }

    fn solve(self) {
        self.app.notices.clear(Topic::Input);
        self.found.set(Vec::new());
        self.running.set(true);
        self.meter.start();
        self.task.start(async move {
            let outcome = self.find().await;
            self.running.set(false);
            outcome.unwrap_or_else(|failure| self.app.notices.failure(failure, move || self.solve()));
        });
    }

    async fn find(self) -> Result<(), Failure> {
        for seed in [Some(random()), None] {
            match self.app.pool().run_watched(&SolveLarge { n: self.n.get_untracked(), seed }, self.meter).await? {
                Some(solution) => self.found.write().push(Arc::new(solution)),
                None => self.app.notices.show(Topic::Input, t!(no_solution_exists)),
            }
        }
        Ok(())
    }

    fn cancel(self) {
        self.task.cancel();
        self.running.set(false);
    }
}

pub fn view(app: App) -> AnyView {
    let million = Million {
        app,
        n: RwSignal::new(large::MAX),
        running: RwSignal::default(),
        found: RwSignal::default(),
        meter: Meter::new(),
        task: Slot::new(),
    };
    let status = move || {
        million.running.get().then(|| million.meter.with_cancel(t!(searching), move || million.cancel())).into_any()
    };
    let half = move |i: usize, title, note: String| {
        let solution = move || million.found.read().get(i).cloned();
        let picture = remount(
            move || solution().map(|solution| Arc::as_ptr(&solution) as usize),
            move || solution().map(show).into_any(),
        );
        card("", title, ().into_any(), view! { <p class="note">{note}</p>{picture} }.into_any())
    };
    view! {
        <div class="pane million">
            <div class="actions">
                <span>{t!(queens_wanted)}</span>
                {field(t!(queens_wanted), Signal::derive(move || grouped(million.n.get() as u64)), 10.into(), move |text| million.set_size(&text))}
                {button("primary", t!(find_solution), move || million.solve())}
                {remount(move || million.running.get(), status)}
            </div>
            {queen_sprite()}
            <div class="halves">{half(0, t!(by_search), t!(by_search_note))}{half(1, t!(by_formula), t!(by_formula_note))}</div>
        </div>
    }
    .into_any()
}

fn show(solution: Arc<LargeSolution>) -> AnyView {
    let n = solution.columns.len();
    if !solution.verified {
        return view! { <p role="alert">{t!(not_verified)}</p> }.into_any();
    }
    let (saved, words) = (solution.clone(), t!(verified, count = n, millis = solution.millis));
    let text = move || {
        let mut text = String::new();
        saved.columns.iter().for_each(|col| put!(text, "{col}\n"));
        text
    };
    view! {
        <div class="actions"><b role="status">{words}</b>{save_button("small", t!(save_columns), format!("queens-{n}.txt"), text)}</div>
        {telescope::view(solution)}
    }
    .into_any()
}
