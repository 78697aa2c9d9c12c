//! The way to a position that no index covers: a worker runs ahead, and the player waits.

use leptos::prelude::*;
use nqueens_engine::{Position, Run, Target};
use nqueens_worker::RunAhead;

use super::Session;
use super::indexing::Stage;
use crate::browser::{now, task::Slot};
use crate::link::Unit;
use crate::player::Seek;
use crate::text::duration;
use crate::widgets::{Meter, button, remount};

/// Steps between the positions that a worker reports. Any of them is near the next.
const STRIDE: u64 = 25_000;

#[derive(Clone)]
struct Way {
    target: Target,
    written: Option<(Unit, String)>,
    reached: u64,
    steps_per_second: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Journey {
    way: RwSignal<Option<Way>>,
    meter: Meter,
    task: Slot,
}

impl Journey {
    pub fn new() -> Self {
        Self { way: RwSignal::new(None), meter: Meter::new(), task: Slot::new() }
    }

    pub fn start(self, session: Session, mut from: Position, target: Target, written: Option<(Unit, String)>) {
        let (began, first) = (now(), from.counters.steps);
        let mut way = Way { target, written, reached: first, steps_per_second: None };
        self.way.set(Some(way.clone()));
        self.meter.start();
        self.task.start(async move {
            let outcome = loop {
                let (problem, target) = (session.problem.get_value(), way.target.clone());
                let job = RunAhead { problem, strategy: session.strategy, from, target, stride: STRIDE };
                let stretch = match session.app.pool().run(&job).await {
                    Ok(stretch) => stretch,
                    Err(failure) => break Err(failure),
                };
                session.ask(|player| player.learn(&stretch.waypoints));
                if stretch.run != Run::Unfinished {
                    break Ok(session.update(|player| player.conclude(stretch.run, stretch.reached)));
                }
                from = stretch.reached;
                way.reached = from.counters.steps;
                way.steps_per_second = Some((way.reached - first) as f64 / (now() - began));
                if self.meter.show(length(session, &way).map(|length| way.reached as f64 / length)) {
                    self.way.set(Some(way.clone()));
                    session.update(|_| {});
                }
            };
            self.way.set(None);
            match outcome {
                Ok(Seek::PastEnd) => session.past_end(way.written),
                Ok(_) => session.app.write_address(),
                Err(failure) => {
                    session.app.notices.failure(failure, move || session.seek(way.target.clone(), way.written.clone()))
                }
            }
        });
    }

    /// Finishes the journey at once, now that there is an index.
    pub fn take_short_cut(self, session: Session) {
        if let Some(way) = self.way.get_untracked() {
            session.act(|session| session.seek(way.target, way.written));
        }
    }

    pub fn is_under_way(self) -> bool {
        self.way.read().is_some()
    }

    pub fn cancel(self) {
        if self.way.read_untracked().is_some() {
            self.task.cancel();
            self.way.set(None);
        }
    }
}

pub fn view(session: Session) -> AnyView {
    let Journey { way, meter, .. } = session.journey;
    let card = move || {
        way.read()
            .is_some()
            .then(|| {
                view! {
                    <div class="toast journey">
                        <div>
                            <p>{move || way.read().as_ref().map(|way| t!(running_ahead, step = way.reached))}</p>
                            <p class="note">{move || way.read().as_ref().map(|way| outlook(session, way))}</p>
                            {meter.bar(t!(running_ahead_label))}
                        </div>
                        {button("", t!(cancel), move || session.act(|_| {}))}
                    </div>
                }
            })
            .into_any()
    };
    remount(move || way.read().is_some(), card)
}

/// The step at which the journey will end, if that can be told.
fn length(session: Session, way: &Way) -> Option<f64> {
    match way.target {
        Target::Step(step) => Some(step as f64),
        Target::End => session.indexing.estimate?.nodes.map(|nodes| 2.0 * nodes),
        _ => None,
    }
}

/// Says what is feasible.
fn outlook(session: Session, way: &Way) -> String {
    let left =
        length(session, way).zip(way.steps_per_second).map(|(length, rate)| (length - way.reached as f64) / rate);
    match (session.indexing.stage.get(), left) {
        (Stage::Building, _) => t!(journey_until_index),
        (Stage::Offered, _) => t!(journey_or_index),
        (_, Some(seconds)) => t!(journey_time_left, time = duration(seconds)),
        _ if way.target == Target::End => t!(journey_endless),
        _ => t!(journey_unknown),
    }
}
