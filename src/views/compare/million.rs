//! One solution of a board far too large to search by backtracking.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::large;
use nqueens_worker::{LargeSolution, SolveLarge};

use super::large_board::LargeBoard;
use crate::i18n::{excerpt, grouped, number};
use crate::platform::browser::random_below;
use crate::platform::lasting::Lasting;
use crate::platform::notices::{Notices, Topic};
use crate::platform::reactive::run_now_and_on_change;
use crate::platform::task::Task;
use crate::route::Router;
use crate::route::link::CompareLink;
use crate::widgets::{Busy, Button, Card, Fault, Keyed, NumberField, QueenSprite, SaveButton};

const MOST_ROWS: u64 = large::MAX as u64;

/// What the link asks to have solved. The same request always gives the same solutions.
#[derive(Clone, Copy, PartialEq)]
struct LargeProblem {
    rows: u64,
    shuffle: u64,
}

impl LargeProblem {
    fn in_link(link: &CompareLink) -> Option<Self> {
        let rows = link.rows.unwrap_or(MOST_ROWS);
        (rows <= MOST_ROWS).then(|| Self { rows, shuffle: link.shuffle.unwrap_or(0) })
    }
}

#[derive(Clone)]
pub struct LargeResult {
    request: LargeProblem,
    by_search: Arc<LargeSolution>,
    by_formula: Option<Arc<LargeSolution>>,
}

#[component]
pub fn MillionPane(result: Lasting<Option<LargeResult>>) -> impl IntoView {
    let router = Router::from_context();
    let task = Task::new();
    let request = router.select(LargeProblem::in_link);
    let shown = move || result.get().filter(|result| Some(result.request) == request.get());
    let notices = Notices::from_context();
    run_now_and_on_change(move || match request.get() {
        Some(request) if untrack(shown).is_none_or(|result| result.by_formula.is_none()) => {
            solve(task, request, result, notices);
        }
        _ => task.cancel(),
    });

    let typed = RwSignal::new(String::new());
    router.on_open(move |link| typed.set(grouped(link.part::<CompareLink>().rows.unwrap_or(MOST_ROWS))));
    let rows = move || read_rows(&typed.read());
    let find = move || {
        if let Ok(rows) = untrack(rows) {
            typed.set(grouped(rows));
            router.change(|link: &mut CompareLink| {
                link.zooms = [None; 2];
                link.rows = Some(rows);
                link.shuffle = Some(random_below(1_000_000));
            });
        }
    };
    let on_enter = move |text: String| {
        typed.set(text);
        find();
    };
    view! {
        <div class="pane million">
            <div class="actions">
                <span>{label!(queens_wanted)}</span>
                <NumberField
                    label=label!(queens_wanted)
                    value=typed
                    width=10_usize
                    invalid=move || rows().is_err()
                    on_enter
                />
                <Button primary=true label=label!(find_solution) on_press=find />
                <Busy task label=label!(searching) />
            </div>
            <Fault text=move || rows().err() />
            <QueenSprite />
            <div class="halves">
                <Method
                    number=0
                    title=label!(by_search)
                    note=label!(by_search_note)
                    solution=move || shown().map(|result| result.by_search)
                />
                <Method
                    number=1
                    title=label!(by_formula)
                    note=label!(by_formula_note)
                    solution=move || shown().and_then(|result| result.by_formula)
                />
            </div>
        </div>
    }
}

fn read_rows(text: &str) -> Result<u64, String> {
    number::whole(text)
        .filter(|rows| (1..=MOST_ROWS).contains(rows))
        .ok_or_else(|| t!(bad_size, value = excerpt(text), min = 1_u8, max = MOST_ROWS))
}

fn solve(task: Task, request: LargeProblem, result: Lasting<Option<LargeResult>>, notices: Notices) {
    task.start(async move |pool| {
        let n = request.rows as usize;
        let search = SolveLarge { n, seed: Some(request.shuffle) };
        let Some(by_search) = pool.run_with_progress(&search, task.reporter()).await?.map(Arc::new) else {
            notices.show(Topic::Input, || t!(no_solution_exists));
            return Ok(());
        };
        result.set(Some(LargeResult { request, by_search: by_search.clone(), by_formula: None }));
        let by_formula = pool.run(&SolveLarge { n, seed: None }).await?.map(Arc::new);
        result.set(Some(LargeResult { request, by_search, by_formula }));
        Ok(())
    });
}

/// A card for one way to find a solution, with the board that it has found.
#[component]
fn Method(
    /// The index of this board's viewport in the link's `zooms`.
    number: usize,
    title: Signal<String>,
    note: Signal<String>,
    #[prop(into)] solution: Signal<Option<Arc<LargeSolution>>>,
) -> impl IntoView {
    // Solutions are compared by address: a million columns are slow to compare, and each new one is a new allocation.
    let identity = move || solution.get().map(|solution| Arc::as_ptr(&solution).addr());
    view! {
        <Card title>
            <p class="note">{note}</p>
            <Keyed by=identity>{solution.get().map(|solution| view! { <Found number solution /> })}</Keyed>
        </Card>
    }
}

#[component]
fn Found(number: usize, solution: Arc<LargeSolution>) -> impl IntoView {
    if !solution.verified {
        return view! { <Fault text=|| Some(t!(not_verified)) /> }.into_any();
    }
    let n = solution.columns.len();
    let millis = solution.millis;
    let saved = solution.clone();
    let text = move || saved.columns.iter().map(|col| format!("{col}\n")).collect::<String>();
    view! {
        <div class="actions">
            <b role="status">{label!(verified, count = n, millis = millis)}</b>
            <SaveButton label=label!(save_columns) file_name=format!("queens-{n}.txt") text />
        </div>
        <LargeBoard number solution />
    }
    .into_any()
}
