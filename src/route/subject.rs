//! How long things live.
//!
//! A subject is something that the link names, such as a view, a search, or a size of board. Whatever is worked out
//! about it, and the parts of the page that draw that, begin and end together. They end at the very moment that the
//! link names another subject, so they never see a link that is not theirs. Controls stay outside, and follow the
//! link, so none is rebuilt under the user's hand.

use leptos::prelude::*;

use super::Router;
use super::link::Link;
use crate::platform::lasting::Lasting;
use crate::platform::notices::{Notices, Topic};
use crate::platform::reactive::end_with;
use crate::widgets::Keyed;

/// `T` holds the signals and tasks of the current subject. The owner is the one that they were made under.
pub struct Subject<T>(Lasting<Option<(T, Owner)>>);

impl<T> Clone for Subject<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Subject<T> {}

impl<T: Clone + Send + Sync + 'static> Subject<T> {
    /// Calls `start` now, and again whenever `name` gives something else for the link.
    pub fn follow<N>(name: impl Fn(&Link) -> N + 'static, start: impl Fn(N) -> T + 'static) -> Self
    where
        N: Clone + PartialEq + 'static,
    {
        Self::follow_slowly(name, move |name, subject| subject.begin(start(name)))
    }

    /// The same, for a state that may take a while to make. `start` hands it to [`begin`](Self::begin) once it is
    /// ready, and until then there is none.
    pub fn follow_slowly<N>(name: impl Fn(&Link) -> N + 'static, start: impl Fn(N, Self) + 'static) -> Self
    where
        N: Clone + PartialEq + 'static,
    {
        let subject = Self(Lasting::new(None));
        let notices = Notices::from_context();
        // An owner lists every child that it has had until it is cleaned up, so the subjects get one of their own.
        let parent = StoredValue::new(Owner::new());
        let current = StoredValue::new_local(None::<(N, Owner)>);
        Router::from_context().on_change(move |link| {
            let name = name(link);
            if current.read_value().as_ref().is_some_and(|(current, _)| *current == name) {
                return;
            }
            subject.0.set(None);
            // An effect that is already due would still run after a cleanup, but not after a pause.
            if let Some((_, owner)) = &*current.read_value() {
                owner.pause();
            }
            parent.read_value().cleanup();
            // The work that could be tried again has gone with the last subject.
            notices.clear(Topic::Worker);
            let owner = parent.read_value().child();
            current.set_value(Some((name.clone(), owner.clone())));
            owner.with(|| start(name, subject));
        });
        subject
    }

    pub fn begin(self, state: T) {
        self.0.set(Some((state, Owner::current().unwrap_or_default())));
    }

    /// The current state. Whatever reads it through this follows the next subject too.
    pub fn get(self) -> Option<T> {
        self.0.with(|current| current.as_ref().map(|(state, _)| state.clone()))
    }

    /// The state of a subject that [`follow`](Self::follow) has made, and that therefore always has one.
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

    /// A part of the page that is built for one subject, and again for the next.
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

/// A part of the page that has no state besides its own, and is built again whenever `name` gives something else.
pub fn part_for<N, V>(name: fn(&Link) -> N, build: impl Fn(N) -> V + Send + Sync + 'static) -> AnyView
where
    N: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    Subject::follow(name, |name| name).part(build)
}
