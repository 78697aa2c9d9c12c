//! Signals that live longer than the views that read them.
//!
//! A Leptos signal keeps an effect in its list of subscribers even after the effect is disposed. That is harmless if
//! both are disposed together, but the list of a signal that lives as long as the page would grow with every view that
//! is built. The readers of a `Lasting` signal unsubscribe when they are cleaned up.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, Subscriber, ToAnySource, ToAnySubscriber};

pub struct Lasting<T>(RwSignal<T>);

impl<T> Clone for Lasting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<T> {}

impl<T: Default + Send + Sync + 'static> Default for Lasting<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Send + Sync + 'static> Lasting<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(value))
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        track(&self.0);
        self.0.with_untracked(read)
    }

    pub fn with_untracked<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.0.with_untracked(read)
    }

    pub fn set(self, value: T) {
        self.0.set(value);
    }

    pub fn set_if_changed(self, value: T)
    where
        T: PartialEq,
    {
        if self.0.try_with_untracked(|old| *old != value) == Some(true) {
            self.set(value);
        }
    }

    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.0.write())
    }

    /// Changes the value without telling its readers.
    pub fn update_untracked<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.0.write_untracked())
    }
}

impl<T: Clone + Send + Sync + 'static> Lasting<T> {
    pub fn get(self) -> T {
        self.with(T::clone)
    }

    pub fn get_untracked(self) -> T {
        self.0.get_untracked()
    }
}

/// Subscribes the running effect or memo to `signal`, until it runs again or is disposed.
pub fn track(signal: &(impl Track + ToAnySource)) {
    if let Some(reader) = Observer::get() {
        signal.track();
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// A memo for a short-lived part of the page that reads ordinary signals from outside it. When the part goes, the
/// memo takes itself off their lists.
pub fn visiting_memo<T: PartialEq + Send + Sync + 'static>(
    read: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Signal<T> {
    let memo = ArcMemo::new(read);
    let reader = memo.to_any_subscriber();
    on_cleanup(move || reader.clear_sources(&reader));
    memo.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_follows_every_change_and_no_more_once_it_is_gone() {
        let page = Owner::new();
        let lasting = page.with(|| Lasting::new(1));
        let view = page.child();
        let doubled = view.with(|| ArcMemo::new(move |_| 2 * lasting.get()));
        for value in 1..4 {
            lasting.set(value);
            assert_eq!(doubled.get_untracked(), 2 * value);
        }
        view.cleanup();
        lasting.set(100);
        assert_eq!(doubled.get_untracked(), 6);
    }
}
