//! The state of a view whose subject changes under it, as Watch's does with the size of the board.

use leptos::prelude::*;

use super::Keyed;

/// `T` holds the handles of one subject. Whatever reads them through this follows the next subject too.
pub struct Current<T> {
    state: RwSignal<T>,
    replacements: RwSignal<u32>,
}

impl<T> Clone for Current<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Current<T> {}

impl<T: Copy + Send + Sync + 'static> Current<T> {
    pub fn new(state: T) -> Self {
        Self { state: RwSignal::new(state), replacements: RwSignal::new(0) }
    }

    pub fn get(self) -> T {
        self.state.get()
    }

    pub fn get_untracked(self) -> T {
        self.state.get_untracked()
    }

    pub fn replace(self, state: T) {
        self.state.set(state);
        *self.replacements.write() += 1;
    }

    /// A part of the view that is built for one subject, and again for the next.
    pub fn part(self, build: impl Fn(T) -> AnyView + Send + Sync + 'static) -> AnyView {
        view! { <Keyed by=move || self.replacements.get()>{build(self.get())}</Keyed> }.into_any()
    }
}
