//! Ties the lifetime of a view's state to the link.
//!
//! A subject is something that the link names, such as a view, a search, or a board size. The state that is computed
//! for it, and the parts of the page that draw that state, are created and disposed together. They are disposed as soon
//! as the link names another subject, so they never see that subject's link. Controls live outside the subject and read
//! the link, so none is rebuilt while the user is using it.

use leptos::prelude::*;

use super::Router;
use super::link::Link;
use crate::platform::lasting::Lasting;
use crate::platform::reactive::end_with;
use crate::widgets::Keyed;

/// The signals and tasks of the current subject, as a `T`, with the reactive owner under which they were created.
pub struct Subject<T>(Lasting<Option<(T, Owner)>>);

impl<T> Clone for Subject<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Subject<T> {}

impl<T: Clone + Send + Sync + 'static> Subject<T> {
    /// Calls `start` now, and again whenever the value of `name` for the link changes.
    pub fn follow<N>(name: impl Fn(&Link) -> N + 'static, start: impl Fn(N) -> T + 'static) -> Self
    where
        N: Clone + PartialEq + 'static,
    {
        Self::follow_slowly(name, move |name, subject| subject.begin(start(name)))
    }

    /// Like [`follow`](Self::follow), for a state that takes a while to make. `start` passes the state to
    /// [`begin`](Self::begin) once it is ready. Until then the subject has no state.
    pub fn follow_slowly<N>(name: impl Fn(&Link) -> N + 'static, start: impl Fn(N, Self) + 'static) -> Self
    where
        N: Clone + PartialEq + 'static,
    {
        let subject = Self(Lasting::new(None));
        // An owner keeps a list of its past children until it is cleaned up. This parent is cleaned up at each change.
        let parent = StoredValue::new(Owner::new());
        let current = StoredValue::new_local(None::<(N, Owner)>);
        Router::from_context().on_change(move |link| {
            let name = name(link);
            if current.read_value().as_ref().is_some_and(|(current, _)| *current == name) {
                return;
            }
            subject.0.set(None);
            // An effect that is already scheduled would still run after a cleanup, but not after a pause.
            if let Some((_, owner)) = &*current.read_value() {
                owner.pause();
            }
            parent.read_value().cleanup();
            let owner = parent.read_value().child();
            current.set_value(Some((name.clone(), owner.clone())));
            owner.with(|| start(name, subject));
        });
        subject
    }

    pub fn begin(self, state: T) {
        self.0.set(Some((state, Owner::current().unwrap_or_default())));
    }

    /// The current state. An effect that calls this runs again when the subject changes.
    pub fn get(self) -> Option<T> {
        self.0.with(|current| current.as_ref().map(|(state, _)| state.clone()))
    }

    /// The current state. Use this only on a subject made by [`follow`](Self::follow), which always has one.
    pub fn state(self) -> T {
        self.get().expect("the subject starts at once")
    }

    /// Reads something from the state, or gives its default while there is none.
    pub fn read<R: Default>(self, read: impl FnOnce(T) -> R) -> R {
        self.get().map(read).unwrap_or_default()
    }

    /// Acts on the state, if there is one.
    pub fn act(self, act: impl FnOnce(T)) {
        if let Some(state) = untrack(|| self.get()) {
            act(state);
        }
    }

    /// Builds a part of the page from the state, and rebuilds it for each new subject.
    pub fn part<V: IntoView + 'static>(self, build: impl Fn(T) -> V + Send + Sync + 'static) -> AnyView {
        let owner = move || self.0.with(|current| current.as_ref().map(|(_, owner)| owner.clone()));
        let content = move || {
            let (state, owner) = self.0.get()?;
            end_with(&owner);
            Some(build(state))
        };
        view! { <Keyed by=owner>{content()}</Keyed> }.into_any()
    }
}

/// Builds a part of the page that shares no state, and rebuilds it whenever the value of `name` for the link changes.
pub fn part_for<N, V>(name: fn(&Link) -> N, build: impl Fn(N) -> V + Send + Sync + 'static) -> AnyView
where
    N: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    Subject::follow(name, |name| name).part(build)
}
