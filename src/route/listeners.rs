//! Listeners that are called as soon as the link changes, before any effect runs.

use std::rc::{Rc, Weak};

use leptos::prelude::*;

use super::link::Link;

/// How the link came to change.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// A whole link was opened, as if it had been typed. The view has to go to the place that it names.
    Opened,
    /// A control changed one part of the link.
    Changed,
}

type Listener = dyn Fn(&Link, Occasion);

#[derive(Clone, Copy)]
pub struct Listeners(StoredValue<Vec<Weak<Listener>>, LocalStorage>);

impl Listeners {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Vec::new()))
    }

    /// Adds a listener. It lasts as long as the current owner, and is not called once that owner is paused.
    pub fn add(self, listen: impl Fn(&Link, Occasion) + 'static) {
        let owner = Owner::current().unwrap_or_default().downgrade();
        let listener: Rc<Listener> = Rc::new(move |link, occasion| {
            if owner.upgrade().is_some_and(|owner| !owner.paused()) {
                listen(link, occasion);
            }
        });
        self.0.update_value(|listeners| {
            listeners.retain(|listener| listener.strong_count() > 0);
            listeners.push(Rc::downgrade(&listener));
        });
        StoredValue::new_local(listener);
    }

    /// Calls the listeners in the order in which they were added. So a view's listener runs before those of its
    /// subject, and can end the subject first.
    pub fn tell(self, link: impl Fn() -> Link, occasion: Occasion) {
        for listener in self.0.get_value() {
            if let Some(listen) = listener.upgrade() {
                untrack(|| listen(&link(), occasion));
            }
        }
    }
}
