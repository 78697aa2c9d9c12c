use std::cell::RefCell;
use std::collections::HashMap;

use leptos::ev;
use leptos::prelude::window;

/// Storage is denied or full.
#[derive(Debug)]
pub struct Unavailable;

#[derive(Clone, Copy)]
pub enum Area {
    /// `localStorage`, which is kept between visits and shared by all tabs.
    Site,
    /// `sessionStorage`, which is kept across reloads of one tab.
    Tab,
}

thread_local! {
    /// The values that storage has refused to take. Keeping them in memory makes them last until a reload.
    static REFUSED: RefCell<HashMap<String, String>> = RefCell::default();
}

fn open(area: Area) -> Option<web_sys::Storage> {
    match area {
        Area::Site => window().local_storage().ok()?,
        Area::Tab => window().session_storage().ok()?,
    }
}

pub fn read(area: Area, key: &str) -> Option<String> {
    let refused = REFUSED.with_borrow(|refused| refused.get(key).cloned());
    refused.or_else(|| read_stored(area, key))
}

pub fn write(area: Area, key: &str, value: &str) -> Result<(), Unavailable> {
    if store(area, key, value).is_ok() {
        REFUSED.with_borrow_mut(|refused| refused.remove(key));
        Ok(())
    } else {
        REFUSED.with_borrow_mut(|refused| refused.insert(key.into(), value.into()));
        Err(Unavailable)
    }
}

/// Reads only what storage itself holds, and not what [`write`] has kept in memory.
pub fn read_stored(area: Area, key: &str) -> Option<String> {
    open(area)?.get_item(key).ok()?
}

/// Writes to storage, with no fallback to memory. If that fails, the caller has to keep the value.
pub fn store(area: Area, key: &str, value: &str) -> Result<(), Unavailable> {
    open(area).and_then(|storage| storage.set_item(key, value).ok()).ok_or(Unavailable)
}

pub fn keys(area: Area) -> Vec<String> {
    let Some(storage) = open(area) else { return Vec::new() };
    js_sys::Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect()
}

/// Calls `handler` whenever another tab has changed the site's storage.
pub fn on_change_elsewhere(handler: impl Fn() + 'static) {
    super::on_window(ev::storage, move |_| handler());
}

pub fn remove(area: Area, key: &str) {
    REFUSED.with_borrow_mut(|refused| refused.remove(key));
    if let Some(storage) = open(area) {
        _ = storage.remove_item(key);
    }
}
