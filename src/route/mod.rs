//! The state that lives longer than any view: the link, the settings, the messages and the workers. Each is a context
//! of its own, so that a part of the page takes only the ones that it needs.

mod faults;
mod handover;
mod last_moment;
pub mod link;
mod listeners;
mod outlets;
mod preferences;
mod router;
mod routes;
mod subject;
mod visits;

pub use faults::describe_fault;
pub use handover::Handover;
use leptos::prelude::*;
pub use outlets::{DataAttributes, Outlets};
pub use preferences::Preferences;
pub use router::Router;
pub use subject::{Subject, part_for};

use crate::platform::browser::WebWorkers;
use crate::platform::notices::Notices;
use crate::platform::pool::Pool;
use crate::platform::reactive::run_now_and_on_change;
use crate::platform::task::SharedPool;

pub fn provide_contexts() {
    let notices = Notices::default();
    let pool = StoredValue::new_local(Pool::new(WebWorkers));
    let router = Router::start(notices);
    provide_context(notices);
    provide_context(SharedPool { pool, failure_message: || t!(worker_died) });
    provide_context(router);
    provide_context(Preferences::load(router, notices));
    provide_context(Outlets::default());
    provide_context(Handover::new(router));

    let workers = router.select(|link: &link::Link| link.options.workers);
    run_now_and_on_change(move || {
        let most = workers.get().map(|count| count.try_into().unwrap_or(usize::MAX));
        pool.read_value().limit_to(most);
    });
    pool.read_value().warm_up();
}
