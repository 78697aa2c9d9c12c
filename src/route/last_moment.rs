//! Carries the latest link across a reload, in storage. A browser reloads the address as it was before the page was
//! told of the reload, and the link may have changed since then. `docs/links.md` describes the format.

use crate::platform::browser::storage::{self, Area};
use crate::route::link::Link;

const STORAGE_KEY: &str = "nqueens.reload";
const HEADER: &str = "version=1\n";

pub fn keep(link: &Link) {
    // Without storage, a reload opens the address, which is at most a moment old.
    _ = storage::write(Area::Tab, STORAGE_KEY, &format!("{HEADER}{link}"));
}

pub fn read() -> Option<Link> {
    let text = storage::read(Area::Tab, STORAGE_KEY)?;
    let (link, _faults) = Link::parse(text.strip_prefix(HEADER)?).ok()?;
    Some(link)
}

pub fn forget() {
    storage::remove(Area::Tab, STORAGE_KEY);
}
