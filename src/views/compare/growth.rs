//! The Growth pane, which charts work against N as the workers measure it.

use leptos::html::Div;
use leptos::prelude::*;
use maud::{Markup, html};

use super::chart::GrowthChart;
use super::lineup::Lineup;
use super::measurement::{Measurement, Measurements, Plan, SEEDS};
use nqueens_player::Goal;

use crate::i18n::list;
use crate::i18n::names::{algo_name, knob_name};
use crate::model::Choice;
use crate::platform::browser::screen;
use crate::platform::lasting::Lasting;
use crate::platform::task::Task;
use crate::route::link::CompareLink;
use crate::route::{Outlets, Router, Subject};
use crate::views::tuning_fields::changed_knobs;
use crate::widgets::{
    Busy, Button, Caption, Card, Drawing, Export, ExportMenu, SaveButton, SavePicture, Toggle, standalone,
};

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
        let chart = measurements.with(|measurements| GrowthChart::new(&plan(), width, height).draw(measurements));
        standalone(&chart, FILE_SIZE, &Caption { title: t!(growth_title), settings: settings(&plan()) })
    };
    Outlets::from_context().add_to_share(move || {
        let as_picture =
            move || view! { <SavePicture name=move || format!("queens-work-{}", plan().goal.word()) svg=chart_file /> };
        let as_figures = move || {
            view! {
                <SaveButton
                    label=label!(save_csv)
                    file_name=move || measurements.with(|measurements| plan().file_name(measurements))
                    text=move || measurements.with(|measurements| plan().csv(measurements))
                />
            }
        };
        let exports = vec![
            Export::new("chart", label!(export_chart), as_picture),
            Export::new("figures", label!(export_figures), as_figures),
        ];
        view! { <ExportMenu exports /> }
    });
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
        }
    };
    let frame = NodeRef::<Div>::new();
    let room = screen::room_in(frame);
    let picture = move || {
        let Some((width, height)) = room.get() else { return Markup::default() };
        measurements.with(|measurements| {
            let plan = &plan();
            if as_table.get() {
                table(plan, measurements)
            } else {
                GrowthChart::new(plan, width, height).draw(measurements)
            }
        })
    };
    let leaves_some_out = move || chosen.read().iter().any(|algo| !plan().algos.contains(algo));
    view! {
        <div class="pane">
            <Card class="growth" title=label!(growth_title) tools>
                <div class="scroller" tabindex="0" role="group" aria-label=label!(growth_title) node_ref=frame>
                    <Drawing picture />
                </div>
                <p class="note">
                    {label!(growth_note, budget = plan().budget(), seeds = SEEDS)} " "
                    {move || leaves_some_out().then(|| t!(cannot_list_all))}
                </p>
            </Card>
            <Lineup is_race=false />
        </div>
    }
}

/// The goal, and every setting that is not at its default.
fn settings(plan: &Plan) -> String {
    let goal = if plan.goal == Goal::First { t!(goal_first) } else { t!(goal_all) };
    let knobs =
        changed_knobs(&plan.algos, plan.tuning).into_iter().map(|(knob, value)| format!("{} {value}", knob_name(knob)));
    list([goal].into_iter().chain(knobs))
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
