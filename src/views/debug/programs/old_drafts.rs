//! The five keys under which earlier releases keep their drafts.
//!
//! A draft stays under its old key, and is listed from there, until a copy is safe under a key of its own. So a
//! full storage loses none, and neither does a tab of an earlier release that goes on writing.

use nqueens_debugger::Program;
use nqueens_trace::Runtime;

use super::Surroundings;
use super::entry::{ProgramEntry, fingerprint};
use crate::model::Choice;
use crate::platform::browser::storage::Area;

const KEYS: [&str; 5] = ["nqueens.draft", "nqueens.draft.1", "nqueens.draft.2", "nqueens.draft.3", "nqueens.draft.4"];
const HEADER: &str = "version=1\nruntime=";

/// The drafts, latest first, each with a time of its last change.
pub fn read(surroundings: &impl Surroundings) -> Vec<(Program, u64)> {
    // Drafts have no times. The current one counts as changed just now, and the four before it as long ago, so
    // their order is the same whichever tab migrates which.
    let times = [surroundings.now(), 4, 3, 2, 1];
    KEYS.into_iter().zip(times).filter_map(|(key, changed)| Some((read_one(surroundings, key)?, changed))).collect()
}

/// Moves each draft that has no key of its own yet to such a key, as far as storage has room.
pub fn migrate(surroundings: &impl Surroundings, entries: &[ProgramEntry]) {
    for entry in entries {
        let has_own_key = surroundings.read(Area::Site, &entry.key()).is_some();
        if !has_own_key && surroundings.write(Area::Site, &entry.key(), &entry.to_stored()).is_ok() {
            forget(surroundings, entry.base);
        }
    }
}

/// Removes the drafts that have this fingerprint.
pub fn forget(surroundings: &impl Surroundings, unwanted: Option<u64>) {
    for key in KEYS {
        if read_one(surroundings, key).is_some_and(|draft| Some(fingerprint(&draft)) == unwanted) {
            surroundings.remove(Area::Site, key);
        }
    }
}

fn read_one(surroundings: &impl Surroundings, key: &str) -> Option<Program> {
    let text = surroundings.read(Area::Site, key)?;
    let (runtime, source) = text.strip_prefix(HEADER)?.split_once('\n')?;
    Some(Program { runtime: Runtime::from_word(runtime)?, source: source.into() })
}
