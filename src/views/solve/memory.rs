//! What Solve keeps while the size or the view changes, and across a reload. It is private or large,
//! so it is not in the link. `docs/links.md` describes the stored format.

use nqueens_engine::text::paste::Pick;
use serde::{Deserialize, Serialize};

use super::pasted::{Attachment, ReadWith};
use super::{Arrangement, History, Pasted};
use crate::platform::browser::address;
use crate::platform::browser::storage::{self, Area};
use crate::platform::lasting::Lasting;
use crate::route::link::Link;

const STORAGE_KEY: &str = "nqueens.solve";
const HEADER: &str = "version=1\n";
/// A longer file is not stored, because browsers give a tab about five million characters.
const LARGEST_FILE: usize = 4_000_000;

#[derive(Clone, Copy, Default)]
pub struct SolveMemory {
    pub(super) history: Lasting<History<Arrangement>>,
    pub(super) pasted: Pasted,
}

impl SolveMemory {
    /// Restores what this tab held before a reload, and arranges to store it again when the page is left.
    pub fn start() -> Self {
        let stored = storage::read(Area::Tab, STORAGE_KEY).and_then(|text| Stored::decode(&text));
        let memory = stored.map(Self::restore).unwrap_or_default();
        if !address::was_reloaded() {
            // A link has been opened, so its board must be shown, and not the check of the old text.
            memory.pasted.unload();
        }
        address::on_leave(move || memory.store());
        memory
    }

    fn restore(stored: Stored) -> Self {
        let attachment =
            stored.file.map(|file| Attachment { file_name: file.name, text: file.text.into(), length: file.length });
        let pasted = Pasted {
            text: Lasting::new(stored.text),
            attachment: Lasting::new(attachment),
            outcome: Lasting::new(None),
            loaded_with: Lasting::new(stored.loaded_with),
        };
        Self { history: Lasting::new(stored.history.filter_map(|hash| arrangement_of(hash))), pasted }
    }

    fn to_stored(self) -> Stored {
        let attachment = self.pasted.attachment.get_untracked();
        Stored {
            history: self
                .history
                .with_untracked(|history| history.filter_map(|arrangement| Some(hash_of(arrangement)))),
            text: self.pasted.text.get_untracked(),
            file: attachment.map(|file| StoredFile {
                name: file.file_name,
                text: file.text.to_string(),
                length: file.length,
            }),
            loaded_with: self.pasted.loaded_with.get_untracked(),
        }
    }

    /// Stores the memory. If it does not fit, drops the file, which the user still has, and then the history.
    fn store(self) {
        let mut stored = self.to_stored();
        let has_large_file = stored.file.as_ref().is_some_and(|file| file.text.len() > LARGEST_FILE);
        if !has_large_file && stored.write() {
            return;
        }
        if stored.file.take().is_some() {
            stored.loaded_with = None;
        }
        if !stored.write() {
            stored.history = History::default();
            stored.write();
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// The undo history, with each board written as a link.
    history: History<String>,
    text: String,
    file: Option<StoredFile>,
    loaded_with: Option<ReadWith>,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    name: Option<String>,
    text: String,
    length: usize,
}

impl Stored {
    /// Storage holds only text, so each byte becomes the character with its number.
    fn encode(&self) -> Option<String> {
        let mut bytes = postcard::to_allocvec(self).ok()?;
        if let Some(ReadWith { pick, .. }) = self.loaded_with.filter(|read_with| read_with.pick != Pick::default()) {
            bytes.extend(postcard::to_allocvec(&pick).ok()?);
        }
        Some(HEADER.chars().chain(bytes.into_iter().map(char::from)).collect())
    }

    fn decode(text: &str) -> Option<Self> {
        let bytes: Option<Vec<u8>> = text.strip_prefix(HEADER)?.chars().map(|c| u8::try_from(c).ok()).collect();
        let bytes = bytes?;
        let (mut stored, rest): (Self, _) = postcard::take_from_bytes(&bytes).ok()?;
        if let Some(read_with) = &mut stored.loaded_with {
            read_with.pick = postcard::from_bytes(rest).unwrap_or_default();
        }
        Some(stored)
    }

    /// Writes to the tab's storage, and returns whether that worked.
    fn write(&self) -> bool {
        self.encode().is_some_and(|text| storage::write(Area::Tab, STORAGE_KEY, &text).is_ok())
    }
}

fn hash_of(arrangement: &Arrangement) -> String {
    arrangement.clone().into_link(&Link::default()).to_string()
}

fn arrangement_of(hash: &str) -> Option<Arrangement> {
    let (link, _faults) = Link::parse(hash).ok()?;
    Some(Arrangement::of_link(&link))
}

#[cfg(test)]
mod tests {
    use leptos::prelude::Owner;
    use nqueens_engine::BoardSize;
    use nqueens_engine::text::{Form, Scope};

    use super::*;

    const VERSION_1: &str = concat!(
        "version=1\n",
        "\x01\x1f#/solve/8?queens=b4,d5&given=b4\x01\x09#/solve/9\x00",
        "\x042, 5",
        "\x01\x01\x07out.txt\x04\u{c2}\u{b7} Q\x03",
        "\x01\x08\x01\x06\x01\x01",
    );

    #[test]
    fn version_1_opens_whole() {
        let page = Owner::new();
        let memory = page.with(|| SolveMemory::restore(Stored::decode(VERSION_1).unwrap()));
        assert_eq!(memory.pasted.content(), "· Q");
        let read_with =
            ReadWith { size: BoardSize::CHESS, choice: Some(Form::Columns(1, Scope::Partial)), pick: Pick::default() };
        assert_eq!(memory.pasted.loaded_with.get_untracked(), Some(read_with));
        assert_eq!(memory.to_stored().encode().unwrap(), VERSION_1);
    }

    #[test]
    fn the_part_that_she_picked_follows_the_released_fields() {
        let pick = Pick { part: Some(nqueens_engine::text::paste::PartKind::Right), ..Pick::default() };
        let mut stored = Stored::decode(VERSION_1).unwrap();
        stored.loaded_with.as_mut().unwrap().pick = pick;
        let text = stored.encode().unwrap();
        assert!(text.starts_with(VERSION_1));
        assert_eq!(Stored::decode(&text).unwrap().loaded_with.unwrap().pick, pick);
    }

    #[test]
    fn anything_else_is_passed_over() {
        for text in ["", HEADER, &VERSION_1[..30], &VERSION_1.replace("version=1", "version=2")] {
            assert!(Stored::decode(text).is_none());
        }
    }
}
