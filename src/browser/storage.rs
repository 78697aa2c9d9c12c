use leptos::prelude::window;

/// Storage is denied or full.
#[derive(Debug)]
pub struct Unavailable;

fn local() -> Result<web_sys::Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

pub fn read(key: &str) -> Result<Option<String>, Unavailable> {
    local()?.get_item(key).map_err(|_| Unavailable)
}

pub fn write(key: &str, value: &str) -> Result<(), Unavailable> {
    local()?.set_item(key, value).map_err(|_| Unavailable)
}
