//! The Growth pane, which charts work against N as the workers measure it.

use leptos::html::Div;
use leptos::prelude::*;
use maud::{Markup, html};

use super::chart::Chart;
use super::lineup::{RemoveStrategy, StrategyChoice};
use super::measurement::{BUDGET, Measurement, Measurements, Plan, SEEDS};
use crate::i18n::names::algo_name;
use crate::model::Choice;
use crate::platform::browser::screen;
use crate::platform::lasting::Lasting;
use crate::platform::task::Task;
use crate::route::link::CompareLink;
use crate::route::{Router, Subject};
use crate::widgets::{Busy, Button, Card, Drawing, SaveButton, SavePicture, Toggle, standalone};

const FILE_SIZE: (f64, f64) = (900.0, 500.0);

#[component]
pub fn GrowthPane(measurements: Lasting<Measurements>) -> impl IntoView {
    let router = Router::from_context();
    let task = Task::new();
    let subject = Subject::follow(
        |link| {
            let compare: CompareLink = link.part();
            Plan::new(compare.goal, &compare.racers(), compare.search.tuning)
        },
        move |plan| {
            measurements.update(|measurements| measurements.retune(plan.tuning));
            measure_the_rest(task, plan.clone(), measurements);
            plan
        },
    );
    let plan = move || subject.state();
    let is_unfinished = move || measurements.with(|measurements| !plan().missing(measurements).is_empty());
    let as_table = router.select(|compare: &CompareLink| compare.growth_as_table);
    let chosen = router.select(CompareLink::racers);
    let chart_file = move || {
        let (width, height) = FILE_SIZE;
        let chart = measurements.with(|measurements| Chart { plan: &plan(), width, height }.draw(measurements));
        standalone(&chart, width, height)
    };
    let tools = move || {
        view! {
            <Busy task label=label!(measuring)>
                <Show when=is_unfinished>
                    <Button
                        small=true
                        label=label!(resume)
                        on_press=move || measure_the_rest(task, plan(), measurements)
                    />
                </Show>
            </Busy>
            <Toggle
                label=label!(as_table)
                pressed=as_table
                on_press=move || router.change(|compare: &mut CompareLink| compare.growth_as_table ^= true)
            />
            <SavePicture name=move || format!("queens-work-{}", plan().goal.word()) svg=chart_file small=true />
            <SaveButton
                label=label!(save_csv)
                file_name=move || measurements.with(|measurements| plan().file_name(measurements))
                text=move || measurements.with(|measurements| plan().csv(measurements))
            />
        }
    };
    let frame = NodeRef::<Div>::new();
    let room = RwSignal::new((0.0, 0.0));
    screen::on_resize(frame, move |width, height| room.set((width, height)));
    let picture = move || {
        let (width, height) = room.get();
        measurements.with(|measurements| {
            let plan = &plan();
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
    let leaves_some_out = move || chosen.read().iter().any(|algo| !plan().algos.contains(algo));
    view! {
        <div class="pane">
            <div class="actions lineup">
                <For each=move || 0..chosen.read().len() key=|&number| number children=choice />
            </div>
            <Card class="growth" title=label!(growth_title) tools>
                <div class="scroller" tabindex="0" role="group" aria-label=label!(growth_title) node_ref=frame>
                    <Drawing picture />
                </div>
                <p class="note">
                    {label!(growth_note, budget = BUDGET, seeds = SEEDS)} " "
                    {move || leaves_some_out().then(|| t!(cannot_list_all))}
                </p>
            </Card>
        </div>
    }
}

fn measure_the_rest(task: Task, plan: Plan, measurements: Lasting<Measurements>) {
    if measurements.with_untracked(|done| plan.missing(done).is_empty()) {
        return task.cancel();
    }
    task.start(async move |pool| {
        let mut done = measurements.get_untracked();
        let missing = plan.missing(&done);
        let mut outputs = pool.run_all(missing.iter().map(|&(size, algo)| plan.job(size, algo)).collect());
        for (number, &(size, algo)) in missing.iter().enumerate() {
            let Some(checks) = outputs.next().await? else { break };
            done.add(Measurement::new(plan.goal, size.get(), algo, checks));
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
                    @for &algo in &plan.algos { th scope="col" { (algo_name(algo)) } }
                }
                @for n in plan.sizes() {
                    @let cells: Option<Vec<_>> = plan.algos.iter().map(|&algo| plan.result(measurements, n, algo)).collect();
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
