//! One program of the list, and its stored form, which `docs/links.md` describes.

use std::hash::{DefaultHasher, Hash, Hasher};

use nqueens_debugger::Program;
use nqueens_trace::Runtime;

use crate::model::Choice;

pub const KEY_PREFIX: &str = "nqueens.program.";
const HEADER: &str = "version=1\n";
const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProgramEntry {
    pub id: String,
    pub name: String,
    /// When the program last changed, in milliseconds since 1970.
    pub changed: u64,
    pub program: Program,
    /// The fingerprint of the stored program that this entry was made from. If storage now holds a program
    /// with another fingerprint, another tab has changed it.
    pub(super) base: Option<u64>,
    /// Whether storage holds this entry. If storage refused it, it exists only in this tab.
    pub is_saved: bool,
}

impl ProgramEntry {
    pub(super) fn key(&self) -> String {
        format!("{KEY_PREFIX}{}", self.id)
    }

    pub(super) fn to_stored(&self) -> String {
        let Self { name, changed, program, .. } = self;
        format!("{HEADER}name={name}\nruntime={}\nchanged={changed}\n\n{}", program.runtime.word(), program.source)
    }

    pub(super) fn parse(id: &str, stored: &str) -> Option<Self> {
        let (fields, source) = stored.strip_prefix(HEADER)?.split_once("\n\n")?;
        let field = |name: &str| fields.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
        let program = Program { runtime: Runtime::from_word(field("runtime")?)?, source: source.into() };
        Some(Self {
            id: id.into(),
            name: field("name")?.into(),
            changed: field("changed")?.parse().ok()?,
            base: Some(fingerprint(&program)),
            program,
            is_saved: true,
        })
    }

    /// The program's name, with its language's extension at the end.
    pub fn file_name(&self) -> String {
        let extensions = self.program.runtime.language().map_or(&[".txt"][..], |language| language.extensions);
        let has_one = extensions.iter().any(|extension| self.name.ends_with(extension));
        format!("{}{}", self.name, if has_one { "" } else { extensions[0] })
    }
}

/// A number that tells two programs apart without keeping a copy of either.
pub fn fingerprint(program: &Program) -> u64 {
    let mut hasher = DefaultHasher::new();
    (program.runtime.word(), &program.source).hash(&mut hasher);
    hasher.finish()
}

/// Collapses white space and shortens a name, so that it fits on one line of the stored form.
pub fn tidy_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect()
}
