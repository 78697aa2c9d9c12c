//! Opens the files that the user has dropped or chosen.

use nqueens_engine::text::MAX_BYTES;
use web_sys::File;

use super::draft::Draft;
use crate::i18n::{excerpt, sentences};
use crate::platform::browser::files;
use crate::platform::notices::{Notices, Topic};
use crate::platform::pool::Pool;

/// Why a file was not opened.
enum FileFault {
    TooLong(String),
    Unreadable(String),
    WorkerFailed,
}

impl FileFault {
    fn text(&self) -> String {
        match self {
            Self::TooLong(name) => t!(file_too_long, name = excerpt(name), megabytes = MAX_BYTES >> 20),
            Self::Unreadable(name) => t!(file_unreadable, name = excerpt(name)),
            Self::WorkerFailed => t!(worker_died),
        }
    }
}

/// Keeps every file that can be read, and names each that cannot. The reading goes on if the user leaves Debug
/// or drops more files, so none is lost.
pub fn open(chosen: Vec<File>, draft: Draft, notices: Notices, pool: Pool) {
    wasm_bindgen_futures::spawn_local(async move {
        let (mut texts, mut faults) = (Vec::new(), Vec::new());
        for file in chosen {
            match read(&file, &pool).await {
                Ok(text) => texts.push((file.name(), text)),
                Err(fault) => faults.push(fault),
            }
        }
        draft.open_files(texts);
        if !faults.is_empty() {
            notices.show(Topic::Input, move || sentences(faults.iter().map(FileFault::text)));
        }
    });
}

async fn read(file: &File, pool: &Pool) -> Result<String, FileFault> {
    if file.size() > MAX_BYTES as f64 {
        return Err(FileFault::TooLong(file.name()));
    }
    let text = files::read_text(file, pool).await.map_err(|_| FileFault::WorkerFailed)?;
    text.ok_or_else(|| FileFault::Unreadable(file.name()))
}
