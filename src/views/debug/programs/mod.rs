//! The user's programs, each stored under a key of its own, and the one that is open in this tab.
//!
//! Nothing here overwrites one program with another, and only [`Library::delete`] takes one out of the list.
//! Nothing here touches the browser either, except through [`Surroundings`], so the tests run natively.

mod entry;
mod old_drafts;
mod revision;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use entry::ProgramEntry;
use entry::{KEY_PREFIX, fingerprint};
use nqueens_debugger::Program;
use nqueens_trace::Runtime;

use super::examples;
use super::writing::skeleton;
use crate::platform::browser::storage::{Area, Unavailable};

/// This key of the tab's storage says which program the tab has open.
const OPEN_KEY: &str = "nqueens.open";
const OPEN_HEADER: &str = "version=1\nid=";

/// What the library needs from the browser and the page.
pub trait Surroundings {
    /// The keys of the storage that all tabs share.
    fn keys(&self) -> Vec<String>;
    fn read(&self, area: Area, key: &str) -> Option<String>;
    /// Writes a value. If that fails, the key keeps its old value.
    fn write(&self, area: Area, key: &str, value: &str) -> Result<(), Unavailable>;
    fn remove(&self, area: Area, key: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// An id that no tab has used before.
    fn new_id(&self) -> String;
    /// The name of a program that came without one.
    fn default_name(&self) -> String;
}

/// What an action has done to the program in the editor.
#[derive(Debug, PartialEq)]
pub enum EditOutcome {
    /// The editor still holds the same program.
    Edited,
    /// Another tab had changed the open program, so this tab's text became a new program with this name.
    Forked(String),
    /// Another program is now in the editor. `left` names the previous one, if that is in the list.
    Opened { left: Option<String> },
}

pub struct Library<S> {
    surroundings: S,
    /// The list, with the latest change first.
    entries: Vec<ProgramEntry>,
    /// What the editor shows.
    program: Program,
    /// The open program as this tab last saw it, which another tab may since have changed in the list.
    /// An untouched example and an empty program have no entry.
    open: Option<ProgramEntry>,
    /// The programs that Undo can bring back, with the last one deleted at the end.
    deleted: Vec<ProgramEntry>,
}

impl<S: Surroundings> Library<S> {
    /// Opens the program that this tab had before a reload, or else the latest, or else an empty one.
    pub fn load(surroundings: S) -> Self {
        let remembered = surroundings.read(Area::Tab, OPEN_KEY).unwrap_or_default();
        let mut library =
            Self { surroundings, entries: Vec::new(), program: Program::default(), open: None, deleted: Vec::new() };
        library.read_list();
        old_drafts::migrate(&library.surroundings, &library.entries);

        if let Some(unstored) = ProgramEntry::parse("", &remembered) {
            library.open_text(unstored.program, Some(unstored.name).filter(|name| !name.is_empty()));
        } else {
            let own = remembered.strip_prefix(OPEN_HEADER).and_then(|id| library.find(id));
            if let Some(entry) = own.or(library.entries.first()).cloned() {
                library.show(entry.program.clone(), Some(entry));
            }
        }
        library
    }

    pub fn entries(&self) -> &[ProgramEntry] {
        &self.entries
    }

    pub fn find(&self, id: &str) -> Option<&ProgramEntry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The list's entry for the open program.
    pub fn open_entry(&self) -> Option<&ProgramEntry> {
        self.find(&self.open.as_ref()?.id)
    }

    pub fn last_deleted(&self) -> Option<&ProgramEntry> {
        self.deleted.last()
    }

    /// Takes the editor's text after an edit. `replaces_all` says that the edit left nothing of the text before it.
    pub fn edit(&mut self, program: Program, replaces_all: bool) -> EditOutcome {
        // An emptied editor is not saved over the program, since the user is about to undo that or to paste another.
        if program.source.trim().is_empty() && self.open.is_some() {
            self.program = program;
            return EditOutcome::Edited;
        }
        let before = self.open.as_ref().map_or(&self.program, |entry| &entry.program);
        if replaces_all && !before.source.trim().is_empty() && !revision::is_revision(&before.source, &program.source) {
            return self.open_text(program, None);
        }
        let Some(open) = self.open.clone() else {
            let entry = self.entry_for(&program, None);
            self.show(program, entry);
            return EditOutcome::Edited;
        };
        let name = self.find(&open.id).unwrap_or(&open).name.clone();
        let id = open.id.clone();
        let saved = self.save(ProgramEntry { name, program: program.clone(), changed: self.next_time(), ..open });
        let change = if saved.id == id { EditOutcome::Edited } else { EditOutcome::Forked(saved.name.clone()) };
        self.show(program, Some(saved));
        change
    }

