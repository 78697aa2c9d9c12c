//! The list that the gallery shows and the download saves: all solutions, or the unique ones.

use leptos::prelude::*;
use nqueens_engine::BoardSize;
use nqueens_engine::count::MAX_CLASSIFIED;

use super::OfSize;
use super::catalogue::{Catalogue, MOST_FOUND};
use super::counter::Totals;
use super::unique::UniqueSolutions;
use crate::i18n::excerpt;
use crate::i18n::number;
use crate::route::Subject;

#[derive(Clone, Copy)]
pub struct SolutionList {
    pub(super) subject: Subject<OfSize>,
    pub unique_only: Memo<bool>,
}

/// The highest number that can be asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum LastNumber {
    /// The limit is not known yet, because the count is still running.
    Pending,
    UpTo(u64),
    /// The unique solutions of a board this large are not listed.
    TooLarge,
}

impl LastNumber {
    /// Parses a solution's number and checks it against the limit. While that is pending, any number from 1 passes.
    pub fn read(self, text: &str) -> Result<u64, String> {
        match (self, number::whole(text)) {
            (Self::TooLarge, _) => Err(t!(classes_too_large, max = MAX_CLASSIFIED)),
            (Self::UpTo(0), _) => Err(t!(no_solution_exists)),
            (Self::UpTo(last), Some(number)) if (1..=last).contains(&number) => Ok(number),
            (Self::UpTo(last), _) => Err(t!(bad_rank, value = excerpt(text), last = last)),
            (Self::Pending, Some(number @ 1..)) => Ok(number),
            (Self::Pending, _) => Err(t!(bad_place, value = excerpt(text), example = 1_u8)),
        }
    }
}

impl SolutionList {
    pub fn catalogue(self) -> Catalogue {
        self.subject.state().catalogue
    }

    pub fn unique(self) -> UniqueSolutions {
        self.subject.state().unique
    }

    pub fn totals(self) -> Option<Totals> {
        self.subject.state().counter.totals.get()
    }

    pub fn size(self) -> BoardSize {
        self.catalogue().size
    }

    /// How many solutions are available without further searching.
    pub fn len(self) -> u64 {
        if self.unique_only.get() { self.unique().len().unwrap_or(0) } else { self.catalogue().len() }
    }

    pub fn is_whole(self) -> bool {
        if self.unique_only.get() { self.unique().len().is_some() } else { self.catalogue().is_whole() }
    }

    pub fn limit(self) -> LastNumber {
        match (self.unique_only.get(), self.totals()) {
            _ if self.is_whole() => LastNumber::UpTo(self.len()),
            (true, _) if !self.unique().is_possible() => LastNumber::TooLarge,
            (false, _) if !self.catalogue().gets_index() => LastNumber::UpTo(MOST_FOUND),
            (true, Some(totals)) => LastNumber::UpTo(totals.unique),
            (false, Some(totals)) => LastNumber::UpTo(totals.all),
            (_, None) => LastNumber::Pending,
        }
    }

    /// The columns of up to `count` solutions, after the first `skipped`.
    pub fn get(self, skipped: u64, count: usize) -> Vec<Vec<u8>> {
        if self.unique_only.get() {
            self.unique().get(skipped, count)
        } else {
            self.catalogue().get(skipped, count).into_iter().map(|position| position.cursor.columns).collect()
        }
    }
}
