//! Opens the files that the user has dropped or chosen: one in the editor, and several as a table.

use nqueens_debugger::Program;
use nqueens_engine::text::MAX_BYTES;
use nqueens_trace::Runtime;
use web_sys::File;

use super::OpenedFiles;
use crate::i18n::{excerpt, sentences};
use crate::platform::browser::files;
use crate::platform::notices::{Notices, Topic};
use crate::platform::pool::Pool;
use crate::views::debug::draft::Draft;

/// More files than this are not a class's submissions, and would only fill the memory.
const MOST_FILES: usize = 2000;

/// Why a file was not opened.
enum FileFault {
    TooLong(String),
    Unreadable(String),
    WorkerFailed,
    /// This many files of a folder are not programs.
    NotPrograms(usize),
    TooMany,
}

impl FileFault {
    fn text(&self) -> String {
        match self {
            Self::TooLong(name) => t!(file_too_long, name = excerpt(name), megabytes = MAX_BYTES >> 20),
            Self::Unreadable(name) => t!(file_unreadable, name = excerpt(name)),
            Self::WorkerFailed => t!(worker_died),
            Self::NotPrograms(count) => t!(files_left_out, count = count),
            Self::TooMany => t!(files_too_many, max = MOST_FILES),
        }
    }
}

/// A file that was chosen by itself is always opened. Of a folder, only the programs are, and none that is hidden.
fn is_wanted(path: &str) -> bool {
    let is_hidden =
        path.split('/').skip(1).any(|name| name.starts_with('.') || matches!(name, "__MACOSX" | "node_modules"));
    let is_program =
        Runtime::of_file(path).is_some_and(|runtime| runtime != Runtime::History) || path.ends_with(".ipynb");
    !path.contains('/') || is_program && !is_hidden
}

/// Opens every file that can be read, and names each that cannot. Each comes with its path, which has a folder in it if
/// a folder was chosen. The reading goes on if the user leaves Debug, so nothing is lost.
pub fn open(mut chosen: Vec<(String, File)>, draft: Draft, batch: OpenedFiles, notices: Notices, pool: Pool) {
    let others = chosen.extract_if(.., |(path, _)| !is_wanted(path)).count();
    let mut faults: Vec<FileFault> = (others > 0).then_some(FileFault::NotPrograms(others)).into_iter().collect();
    faults.extend((chosen.len() > MOST_FILES).then_some(FileFault::TooMany));
    chosen.sort_by(|(one, _), (other, _)| one.cmp(other));
    chosen.truncate(MOST_FILES);
    wasm_bindgen_futures::spawn_local(async move {
        let mut programs: Vec<(String, Program)> = Vec::new();
        for (path, file) in chosen {
            match read(&file, &pool).await {
                Ok(text) => programs.push((path.clone(), draft.program_in_file(&path, text))),
                Err(fault) => faults.push(fault),
            }
        }
        if programs.len() > 1 {
            batch.replace(programs);
        } else if let Some((name, program)) = programs.pop() {
            draft.open_file(&name, program);
            batch.is_shown.set(false);
        }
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
