//! The program in the editor, as signals. It passes each action on to the library of programs, and tells the user where
//! the previous text was kept.

use leptos::ev;
use leptos::prelude::*;
use nqueens_debugger::Program;
use nqueens_trace::Runtime;

use super::notebook;
use super::programs::{EditOutcome, Library, Surroundings};
use crate::i18n::excerpt;
use crate::platform::browser::debug_tools::EditorChange;
use crate::platform::browser::storage::{self, Area, Unavailable};
use crate::platform::browser::{self, on_window};
use crate::platform::lasting::Lasting;
use crate::platform::notices::{Notices, Topic};

#[derive(Clone, Copy)]
pub struct Draft {
    /// The library is read from storage only once Debug is opened.
    library: Lasting<Option<Library<ThisBrowser>>>,
    /// A copy of the editor's program, so that its readers are not notified of changes to the rest of the list.
    program: Lasting<Program>,
    /// How many times another program has replaced the one in the editor.
    pub replacements: Lasting<u32>,
    /// How many times the page has changed the open program's text.
    pub rewrites: Lasting<u32>,
    pub focus_requests: Lasting<u32>,
    /// The text before and after the last change that was applied from a hint.
    last_change: Lasting<Option<(String, String)>>,
    notices: Notices,
}

impl Draft {
    pub fn start() -> Self {
        let draft = Self {
            library: Lasting::default(),
            program: Lasting::default(),
            replacements: Lasting::default(),
            rewrites: Lasting::default(),
            focus_requests: Lasting::default(),
            last_change: Lasting::default(),
            notices: Notices::from_context(),
        };
        storage::on_change_elsewhere(move || {
            draft.library.update(|library| _ = library.as_mut().map(Library::refresh))
        });
        draft.warn_of_unsaved_programs();
        draft
    }

    pub fn with<T>(self, read: impl FnOnce(&Program) -> T) -> T {
        self.load();
        self.program.with(read)
    }

    pub fn get_untracked(self) -> Program {
        untrack(|| self.with(Program::clone))
    }

    pub fn with_library<T>(self, read: impl FnOnce(&Library<ThisBrowser>) -> T) -> T {
        self.load();
        self.library.with(|library| read(library.as_ref().expect("it has just been loaded")))
    }

    /// Applies an edit, which may change the language. A paste may be a whole notebook.
    pub fn edit(self, EditorChange { source, is_paste, replaces_all }: EditorChange) {
        if is_paste && notebook::code_cells(&source).is_some() {
            return self.open(source);
        }
        let before = self.get_untracked();
        let runtime = match Runtime::guess(&source) {
            Some(guessed) if replaces_all => guessed,
            // An edit that tells nothing new about the language leaves the user's own choice alone.
            guessed if guessed == Runtime::guess(&before.source) => before.runtime,
            _ => before.runtime.unless_contradicted_by(&source),
        };
        self.announce(self.change(|library| library.edit(Program { runtime, source }, replaces_all)));
    }

    pub fn set_runtime(self, runtime: Runtime) {
        self.announce(self.change(|library| library.set_runtime(runtime)));
    }

    /// Opens a text whose language is not known.
    pub fn open(self, source: String) {
        self.open_as(source, None, None);
    }

    /// Opens a text beside the user's other programs. A missing language is guessed.
    pub fn open_as(self, source: String, runtime: Option<Runtime>, name: Option<String>) {
        let program = self.program_in(source, runtime);
        // The editor may still show a pasted notebook, so its text is replaced even if this program was open already.
        self.replacements.update(|count| *count += 1);
        self.announce(self.change(|library| library.open_text(program, name)));
    }

    pub fn program_in_file(self, name: &str, text: String) -> Program {
        let runtime = Runtime::of_file(name).map(|named| named.unless_contradicted_by(&text));
        self.program_in(text, runtime)
    }

    /// Opens a program, and keeps it under its file's name.
    pub fn open_file(self, name: &str, program: Program) {
        self.replacements.update(|count| *count += 1);
        self.announce(self.change(|library| library.open_file(name, program)));
    }

    /// Changes the open program's text, as the user herself might.
    pub fn rewrite(self, source: String) {
        let runtime = self.get_untracked().runtime;
        self.announce(self.change(|library| library.edit(Program { runtime, source }, false)));
        self.rewrites.update(|count| *count += 1);
    }

