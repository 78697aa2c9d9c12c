use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;

type Keys = RefCell<BTreeMap<String, String>>;

/// What all tabs of a browser share.
#[derive(Default)]
struct Site {
    keys: Keys,
    is_full: Cell<bool>,
    ids_given: Cell<u32>,
}

/// A fake tab. Loading a library from its clone simulates a reload.
#[derive(Clone, Default)]
struct Tab {
    site: Rc<Site>,
    own_keys: Rc<Keys>,
}

impl Tab {
    fn load(&self) -> Library<Self> {
        Library::load(self.clone())
    }

    fn another(&self) -> Self {
        Self { site: self.site.clone(), own_keys: Rc::default() }
    }

    fn area(&self, area: Area) -> &Keys {
        match area {
            Area::Site => &self.site.keys,
            Area::Tab => &self.own_keys,
        }
    }

    fn write_draft(&self, key: &str, source: &str) {
        self.write(Area::Site, key, &format!("version=1\nruntime=python\n{source}")).unwrap();
    }

    /// The texts that a new tab would list.
    fn kept(&self) -> Vec<String> {
        sources(&self.another().load())
    }
}

impl Surroundings for Tab {
    fn keys(&self) -> Vec<String> {
        self.site.keys.borrow().keys().cloned().collect()
    }

    fn read(&self, area: Area, key: &str) -> Option<String> {
        self.area(area).borrow().get(key).cloned()
    }

    fn write(&self, area: Area, key: &str, value: &str) -> Result<(), Unavailable> {
        if matches!(area, Area::Site) && self.site.is_full.get() {
            return Err(Unavailable);
        }
        self.area(area).borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, area: Area, key: &str) {
        self.area(area).borrow_mut().remove(key);
    }

    fn now(&self) -> u64 {
        1000
    }

    fn new_id(&self) -> String {
        self.site.ids_given.update(|count| count + 1);
        self.site.ids_given.get().to_string()
    }

    fn default_name(&self) -> String {
        "Program".into()
    }
}

fn python(source: &str) -> Program {
    Program { runtime: Runtime::Python, source: source.into() }
}

fn sources(library: &Library<Tab>) -> Vec<String> {
    library.entries().iter().map(|entry| entry.program.source.clone()).collect()
}

fn open_id(library: &Library<Tab>) -> String {
    library.open_entry().unwrap().id.clone()
}

/// A tab in which the user has written `source`.
fn writing(source: &str) -> (Tab, Library<Tab>) {
    let tab = Tab::default();
    let mut library = tab.load();
    library.edit(python(source), true);
    (tab, library)
}

#[test]
fn the_stored_form_is_the_documented_one() {
    let (tab, mut library) = writing("a\n\nb");
    library.rename("1", " My\nqueens ");
    let stored = "version=1\nname=My queens\nruntime=python\nchanged=1000\n\na\n\nb";
    assert_eq!(tab.read(Area::Site, "nqueens.program.1").as_deref(), Some(stored));
    assert_eq!(tab.read(Area::Tab, "nqueens.open").as_deref(), Some("version=1\nid=1"));
    assert_eq!(tab.kept(), ["a\n\nb"]);
}

#[test]
fn two_tabs_that_edit_one_program_keep_both_texts_and_each_reloads_its_own() {
    let (first_tab, mut first) = writing("a");
    let second_tab = first_tab.another();
    let mut second = second_tab.load();
    assert_eq!(first.edit(python("a1"), false), EditOutcome::Edited);
    second.refresh();
    assert_eq!(second.edit(python("a2"), false), EditOutcome::Forked("Program (2)".into()));
    assert_eq!(second.edit(python("a22"), false), EditOutcome::Edited);
    assert_eq!(first_tab.kept(), ["a22", "a1"]);
    assert_eq!(first_tab.load().program().source, "a1");
    assert_eq!(second_tab.load().program().source, "a22");
}

#[test]
fn renaming_does_not_let_a_stale_editor_overwrite_another_tabs_text() {
    let (tab, mut first) = writing("a");
    tab.another().load().edit(python("a2"), false);
    first.rename("1", "Mine");
    assert_eq!(first.edit(python("a1"), false), EditOutcome::Forked("Mine (2)".into()));
    assert_eq!(tab.kept(), ["a1", "a2"]);
}

#[test]
fn a_program_that_another_tab_deletes_comes_back_with_the_next_edit() {
    let (tab, mut library) = writing("a");
    tab.another().load().delete("1");
    library.refresh();
    library.edit(python("ab"), false);
    assert_eq!(tab.kept(), ["ab"]);
}

#[test]
fn links_evict_nothing_and_neither_they_nor_examples_pile_up() {
    let (tab, mut library) = writing("mine");
    assert_eq!(library.open_text(examples::first(), None), EditOutcome::Opened { left: Some("Program".into()) });
    assert_eq!(*tab.load().program(), examples::first());
    for number in (0..20).chain(0..20) {
        library.open_text(python(&format!("print({number})")), None);
    }
    assert_eq!(tab.kept().len(), 21);
}

