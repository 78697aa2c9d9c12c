//! Builds the index of a search on the pool of workers.

use std::sync::Arc;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use nqueens_engine::{Estimate, Index, IndexPlan};

use super::Session;
use crate::browser::task::Slot;
use crate::widgets::Meter;

/// Up to this size the index is built unasked, and up to the next it is offered.
const AUTOMATIC_SIZE: usize = 16;
const OFFERED_SIZE: usize = 18;
/// Fixed queens can make the tree of a larger board as small. These limits are for one core.
const AUTOMATIC_SECONDS: f64 = 3.0;
const OFFERED_SECONDS: f64 = 120.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The tree is too large, or there is none.
    Impossible,
    Offered,
    Building,
    Built,
}

#[derive(Clone, Copy)]
pub struct Indexing {
    pub estimate: Option<Estimate>,
    pub stage: RwSignal<Stage>,
    pub meter: Meter,
    pub index: RwSignal<Option<Arc<Index>>>,
    task: Slot,
}

impl Indexing {
    pub fn new(estimate: Option<Estimate>) -> Self {
        let stage = RwSignal::new(Stage::Impossible);
        Self { estimate, stage, meter: Meter::new(), index: RwSignal::new(None), task: Slot::new() }
    }

    pub fn begin(self, session: Session) {
        let Some(Estimate { nodes, seconds, .. }) = self.estimate else { return };
        let within = |size, limit| session.size.get() <= size || nodes.is_some() && seconds <= limit;
        if within(AUTOMATIC_SIZE, AUTOMATIC_SECONDS) {
            self.build(session);
        } else if within(OFFERED_SIZE, OFFERED_SECONDS) {
            self.stage.set(Stage::Offered);
        }
    }

    /// About how long building will take.
    pub fn seconds(self, session: Session) -> f64 {
        let mirror = if session.problem.read_value().is_open() { 2.0 } else { 1.0 };
        self.estimate.map_or(0.0, |estimate| estimate.seconds) / mirror / session.app.pool().size() as f64
    }

    pub fn build(self, session: Session) {
        let Some(estimate) = self.estimate else { return };
        self.stage.set(Stage::Building);
        self.task.start(async move {
            // On two cores, busy workers would double the time to the first board.
            TimeoutFuture::new(0).await;
            let Some(plan) = IndexPlan::new(&session.problem.read_value(), session.strategy, estimate.seconds) else {
                return;
            };
            match session.app.pool().index(plan, self.meter).await.map(Arc::new) {
                Ok(index) => {
                    session.update(|player| player.set_index(index.clone()));
                    self.index.set(Some(index));
                    self.stage.set(Stage::Built);
                    session.journey.take_short_cut(session);
                }
                Err(failure) => {
                    self.stage.set(Stage::Offered);
                    session.app.notices.failure(failure, move || self.build(session));
                }
            }
        });
    }

    pub fn cancel(self) {
        self.task.cancel();
        self.stage.set(Stage::Offered);
    }
}
