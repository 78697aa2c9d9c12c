//! Work in the background, with its progress, cancelling and retrying.

use std::rc::Rc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use crate::platform::browser::{Slot, now};
use crate::platform::notices::{Notices, Topic};
use crate::platform::pool::{Failure, Pool};

/// Progress is shown at most this often, because drawing it takes a core away from the work.
const REPORT_SECONDS: f64 = 0.3;

/// The page's pool, as a context.
#[derive(Clone, Copy)]
pub struct SharedPool {
    pub pool: StoredValue<Pool, LocalStorage>,
    /// What the user is told when a worker fails.
    pub failure_message: fn() -> String,
}

type Work = Rc<dyn Fn(Pool) -> LocalBoxFuture<'static, Result<(), Failure>>>;

/// Does one piece of work at a time, and stops when its owner is cleaned up. If a worker fails, the
/// user gets a message whose button runs the same work again.
#[derive(Clone, Copy)]
pub struct Task {
    running: RwSignal<bool>,
    progress: RwSignal<Option<f64>>,
    reported_at: StoredValue<f64>,
    work: StoredValue<Option<Work>, LocalStorage>,
    slot: Slot,
    /// The Retry button's action. The task owns it, so that it is disposed with the task.
    retry: StoredValue<Option<Callback<()>>>,
    shared: SharedPool,
    notices: Notices,
}

impl Task {
    pub fn new() -> Self {
        let task = Self {
            running: RwSignal::new(false),
            progress: RwSignal::new(None),
            reported_at: StoredValue::new(0.0),
            work: StoredValue::new_local(None),
            slot: Slot::new(),
            retry: StoredValue::new(None),
            shared: expect_context(),
            notices: Notices::from_context(),
        };
        task.retry.set_value(Some(Callback::new(move |()| task.run())));
        on_cleanup(move || task.withdraw_retry());
        task
    }

    /// Starts `work`, and cancels any work that is still running.
    pub fn start(self, work: impl AsyncFn(Pool) -> Result<(), Failure> + 'static) {
        let work = Rc::new(work);
        self.work.set_value(Some(Rc::new(move |pool| {
            let work = work.clone();
            async move { work(pool).await }.boxed_local()
        })));
        self.run();
    }

    fn run(self) {
        let Some(work) = self.work.get_value() else { return };
        self.withdraw_retry();
        self.running.set(true);
        self.progress.set(None);
        self.reported_at.set_value(now());
        self.slot.start(async move {
            let outcome = work(self.shared.pool.get_value()).await;
            // The work itself may have cancelled the task, or have started other work.
            let is_current = self.work.get_value().is_some_and(|current| Rc::ptr_eq(&current, &work));
            if !is_current {
                return;
            }
            self.running.set(false);
            if let (Err(Failure), Some(retry)) = (outcome, self.retry.get_value()) {
                self.notices.offer(Topic::Worker, self.shared.failure_message, retry);
            }
        });
    }

    /// Work that has been replaced, cancelled or cleaned up is no longer offered for another try.
    fn withdraw_retry(self) {
        if let Some(retry) = self.retry.try_get_value().flatten() {
            self.notices.withdraw(Topic::Worker, retry);
        }
    }

    pub fn cancel(self) {
        self.withdraw_retry();
        self.slot.cancel();
        self.work.set_value(None);
        self.running.set(false);
    }

    pub fn is_running(self) -> bool {
        self.running.get()
    }

    /// The fraction of the work that is done, from 0 to 1, if that is known.
    pub fn progress(self) -> Option<f64> {
        self.progress.get()
    }

    /// Takes note of the work's progress. Returns whether it is time to show it, so that the work can
    /// show its other figures at the same moments.
    pub fn report(self, done: impl Into<Option<f64>>) -> bool {
        let is_due = now() >= self.reported_at.get_value() + REPORT_SECONDS;
        if is_due {
            self.progress.set(done.into());
            self.reported_at.set_value(now());
        }
        is_due
    }

    /// Wraps [`report`](Self::report) in the progress callback that the pool takes.
    pub fn reporter(self) -> impl Fn(f64) + 'static {
        move |done| _ = self.report(done)
    }

    /// How many workers share the work.
    pub fn workers(self) -> usize {
        self.shared.pool.read_value().size()
    }
}