#[test]
fn a_different_program_pasted_over_hers_is_a_new_one_and_a_mended_version_is_not() {
    let (tab, mut library) = writing("the first long line\nx");
    assert_eq!(library.edit(python("the first long line\ny"), true), EditOutcome::Edited);
    assert_eq!(library.edit(python(""), false), EditOutcome::Edited);
    assert_eq!(library.edit(python("other"), true), EditOutcome::Opened { left: Some("Program".into()) });
    assert_eq!(tab.kept(), ["other", "the first long line\ny"]);
}

#[test]
fn files_keep_their_names_and_are_listed_once_however_often_they_are_opened() {
    let (_, mut library) = writing("mine");
    let files = [("c", examples::first()), ("b.py", python("same")), ("a.py", python("same"))];
    for (name, program) in files.iter().chain(&files) {
        library.open_file(name, program.clone());
    }
    let names: Vec<String> = library.entries().iter().map(ProgramEntry::file_name).collect();
    assert_eq!(names, ["a.py", "b.py", "c.py", "Program.py"]);
    assert_eq!(library.open_entry().unwrap().name, "a.py");
}

#[test]
fn a_full_storage_harms_nothing_and_takes_the_text_once_there_is_room() {
    let (tab, mut library) = writing("a");
    tab.site.is_full.set(true);
    library.edit(python("ab"), false);
    library.open_text(python("linked"), None);
    library.refresh();
    assert_eq!(sources(&library), ["linked", "ab"]);
    assert!(library.entries().iter().all(|entry| !entry.is_saved));
    assert_eq!(tab.kept(), ["a"]);
    assert_eq!(tab.load().program().source, "linked");

    tab.site.is_full.set(false);
    library.refresh();
    assert_eq!(tab.kept(), ["linked", "ab"]);
}

#[test]
fn deleting_can_be_undone_more_than_once() {
    let (tab, mut library) = writing("a");
    library.open_text(python("b"), None);
    library.delete(&open_id(&library));
    assert_eq!(library.program().source, "a");
    library.delete(&open_id(&library));
    assert_eq!((library.program().source.as_str(), tab.kept().len()), ("", 0));
    library.undo_delete();
    library.undo_delete();
    assert_eq!(tab.kept(), ["b", "a"]);
}

#[test]
fn a_later_releases_program_is_left_alone() {
    let (tab, mut library) = writing("a");
    tab.write(Area::Site, "nqueens.program.1", "version=2\n").unwrap();
    library.edit(python("ab"), false);
    assert_eq!(tab.read(Area::Site, "nqueens.program.1").as_deref(), Some("version=2\n"));
    assert_eq!(tab.kept(), ["ab"]);
}

fn with_five_drafts() -> Tab {
    let tab = Tab::default();
    tab.write_draft("nqueens.draft", "0\n\n0");
    for number in 1..=4 {
        tab.write_draft(&format!("nqueens.draft.{number}"), &number.to_string());
    }
    tab
}

const FIVE_DRAFTS: [&str; 5] = ["0\n\n0", "1", "2", "3", "4"];

#[test]
fn version_1_drafts_migrate_whole_and_the_current_one_opens() {
    let tab = with_five_drafts();
    assert_eq!(tab.load().program().source, FIVE_DRAFTS[0]);
    assert_eq!(tab.kept(), FIVE_DRAFTS);
    assert!(tab.keys().iter().all(|key| key.starts_with(KEY_PREFIX)));
}

#[test]
fn drafts_that_cannot_be_copied_are_listed_where_they_lie() {
    let tab = with_five_drafts();
    let before = tab.site.keys.borrow().clone();
    tab.site.is_full.set(true);
    let mut library = tab.load();
    assert_eq!(sources(&library), FIVE_DRAFTS);
    library.edit(python("edited"), false);
    assert_eq!(*tab.site.keys.borrow(), before);

    tab.site.is_full.set(false);
    library.delete(&library.entries()[4].id.clone());
    assert_eq!(tab.kept(), ["edited", "1", "2", "3"]);
}

#[test]
fn two_tabs_that_migrate_at_once_make_one_copy_of_each_draft() {
    // Neither tab sees the other's writes until both have migrated.
    let (first, second) = (with_five_drafts(), with_five_drafts());
    second.site.ids_given.set(100);
    first.load();
    second.load();
    first.site.keys.borrow_mut().extend(second.site.keys.take());
    assert_eq!(first.kept(), FIVE_DRAFTS);
}

#[test]
fn the_current_draft_opens_when_another_tab_has_migrated_only_that() {
    let tab = Tab::default();
    tab.write_draft("nqueens.draft", "current");
    tab.load();
    tab.write_draft("nqueens.draft.1", "earlier");
    assert_eq!(tab.kept(), ["current", "earlier"]);
}

#[test]
fn a_draft_that_an_old_tab_goes_on_writing_is_listed_once() {
    let (tab, mut library) = writing("new");
    for source in ["o", "ol", "old"] {
        tab.write_draft("nqueens.draft", source);
        library.refresh();
    }
    assert_eq!(sources(&library), ["new", "old"]);
    assert_eq!(tab.kept(), ["new", "old"]);
}
