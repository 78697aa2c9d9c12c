use leptos::prelude::window;

use super::boot::MEMORY;

/// Storage is denied or full.
#[derive(Debug)]
pub struct Unavailable;

#[derive(Clone, Copy)]
pub enum Area {
    /// Kept between visits, and shared by all tabs.
    Site,
    /// Kept across reloads of one tab.
    Tab,
}

fn open(area: Area) -> Option<web_sys::Storage> {
    match area {
        Area::Site => window().local_storage().ok()?,
        Area::Tab => window().session_storage().ok()?,
    }
}

/// What storage has refused is kept in the page, so it still lasts until a reload.
pub fn read(area: Area, key: &str) -> Option<String> {
    MEMORY.with(|memory| memory.get(&key.into()).as_string()).or_else(|| open(area)?.get_item(key).ok()?)
}

pub fn write(area: Area, key: &str, value: &str) -> Result<(), Unavailable> {
    let stored = open(area).and_then(|storage| storage.set_item(key, value).ok());
    MEMORY.with(|memory| match stored {
        Some(()) => _ = memory.delete(&key.into()),
        None => _ = memory.set(&key.into(), &value.into()),
    });
    stored.ok_or(Unavailable)
}

pub fn remove(area: Area, key: &str) {
    MEMORY.with(|memory| memory.delete(&key.into()));
    _ = open(area).map(|storage| storage.remove_item(key));
}
