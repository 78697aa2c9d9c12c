//! Lets a view fill places outside itself: the attributes of `<main>`, and parts of the header's controls. Each outlet
//! is reset when the view is removed.

use leptos::prelude::*;
use nqueens_engine::BoardSize;
use nqueens_player::Playhead;

use super::link::Link;
use crate::platform::lasting::Lasting;
use crate::platform::reactive::{end_with, run_now_and_on_change};

/// The `data-` attributes of `<main>`, which tests and scripts read. Each figure is absent until it is exact.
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
    pub line: Option<u32>,
    pub is_mending: bool,
    pub cost: Option<u64>,
    pub hot_line: Option<u32>,
    pub runs: Option<u32>,
    pub solved: Option<u32>,
}

impl DataAttributes {
    /// The steps and the solutions of a timeline.
    pub fn of_playhead(playhead: Playhead) -> Self {
        let totals = playhead.extent.totals();
        Self {
            step: Some(playhead.position),
            steps: totals.map(|totals| totals.steps),
            solutions: Some(playhead.solutions),
            total: totals.map(|totals| totals.solutions),
            ..Self::default()
        }
    }

    /// Each attribute's name, with its value if it is present.
    pub fn list(self, size: Option<BoardSize>) -> Vec<(&'static str, Option<String>)> {
        fn text(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        vec![
            ("data-n", text(size)),
            ("data-step", text(self.step)),
            ("data-steps", text(self.steps)),
            ("data-solutions", text(self.solutions)),
            ("data-total", text(self.total)),
            ("data-tries", text(self.tries)),
            ("data-unique", text(self.unique)),
            ("data-verdict", text(self.verdict)),
            ("data-completions", text(self.completions)),
            ("data-conflicts", text(self.conflicts)),
            ("data-boards", text(self.boards)),
            ("data-answer", text(self.answer)),
            ("data-diagnosis", text(self.diagnosis)),
            ("data-fault", text(self.fault)),
            ("data-line", text(self.line)),
            ("data-mending", text(self.is_mending.then_some(""))),
            ("data-cost", text(self.cost)),
            ("data-hot-line", text(self.hot_line)),
            ("data-runs", text(self.runs)),
            ("data-solved", text(self.solved)),
        ]
    }
}

#[derive(Clone, Copy, Default)]
pub struct Outlets {
    pub attributes: Lasting<DataAttributes>,
    pub share_section: Lasting<ViewFn>,
    link_completion: Lasting<Option<Callback<Link, Link>>>,
    link_for_size: Lasting<Option<Callback<BoardSize, Option<Link>>>>,
}

impl Outlets {
    pub fn from_context() -> Self {
        expect_context()
    }

    /// Keeps the attributes equal to what `attributes` gives.
    pub fn show_attributes(self, attributes: impl Fn() -> DataAttributes + 'static) {
        run_now_and_on_change(move || self.attributes.set(attributes()));
        on_cleanup(move || self.attributes.set(DataAttributes::default()));
    }

    pub fn add_to_share(self, section: impl Into<ViewFn>) {
        let (section, view) = (section.into(), Owner::current().unwrap_or_default().downgrade());
        let section = move || {
            // The section reads the view's signals, so its effects must stop as soon as those are disposed.
            end_with(&view.upgrade()?);
            Some(section.run())
        };
        lend(self.share_section, section.into());
    }

    /// Adds to a shared link what the view keeps out of the address.
    pub fn complete_shared_link(self, complete: impl Fn(Link) -> Link + Send + Sync + 'static) {
        lend(self.link_completion, Some(Callback::new(complete)));
    }

    /// Lets the view choose the link that the size control opens. With `None`, it opens an empty board.
    pub fn choose_link_for_size(self, choose: impl Fn(BoardSize) -> Option<Link> + Send + Sync + 'static) {
        lend(self.link_for_size, Some(Callback::new(choose)));
    }

    /// The link to share: `link`, plus whatever the view keeps out of the address.
    pub fn link_to_share(self, link: Link) -> Link {
        match self.link_completion.get_untracked() {
            Some(complete) => complete.run(link),
            None => link,
        }
    }

    pub fn link_for_size(self, link: &Link, size: BoardSize) -> Link {
        self.link_for_size.get_untracked().and_then(|choose| choose.run(size)).unwrap_or_else(|| link.resized(size))
    }
}

/// Sets an outlet until the current owner is cleaned up.
fn lend<T: Default + Send + Sync + 'static>(outlet: Lasting<T>, value: T) {
    outlet.set(value);
    on_cleanup(move || outlet.set(T::default()));
}
