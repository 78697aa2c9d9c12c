//! What outlasts the views: the link, the settings, the messages and the workers. Each is a context
//! of its own, so that a part of the page takes only the ones that it needs.

mod handover;
mod last_moment;
mod linked_recipe;
mod outlets;
mod preferences;
mod router;
mod routes;
mod visits;

pub use handover::Handover;
use leptos::prelude::*;
pub use linked_recipe::linked_recipe;
pub use outlets::{DataAttributes, Outlets, ViewOutlets};
pub use preferences::Preferences;
pub use router::{PlaceInLink, Router, describe_fault};

use crate::browser::WebWorkers;
use crate::notices::Notices;
use crate::pool::Pool;
use crate::reactive::run_now_and_on_change;
use crate::task::SharedPool;

pub fn provide_contexts() {
    let notices = Notices::default();
    let pool = SharedPool(StoredValue::new_local(Pool::new(WebWorkers)));
    let router = Router::start(notices);
    provide_context(notices);
    provide_context(pool);
    provide_context(router);
    provide_context(Preferences::load(router, notices));
    provide_context(Outlets::new(router));
    provide_context(Handover::new(router));

    let workers = router.select(|link| link.options.workers);
    run_now_and_on_change(move || {
        let most = workers.get().map(|count| count.try_into().unwrap_or(usize::MAX));
        pool.0.read_value().limit_to(most);
    });
    pool.0.read_value().warm_up();
}
