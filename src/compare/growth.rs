//! Work against N, measured in workers while the user watches.

use leptos::html::Div;
use leptos::prelude::*;
use maud::{Markup, html};

use super::chart::Chart;
use super::lineup::{RemoveStrategy, StrategyChoice};
use super::measurement::{BUDGET, Measurement, Measurements, Plan, SEEDS};
use crate::app::Router;
use crate::browser::screen;
use crate::lasting::Lasting;
use crate::link::Choice;
use crate::names::algo_name;
use crate::task::Task;
use crate::widgets::{Busy, Button, Card, Drawing, SaveButton, SavePicture, Show, Toggle, standalone};

const FILE_SIZE: (f64, f64) = (900.0, 500.0);

#[component]
pub fn GrowthPane(measurements: Lasting<Measurements>) -> impl IntoView {
    let router = Router::from_context();
    let link = router.link();
    let chosen = link.racers();
    let plan = StoredValue::new(Plan::new(link.goal, &chosen, link.tuning));
    measurements.update(|measurements| measurements.retune(link.tuning));
    let task = Task::new();
    let is_unfinished = move || measurements.with(|measurements| !plan.read_value().missing(measurements).is_empty());
    if untrack(is_unfinished) {
        measure_the_rest(task, plan, measurements);
    }

    let as_table = router.select_here(|link| link.growth_as_table);
    let chart_file = move || {
        let (width, height) = FILE_SIZE;
        let chart =
            measurements.with(|measurements| Chart { plan: &plan.read_value(), width, height }.draw(measurements));
        standalone(&chart, width, height)
    };
    let tools = move || {
        view! {
            <Busy task label=label!(measuring)>
                <Show when=is_unfinished>
                    <Button
                        small=true
                        label=label!(resume)
                        on_press=move || measure_the_rest(task, plan, measurements)
                    />
                </Show>
            </Busy>
            <Toggle
                label=label!(as_table)
                pressed=as_table
                on_press=move || router.change(|link| link.growth_as_table = !link.growth_as_table)
            />
            <SavePicture name=format!("queens-work-{}", link.goal.word()) svg=chart_file small=true />
            <SaveButton
                label=label!(save_csv)
                file_name=move || measurements.with(|measurements| plan.read_value().file_name(measurements))
                text=move || measurements.with(|measurements| plan.read_value().csv(measurements))
            />
        }
    };
    let frame = NodeRef::<Div>::new();
    let room = RwSignal::new((0.0, 0.0));
    screen::on_resize(frame, move |width, height| room.set((width, height)));
    let picture = move || {
        let (width, height) = room.get();
        measurements.with(|measurements| {
            let plan = &*plan.read_value();
            if as_table.get() { table(plan, measurements) } else { Chart { plan, width, height }.draw(measurements) }
        })
    };
    let choice = |number| {
        view! {
            <span>
                <StrategyChoice number />
                <RemoveStrategy number />
            </span>
        }
    };
    let leaves_some_out = chosen.iter().any(|algo| !plan.read_value().shown.contains(algo));
    let choices = (0..chosen.len()).map(choice).collect_view();
    view! {
        <div class="pane">
            <div class="actions lineup">{choices}</div>
            <Card class="growth" title=label!(growth_title) tools>
                <div class="scroller" tabindex="0" role="group" aria-label=label!(growth_title) node_ref=frame>
                    <Drawing picture />
                </div>
                <p class="note">
                    {label!(growth_note, budget = BUDGET, seeds = SEEDS)} " "
                    {leaves_some_out.then(|| label!(cannot_list_all))}
                </p>
            </Card>
        </div>
    }
}

fn measure_the_rest(task: Task, plan: StoredValue<Plan>, measurements: Lasting<Measurements>) {
    task.start(async move |pool| {
        let plan = plan.get_value();
        let mut done = measurements.get_untracked();
        let missing = plan.missing(&done);
        let mut outputs = pool.run_all(missing.iter().map(|&(size, algo)| plan.job(size, algo)).collect());
        for (number, &(size, algo)) in missing.iter().enumerate() {
            let Some(checks) = outputs.next().await? else { break };
            done.add(Measurement::new(size.get(), algo, checks));
            if task.report(number as f64 / missing.len() as f64) {
                measurements.set(done.clone());
            }
        }
        measurements.set(done);
        Ok(())
    });
}

fn table(plan: &Plan, measurements: &Measurements) -> Markup {
    html! {
        .table {
            table {
                tr {
                    th scope="col" { "N" }
                    @for &algo in &plan.shown { th scope="col" { (algo_name(algo)) } }
                }
                @for n in plan.sizes() {
                    @let cells: Option<Vec<_>> = plan.shown.iter().map(|&algo| measurements.of(n, algo)).collect();
                    @if let Some(cells) = cells {
                        tr {
                            th scope="row" { (n) }
                            @for measurement in cells { td { (measurement.words()) } }
                        }
                    }
                }
            }
        }
    }
}
