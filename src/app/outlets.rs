//! What a view shows outside itself: the attributes of `<main>`, and its part of the Share dialog.

use leptos::prelude::*;

use super::Router;
use crate::lasting::Lasting;
use crate::link::Link;
use crate::reactive::run_now_and_on_change;

/// The state that `<main>` carries for outside checks. Each figure is absent until it is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DataAttributes {
    pub step: Option<u64>,
    pub steps: Option<u64>,
    pub solutions: Option<u64>,
    pub total: Option<u64>,
    pub tries: Option<u64>,
    pub unique: Option<u64>,
    pub verdict: Option<&'static str>,
    pub completions: Option<u64>,
    pub conflicts: Option<u64>,
    pub boards: Option<usize>,
    pub answer: Option<&'static str>,
    pub diagnosis: Option<&'static str>,
    pub fault: Option<&'static str>,
    pub runs: Option<u32>,
    pub solved: Option<u32>,
}

/// What one screen has put out. It counts only while that screen is the router's.
#[derive(Clone, Default)]
struct FromScreen<T> {
    screen: u32,
    value: T,
}

/// The frame's side.
#[derive(Clone, Copy)]
pub struct Outlets {
    router: Router,
    attributes: Lasting<FromScreen<DataAttributes>>,
    share_section: Lasting<FromScreen<ViewFn>>,
    /// Adds to a shared link what the view keeps out of the address.
    link_completion: Lasting<FromScreen<Option<Callback<Link, Link>>>>,
}

impl Outlets {
    pub(super) fn new(router: Router) -> Self {
        Self {
            router,
            attributes: Lasting::default(),
            share_section: Lasting::default(),
            link_completion: Lasting::default(),
        }
    }

    pub fn from_context() -> Self {
        expect_context()
    }

    pub fn attributes(self) -> DataAttributes {
        self.current(self.attributes.get())
    }

    pub fn share_section(self) -> ViewFn {
        self.current(self.share_section.get())
    }

    /// The link to all that is on screen.
    pub fn link_to_share(self) -> Link {
        let link = self.router.link();
        match untrack(|| self.current(self.link_completion.get())) {
            Some(complete) => complete.run(link),
            None => link,
        }
    }

    fn current<T: Default>(self, output: FromScreen<T>) -> T {
        if output.screen == self.router.screen() { output.value } else { T::default() }
    }
}

/// A view's side.
#[derive(Clone, Copy)]
pub struct ViewOutlets {
    outlets: Outlets,
    screen: u32,
}

impl ViewOutlets {
    pub fn from_context() -> Self {
        let outlets = Outlets::from_context();
        Self { outlets, screen: untrack(|| outlets.router.screen()) }
    }

    /// Keeps the attributes equal to what `attributes` gives.
    pub fn show_attributes(self, attributes: impl Fn() -> DataAttributes + 'static) {
        run_now_and_on_change(move || {
            self.outlets.attributes.set(FromScreen { screen: self.screen, value: attributes() });
        });
    }

    pub fn complete_shared_link(self, complete: impl Fn(Link) -> Link + Send + Sync + 'static) {
        self.outlets.link_completion.set(FromScreen { screen: self.screen, value: Some(Callback::new(complete)) });
    }

    pub fn add_to_share(self, section: impl Into<ViewFn>) {
        self.outlets.share_section.set(FromScreen { screen: self.screen, value: section.into() });
    }
}
