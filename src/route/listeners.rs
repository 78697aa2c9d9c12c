//! Those who must hear of a change to the link at once, before any effect runs.

use std::rc::{Rc, Weak};

use leptos::prelude::*;

use super::link::Link;

/// How the link came to change.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// The view has to go wherever the link says, as if it had been typed.
    Opened,
    /// A control has changed one part of it.
    Changed,
}

type Listener = dyn Fn(&Link, Occasion);

#[derive(Clone, Copy)]
pub struct Listeners(StoredValue<Vec<Weak<Listener>>, LocalStorage>);

impl Listeners {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Vec::new()))
    }

    /// The listener lasts as long as the current owner, and is silent once that is paused.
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

    /// Tells them in the order in which they came, so a view hears before its subject, and can end it.
    pub fn tell(self, link: impl Fn() -> Link, occasion: Occasion) {
        for listener in self.0.get_value() {
            if let Some(listen) = listener.upgrade() {
                untrack(|| listen(&link(), occasion));
            }
        }
    }
}