    pub fn set_runtime(&mut self, runtime: Runtime) -> EditOutcome {
        self.edit(Program { runtime, source: self.program.source.clone() }, false)
    }

    /// Opens a program from a link, an example or another view, beside the user's others.
    pub fn open_text(&mut self, program: Program, name: Option<String>) -> EditOutcome {
        let entry = self.entry_for(&program, name);
        self.show(program, entry)
    }

    pub fn open_file(&mut self, name: &str, program: Program) -> EditOutcome {
        let entry = self.add_file(name, program);
        self.open(&entry.id)
    }

    /// Opens a program of the list.
    pub fn open(&mut self, id: &str) -> EditOutcome {
        match self.find(id).cloned() {
            Some(entry) => self.show(entry.program.clone(), Some(entry)),
            None => EditOutcome::Edited,
        }
    }

    pub fn open_empty(&mut self) -> EditOutcome {
        self.show(Program { runtime: self.program.runtime, source: String::new() }, None)
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        self.read_list();
        let name = entry::tidy_name(name);
        if let Some(entry) = self.find(id).filter(|_| !name.is_empty()).cloned() {
            self.save(ProgramEntry { name, ..entry });
        }
    }

    /// Deletes a program. If it was open, the latest of the others is opened.
    pub fn delete(&mut self, id: &str) -> EditOutcome {
        self.read_list();
        let Some(entry) = self.find(id).cloned() else { return EditOutcome::Edited };
        self.surroundings.remove(Area::Site, &entry.key());
        old_drafts::forget(&self.surroundings, entry.base);
        self.entries.retain(|other| other.id != id);
        self.deleted.push(entry);
        self.refresh();
        if self.open.as_ref().is_none_or(|open| open.id != id) {
            return EditOutcome::Edited;
        }
        match self.entries.first().cloned() {
            Some(latest) => self.open(&latest.id),
            None => self.open_empty(),
        }
    }

    pub fn undo_delete(&mut self) {
        if let Some(entry) = self.deleted.pop() {
            self.save(entry);
        }
    }

    /// Catches up with other tabs, and tries again to store what storage has refused, since there may be room now.
    pub fn refresh(&mut self) {
        self.read_list();
        let unsaved: Vec<ProgramEntry> = self.entries.iter().filter(|entry| !entry.is_saved).cloned().collect();
        for entry in unsaved {
            self.save(entry);
        }
    }

    /// Reads the list from storage. The programs that storage has refused stay in it.
    fn read_list(&mut self) {
        // Drafts are read first: if another tab migrates one meanwhile, its copy is then among the keys.
        let drafts = old_drafts::read(&self.surroundings);
        self.entries.retain(|entry| !entry.is_saved);
        for key in self.surroundings.keys() {
            let Some(id) = key.strip_prefix(KEY_PREFIX).filter(|id| self.find(id).is_none()) else { continue };
            let stored = self.surroundings.read(Area::Site, &key);
            self.entries.extend(stored.and_then(|text| ProgramEntry::parse(id, &text)));
        }
        for (draft, changed) in drafts {
            self.list_old_draft(draft, changed);
        }
        self.sort();
    }

    /// Lists a draft that still lies under an old release's key, unless the list has that program already.
    fn list_old_draft(&mut self, program: Program, changed: u64) {
        let base = fingerprint(&program);
        if !is_worth_keeping(&program) || self.entries.iter().any(|entry| entry.base == Some(base)) {
            return;
        }
        // The id comes from the text, so two tabs that migrate at once write the same key.
        let mut id = format!("draft-{base:x}");
        while self.find(&id).is_some() {
            id.push('x');
        }
        let name = self.unused_name(&self.surroundings.default_name());
        self.entries.push(ProgramEntry { id, name, changed, program, base: Some(base), is_saved: true });
    }

    /// The entry that holds exactly this program, which is added to the list if it is new and worth keeping.
    fn entry_for(&mut self, program: &Program, name: Option<String>) -> Option<ProgramEntry> {
        if !is_worth_keeping(program) {
            return None;
        }
        let known = self.entries.iter().find(|entry| entry.program == *program).cloned();
        let name = name.unwrap_or_else(|| self.surroundings.default_name());
        Some(known.unwrap_or_else(|| self.add(&name, program.clone())))
    }

