use leptos::prelude::window;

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

fn open(area: Area) -> Result<web_sys::Storage, Unavailable> {
    let storage = match area {
        Area::Site => window().local_storage(),
        Area::Tab => window().session_storage(),
    };
    storage.ok().flatten().ok_or(Unavailable)
}

pub fn read(area: Area, key: &str) -> Result<Option<String>, Unavailable> {
    open(area)?.get_item(key).map_err(|_| Unavailable)
}

pub fn write(area: Area, key: &str, value: &str) -> Result<(), Unavailable> {
    open(area)?.set_item(key, value).map_err(|_| Unavailable)
}

pub fn remove(area: Area, key: &str) {
    _ = open(area).map(|storage| storage.remove_item(key));
}
