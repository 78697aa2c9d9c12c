//! Checking several files at once. `background.rs` runs them one after another, and a table shows their verdicts.

mod csv;
pub mod opening;
mod table;

use nqueens_debugger::{Instruction, Program, Reply, Verdict};
use nqueens_engine::BoardSize;
pub(super) use table::FilesTable;

use super::examination::{ExaminerNews, RunPhase, Trouble};
use crate::platform::browser::debug_tools::Breakdown;
use crate::platform::lasting::Lasting;

#[derive(Clone, PartialEq)]
pub struct CheckedFile {
    /// A number that no other file has had, in this table or an earlier one.
    id: u32,
    name: String,
    program: Program,
    result: Option<Result<Verdict, Trouble>>,
    /// The size of the board that the verdict's finding is about.
    size_of_finding: Option<BoardSize>,
}

/// The files of the table. They are not added to the user's programs, unless she opens one.
#[derive(Clone, Copy, Default)]
pub struct OpenedFiles {
    files: Lasting<Vec<CheckedFile>>,
    ids_given: Lasting<u32>,
    /// What is being done for the file whose turn it is.
    phase: Lasting<RunPhase>,
    is_stopped: Lasting<bool>,
    /// Whether the table has the screen, in place of the board and the editor.
    pub is_shown: Lasting<bool>,
}

impl OpenedFiles {
    pub fn replace(self, programs: Vec<(String, Program)>) {
        let first_id = self.ids_given.update(|given| std::mem::replace(given, *given + programs.len() as u32));
        let file = |(id, (name, program)): (u32, (String, Program))| {
            let result = program.source.trim().is_empty().then_some(Err(Trouble::EmptyFile));
            CheckedFile { id, name, program, result, size_of_finding: None }
        };
        self.files.set((first_id..).zip(programs).map(file).collect());
        self.is_stopped.set(false);
        self.is_shown.set(true);
    }

    pub fn count(self) -> usize {
        self.files.with(Vec::len)
    }

    /// The id of the file to check next. Files go by language, since each change of language starts another runtime.
    pub fn next_file(self) -> Option<u32> {
        let next = self.files.with(|files| {
            files
                .iter()
                .filter(|file| file.result.is_none())
                .min_by_key(|file| file.program.runtime as u8)
                .map(|file| file.id)
        });
        next.filter(|_| !self.is_stopped.get())
    }

    fn with_file<T>(self, id: u32, read: impl FnOnce(&CheckedFile) -> T) -> Option<T> {
        self.files.with(|files| files.iter().find(|file| file.id == id).map(read))
    }

    fn update_file(self, id: u32, change: impl FnOnce(&mut CheckedFile)) {
        self.files.update(|files| files.iter_mut().find(|file| file.id == id).map(change));
    }

    pub fn instruction_for(self, id: u32) -> Option<Instruction> {
        self.with_file(id, |file| Instruction::Judge { program: file.program.clone(), size: BoardSize::CHESS })
    }

    pub fn hear(self, id: u32, message: ExaminerNews) {
        match message {
            ExaminerNews::Phase(phase) => self.phase.set(phase),
            ExaminerNews::Running => self.phase.set(RunPhase::Compiling),
            ExaminerNews::Reply(Reply::Failed(recording)) => {
                self.update_file(id, |file| file.size_of_finding = Some(recording.problem.size()));
            }
            ExaminerNews::Reply(Reply::Judged(verdict)) => {
                self.update_file(id, |file| file.result = Some(Ok(*verdict)))
            }
            ExaminerNews::Reply(Reply::NoHistory(fault)) => {
                self.update_file(id, |file| file.result = Some(Err(Trouble::History(fault))));
            }
            ExaminerNews::Reply(_) => {}
        }
    }

    /// Ends a file's turn. If it has no verdict by now, it gets the reason, so that the next file has its turn.
    pub fn finish(self, id: u32, breakdown: Option<Breakdown>) {
        let trouble = breakdown.map_or(Trouble::Stopped, Trouble::Breakdown);
        self.update_file(id, |file| _ = file.result.get_or_insert(Err(trouble)));
    }
}
