//! The interface that all readers share.

use std::ops::RangeInclusive;

use crate::Board;
use crate::text::read::classify::kinds::LineKind;
use crate::text::{Form, Malformed};

/// A board, and the numbers of the lines that it came from.
pub struct FoundBoard {
    pub lines: RangeInclusive<usize>,
    pub board: Result<Board, Malformed>,
}

/// Takes each board as it is found, so that no reader has to hold them all.
pub type Emit<'a> = &'a mut dyn FnMut(FoundBoard);

pub trait Reader {
    /// The kinds of line that it reads.
    fn kinds(&self) -> &'static [LineKind];

    /// The forms that the text may be in.
    fn guess(&self) -> Guess;

    /// Finds the boards, in one of the forms that [`guess`](Self::guess) gave.
    fn read(&self, form: Form, emit: Emit);
}

/// The forms that fit a text, likeliest first, and how many of them are equally likely.
pub struct Guess {
    pub forms: Vec<Form>,
    pub tied: usize,
}

impl Guess {
    pub fn likeliest_first(forms: Vec<Form>) -> Self {
        Self { forms, tied: 1 }
    }

    pub fn tied(forms: Vec<Form>) -> Self {
        Self { tied: forms.len(), forms }
    }
}

impl From<Form> for Guess {
    fn from(form: Form) -> Self {
        Self::tied(vec![form])
    }
}