    /// Adds a file, unless the same file has been opened before and is unchanged.
    fn add_file(&mut self, name: &str, program: Program) -> ProgramEntry {
        let name = entry::tidy_name(name);
        let known = self.entries.iter().find(|entry| entry.name.starts_with(&name) && entry.program == program);
        known.cloned().unwrap_or_else(|| self.add(&name, program))
    }

    fn add(&mut self, name: &str, program: Program) -> ProgramEntry {
        let (id, name, changed) = (self.surroundings.new_id(), self.unused_name(name), self.next_time());
        self.save(ProgramEntry { id, name, changed, program, base: None, is_saved: false })
    }

    /// Writes an entry to storage and to the list. If another tab has changed the stored program, that text
    /// stays, and the entry becomes a new program. Returns the entry as the list now has it.
    fn save(&mut self, mut entry: ProgramEntry) -> ProgramEntry {
        let is_open = self.open.as_ref().is_some_and(|open| open.id == entry.id && open.base == entry.base);
        self.entries.retain(|other| other.id != entry.id);
        if self.is_changed_elsewhere(&entry) {
            self.read_list();
            entry = ProgramEntry {
                id: self.surroundings.new_id(),
                name: self.unused_name(&entry.name),
                base: None,
                ..entry
            };
        }
        entry.is_saved = self.surroundings.write(Area::Site, &entry.key(), &entry.to_stored()).is_ok();
        if entry.is_saved {
            old_drafts::forget(&self.surroundings, entry.base);
            entry.base = Some(fingerprint(&entry.program));
        }
        self.entries.push(entry.clone());
        self.sort();
        if is_open {
            self.open = Some(entry.clone());
            self.remember_open();
        }
        entry
    }

    fn is_changed_elsewhere(&self, entry: &ProgramEntry) -> bool {
        let Some(text) = self.surroundings.read(Area::Site, &entry.key()) else { return false };
        // A text that cannot be parsed may come from a later release, so it is left alone too.
        ProgramEntry::parse(&entry.id, &text)
            .is_none_or(|stored| stored.base != entry.base && stored.program != entry.program)
    }

    /// Puts a program in the editor.
    fn show(&mut self, program: Program, entry: Option<ProgramEntry>) -> EditOutcome {
        let is_same = self.program == program
            && self.open.as_ref().map(ProgramEntry::key) == entry.as_ref().map(ProgramEntry::key);
        let left = self.open_entry().filter(|left| entry.as_ref().is_none_or(|entry| entry.id != left.id));
        let left = left.map(|left| left.name.clone());
        (self.program, self.open) = (program, entry);
        self.remember_open();
        if is_same { EditOutcome::Edited } else { EditOutcome::Opened { left } }
    }

    /// Lets a reload find the open program: by its id if it is stored, and otherwise by its whole text.
    fn remember_open(&self) {
        let note = match &self.open {
            Some(entry) if entry.is_saved => format!("{OPEN_HEADER}{}", entry.id),
            Some(entry) => entry.to_stored(),
            None => ProgramEntry { program: self.program.clone(), ..ProgramEntry::default() }.to_stored(),
        };
        if self.surroundings.write(Area::Tab, OPEN_KEY, &note).is_err() {
            self.surroundings.remove(Area::Tab, OPEN_KEY);
        }
    }

    /// The first of `name`, `name (2)`, `name (3)` and so on that no program has.
    fn unused_name(&self, name: &str) -> String {
        let mut unused = name.to_owned();
        let mut number = 1;
        while self.entries.iter().any(|entry| entry.name == unused) {
            number += 1;
            unused = format!("{name} ({number})");
        }
        unused
    }

    /// A time after every change in the list, even if the clock has not moved on or was set back.
    fn next_time(&self) -> u64 {
        let after_latest = self.entries.first().map_or(0, |latest| latest.changed.saturating_add(1));
        self.surroundings.now().max(after_latest)
    }

    fn sort(&mut self) {
        self.entries.sort_by_key(|entry| Reverse(entry.changed));
    }
}

/// Whether a program belongs in the list. An empty text, a skeleton or one of our examples does not.
fn is_worth_keeping(program: &Program) -> bool {
    !program.source.trim().is_empty() && !examples::is_one(&program.source) && !skeleton::is_untouched(&program.source)
}
