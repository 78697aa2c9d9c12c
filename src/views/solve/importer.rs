//! Sends a pasted text or a file to a worker to be read, and puts the result on the board.

use leptos::ev::ClipboardEvent;
use leptos::prelude::*;
use nqueens_engine::text::paste::{Pick, TextReading};
use nqueens_engine::text::{Form, MAX_BYTES, Refusal};
use nqueens_worker::ReadText;
use web_sys::File;

use super::pasted::{Attachment, Pasted, ReadResult, ReadWith};
use super::{Arrangement, EditedBoard};
use crate::i18n::excerpt;
use crate::platform::browser::{files, screen};
use crate::platform::notices::{Notices, Topic};
use crate::platform::task::Task;

/// A longer paste is kept out of the text area, which would take seconds to lay it out.
const LONGEST_SHOWN: usize = 200_000;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// The text's first board goes on screen.
    Load,
    /// The board stays as it is.
    Recall,
}

#[derive(Clone, Copy)]
pub struct Importer {
    board: EditedBoard,
    pasted: Pasted,
    pub task: Task,
    notices: Notices,
}

impl Importer {
    pub fn start(board: EditedBoard, pasted: Pasted) -> Self {
        let importer = Self { board, pasted, task: Task::new(), notices: Notices::from_context() };
        importer.recall_outcome();
        importer
    }

    pub fn load(self) {
        self.read(self.first_reading(), Purpose::Load);
    }

    /// Reads the last text again in another form.
    pub fn load_as(self, form: Form) {
        self.read(ReadWith { choice: Some(form), ..self.last_reading() }, Purpose::Load);
    }

    /// Reads the last text again, for another of its test cases or parts.
    pub fn pick(self, change: impl FnOnce(&mut Pick)) {
        let mut read_with = self.last_reading();
        change(&mut read_with.pick);
        self.read(read_with, Purpose::Load);
    }

    fn first_reading(self) -> ReadWith {
        ReadWith { size: self.board.size(), choice: None, pick: Pick::default() }
    }

    fn last_reading(self) -> ReadWith {
        let last = self.pasted.outcome.with_untracked(|outcome| Some(outcome.as_ref()?.read_with));
        last.unwrap_or(self.first_reading())
    }

    /// Reads the text again after a reload, which keeps the text but not the result of reading it.
    fn recall_outcome(self) {
        if self.pasted.outcome.with_untracked(Option::is_none)
            && let Some(read_with) = self.pasted.loaded_with.get_untracked()
        {
            self.read(read_with, Purpose::Recall);
        }
    }

    fn read(self, read_with: ReadWith, purpose: Purpose) {
        let ReadWith { size, choice, pick } = read_with;
        self.task.start(async move |pool| {
            let job = ReadText { text: self.pasted.content(), size, choice, pick };
            let reading = pool.run_with_progress(&job, self.task.reporter()).await?;
            let arrangement = arrangement_to_show(&reading);
            let board =
                arrangement.as_ref().map_or_else(|| self.board.current.get_untracked(), |shown| shown.board.clone());
            if purpose == Purpose::Load {
                if let Some(arrangement) = arrangement {
                    self.board.set(arrangement);
                }
                screen::scroll_to(".cases, .report");
            }
            self.pasted.outcome.set(Some(ReadResult { reading, read_with, board }));
            self.pasted.loaded_with.set(Some(read_with));
            Ok(())
        });
    }

    fn refuse_as_too_long(self) {
        let reading = TextReading::of_whole_text(Err(Refusal::TooLong));
        let board = self.board.current.get_untracked();
        self.pasted.outcome.set(Some(ReadResult { reading, read_with: self.first_reading(), board }));
        self.pasted.loaded_with.set(None);
    }

    fn attach(self, file_name: Option<String>, length: usize, text: String) {
        self.pasted.attachment.set(Some(Attachment { file_name, text: text.into(), length }));
        self.load();
    }

    pub fn open(self, file: File) {
        if file.size() > MAX_BYTES as f64 {
            return self.refuse_as_too_long();
        }
        self.task.start(async move |pool| {
            let name = excerpt(&file.name());
            match files::read_text(&file, &pool).await? {
                Some(text) => self.attach(Some(name), file.size() as usize, text),
                None => self.notices.show(Topic::Input, move || t!(file_unreadable, name = name)),
            }
            Ok(())
        });
    }

    pub fn take_long_paste(self, event: &ClipboardEvent) {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if text.len() > MAX_BYTES {
            event.prevent_default();
            self.refuse_as_too_long();
        } else if text.len() > LONGEST_SHOWN {
            event.prevent_default();
            self.attach(None, text.len(), text);
        }
    }
}

/// The first board of the user's answer. If a test case has none, this gives an empty board of its size, so that an
/// earlier solution on screen is not mistaken for the program's result.
fn arrangement_to_show(reading: &TextReading) -> Option<Arrangement> {
    match reading.summary().and_then(|summary| summary.first.clone()) {
        Some(first) => Some(Arrangement::free(first)),
        None if matches!(reading.summary, Some(Err(_))) && reading.is_right(None).is_none() => None,
        None => Some(Arrangement::empty(reading.shown_case()?.size)),
    }
}
