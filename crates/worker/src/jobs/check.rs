use nqueens_engine::BoardSize;
use nqueens_engine::text::paste::{self, Pick, TextReading};
use nqueens_engine::text::{CountCheck, Form};
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::protocol::report_progress;

/// Reads the boards in a text, and checks them if they are a list.
#[derive(Serialize, Deserialize)]
pub struct ReadText {
    pub size: BoardSize,
    pub choice: Option<Form>,
    pub pick: Pick,
    /// The text is the last field, because encoding even one byte after it would double the size of the message's
    /// buffer.
    pub text: String,
}

impl Job for ReadText {
    type Output = TextReading;

    fn run(self) -> TextReading {
        paste::check(&self.text, self.size, self.choice, self.pick, &report_progress)
    }
}

/// Checks the number of solutions that a program gave for a size.
#[derive(Serialize, Deserialize)]
pub struct CheckCount {
    pub claimed: u64,
    pub size: BoardSize,
}

impl Job for CheckCount {
    type Output = CountCheck;

    fn run(self) -> CountCheck {
        CountCheck::new(self.claimed, self.size)
    }
}

/// Turns a file's bytes into text. The tables of the encodings are large, so only the workers' module has them.
#[derive(Serialize, Deserialize)]
pub struct DecodeFile {
    pub bytes: Vec<u8>,
    /// The user's languages are a hint at the encoding.
    pub languages: Vec<String>,
}

impl Job for DecodeFile {
    type Output = String;

    fn run(self) -> String {
        nqueens_engine::text::decode(&self.bytes, &self.languages)
    }
}
