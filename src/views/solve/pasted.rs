//! The text that the user has pasted or opened, and the result of reading it.

use std::sync::Arc;

use nqueens_engine::text::Form;
use nqueens_engine::text::paste::{Pick, TextReading, TextSummary};
use nqueens_engine::{Board, BoardSize};
use serde::{Deserialize, Serialize};

use crate::platform::lasting::Lasting;

/// A file, or a paste too long to show.
#[derive(Clone)]
pub struct Attachment {
    /// The file's name, or `None` for a paste.
    pub file_name: Option<String>,
    pub text: Arc<String>,
    /// How many bytes it had before it was decoded.
    pub length: usize,
}

/// All that a reading depends on, besides the text.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadWith {
    /// The size of the board on screen when the text was read.
    pub size: BoardSize,
    pub choice: Option<Form>,
    /// This field is stored after all the others, so that what earlier releases stored can still be read.
    #[serde(skip)]
    pub pick: Pick,
}

#[derive(Clone, PartialEq)]
pub struct ReadResult {
    pub reading: TextReading,
    pub read_with: ReadWith,
    /// The board that was on screen once the text was loaded.
    pub board: Board,
}

#[derive(Clone, Copy, Default)]
pub struct Pasted {
    pub text: Lasting<String>,
    /// If there is an attachment, Load reads it in place of the text.
    pub attachment: Lasting<Option<Attachment>>,
    pub outcome: Lasting<Option<ReadResult>>,
    /// How the text was last loaded, unless it has changed since. A reload reads it again in that way.
    pub loaded_with: Lasting<Option<ReadWith>>,
}

impl Pasted {
    /// The text that Load reads: the attachment if there is one, and otherwise the text area's.
    pub fn content(self) -> String {
        match self.attachment.get_untracked() {
            Some(attachment) => attachment.text.to_string(),
            None => self.text.get_untracked(),
        }
    }

    pub fn set_text(self, text: String) {
        self.text.set(text);
        self.attachment.set(None);
        self.loaded_with.set(None);
    }

    /// Clears the reading and its check, but keeps the text.
    pub fn unload(self) {
        self.outcome.set(None);
        self.loaded_with.set(None);
    }

    pub fn with_reading<T>(self, read: impl FnOnce(&TextReading) -> Option<T>) -> Option<T> {
        self.outcome.with(|outcome| read(&outcome.as_ref()?.reading))
    }

    pub fn with_summary<T>(self, read: impl FnOnce(&TextSummary) -> Option<T>) -> Option<T> {
        self.with_reading(|reading| read(reading.summary()?))
    }

    /// Whether loading the text left this board on screen.
    pub fn has_loaded(self, board: &Board) -> bool {
        self.outcome.with(|outcome| outcome.as_ref().is_some_and(|outcome| outcome.board == *board))
    }
}
