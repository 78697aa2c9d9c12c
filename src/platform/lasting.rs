//! Signals that outlast the views that read them.
//!
//! A Leptos signal goes on listing an effect that has read it, even when the effect is gone. That is
//! harmless if both go at once, but a signal that lives as long as the page would grow with every
//! view that is built. The readers of a `Lasting` signal take themselves off its list.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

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

/// Makes the running effect or memo follow `signal`, until it runs again or is gone.
pub fn track(signal: &(impl Track + ToAnySource)) {
    if let Some(reader) = Observer::get() {
        signal.track();
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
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