    /// Rewrites the program with a change that we have offered, and remembers how to undo that.
    pub fn apply_change(self, source: String) {
        self.last_change.set(Some((self.get_untracked().source, source.clone())));
        self.rewrite(source);
    }

    pub fn can_undo_change(self) -> bool {
        self.last_change
            .with(|change| change.as_ref().is_some_and(|(_, after)| self.with(|program| program.source == *after)))
    }

    pub fn undo_change(self) {
        if let Some((before, _)) = self.last_change.update(Option::take) {
            self.rewrite(before);
        }
    }

    /// Gives the user an empty editor to paste into.
    pub fn open_empty_and_focus(self) {
        self.announce(self.change(Library::open_empty));
        self.focus_requests.update(|count| *count += 1);
    }

    /// Does something to the library, and brings the editor up to date.
    pub fn change(self, action: impl FnOnce(&mut Library<ThisBrowser>) -> EditOutcome) -> EditOutcome {
        self.load();
        let (change, program) = self.library.update(|library| {
            let library = library.as_mut().expect("it has just been loaded");
            (action(library), library.program().clone())
        });
        if self.program.with_untracked(|shown| *shown != program) {
            self.program.set(program);
        }
        if matches!(change, EditOutcome::Opened { .. }) {
            self.replacements.update(|count| *count += 1);
            self.notices.clear(Topic::Program);
        }
        change
    }

    /// Changes the list in a way that leaves the editor as it is.
    pub fn change_list(self, action: impl FnOnce(&mut Library<ThisBrowser>)) {
        self.change(|library| {
            action(library);
            EditOutcome::Edited
        });
    }

    fn load(self) {
        if self.library.with_untracked(Option::is_none) {
            let library = untrack(|| Library::load(ThisBrowser));
            self.program.update_untracked(|program| *program = library.program().clone());
            self.library.set(Some(library));
        }
    }

    /// Makes a program of the text from a file, a link or another view. Of a notebook, only the code cells are taken.
    fn program_in(self, text: String, runtime: Option<Runtime>) -> Program {
        let (source, likely) = match notebook::code_cells(&text) {
            Some(code) => (code, Runtime::Python),
            None => (text, self.get_untracked().runtime),
        };
        // The editor uses only `\n` as a line end.
        let source = source.replace("\r\n", "\n").replace('\r', "\n");
        Program { runtime: runtime.or_else(|| Runtime::guess(&source)).unwrap_or(likely), source }
    }

    fn announce(self, change: EditOutcome) {
        match change {
            EditOutcome::Forked(name) => {
                self.notices.show(Topic::Program, move || t!(program_forked, name = excerpt(&name)))
            }
            EditOutcome::Opened { left: Some(name) } => self.notices.show(Topic::Program, move || where_it_went(&name)),
            EditOutcome::Opened { left: None } | EditOutcome::Edited => {}
        }
    }

    /// While any program is not stored, an alert names the latest, and the browser asks before it closes the tab.
    fn warn_of_unsaved_programs(self) {
        let unsaved = Memo::new(move |_| {
            self.library.with(|library| {
                let entry = library.as_ref()?.entries().iter().find(|entry| !entry.is_saved)?;
                Some(excerpt(&entry.name))
            })
        });
        Effect::new(move || match unsaved.get() {
            Some(name) => self.notices.show(Topic::Unsaved, move || t!(programs_unsaved, name = name)),
            None => self.notices.clear(Topic::Unsaved),
        });
        on_window(ev::beforeunload, move |event| {
            if unsaved.read_untracked().is_some() {
                event.prevent_default();
            }
        });
    }
}

fn where_it_went(name: &str) -> String {
    t!(program_kept, name = excerpt(name))
}

pub struct ThisBrowser;

impl Surroundings for ThisBrowser {
    fn keys(&self) -> Vec<String> {
        storage::keys(Area::Site)
    }

    fn read(&self, area: Area, key: &str) -> Option<String> {
        storage::read_stored(area, key)
    }

    fn write(&self, area: Area, key: &str, value: &str) -> Result<(), Unavailable> {
        storage::store(area, key, value)
    }

    fn remove(&self, area: Area, key: &str) {
        storage::remove(area, key);
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn new_id(&self) -> String {
        format!("{:x}-{:x}", self.now(), browser::random_below(1 << 48))
    }

    fn default_name(&self) -> String {
        t!(program)
    }
}
