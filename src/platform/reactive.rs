//! Small additions to Leptos's signals and effects.

use leptos::prelude::*;

/// An effect whose first run does not wait for the next tick, so that the first frame shows its work.
pub fn run_now_and_on_change(mut effect: impl FnMut() + 'static) {
    StoredValue::new_local(RenderEffect::new(move |_| effect()));
}

/// Subscribes the running effect to a memo whose value it does not need. `track` is not enough, because a memo does not
/// subscribe to its own sources until it has been read.
pub fn depend_on(memo: impl With) {
    memo.with(|_| ());
}

/// Pauses the current owner's effects as soon as `other` is cleaned up, so that none reads a disposed signal.
pub fn end_with(other: &Owner) {
    let own = Owner::current().unwrap_or_default().downgrade();
    other.with(|| on_cleanup(move || _ = own.upgrade().inspect(Owner::pause)));
}
