//! Opens the files that the user has dropped or chosen.

use nqueens_engine::text::MAX_BYTES;
use web_sys::File;

use super::draft::Draft;
use crate::i18n::{excerpt, sentences};
use crate::platform::browser::files;
use crate::platform::notices::{Notices, Topic};

/// Why a file was not opened, with the file's name.
enum Refusal {
    TooLong(String),
    Unreadable(String),
}

impl Refusal {
    fn text(&self) -> String {
        match self {
            Self::TooLong(name) => t!(file_too_long, name = excerpt(name), megabytes = MAX_BYTES >> 20),
            Self::Unreadable(name) => t!(file_unreadable, name = excerpt(name)),
        }
    }
}

/// Keeps every file that can be read, and names each that cannot. The reading goes on if the user leaves Debug
/// or drops more files, so none is lost.
pub fn open(chosen: Vec<File>, draft: Draft, notices: Notices) {
    wasm_bindgen_futures::spawn_local(async move {
        let (mut texts, mut refusals) = (Vec::new(), Vec::new());
        for file in chosen {
            match read(&file).await {
                Ok(text) => texts.push((file.name(), text)),
                Err(refusal) => refusals.push(refusal),
            }
        }
        draft.open_files(texts);
        if !refusals.is_empty() {
            notices.show(Topic::Input, move || sentences(refusals.iter().map(Refusal::text)));
        }
    });
}

async fn read(file: &File) -> Result<String, Refusal> {
    if file.size() > MAX_BYTES as f64 {
        return Err(Refusal::TooLong(file.name()));
    }
    files::read_text(file).await.ok_or_else(|| Refusal::Unreadable(file.name()))
}
