//! The N-Queens page. Data goes one way: from the link or a control to the player, and from there as one frame at a
//! time through signals to the DOM. `docs/design.md` has the map.
//!
//! Each folder is a layer, and uses only those that are listed before it. `layers.rs` tests that.

// Plain data: the strategies on offer, their listings, and the settings.
mod model;

// The browser, the workers, and additions to Leptos.
mod platform;

// Every word and number that a user reads or types.
#[macro_use]
mod i18n;

// The shared components, such as the board and the transport.
mod widgets;

// The link, the router that owns it, and the other state that lives longer than a view.
mod route;

// The player, connected to signals and controls.
mod playback;

// Watch, Compare, Solve, Solutions and Debug.
mod views;

// The header and its dialogs, around the views.
mod shell;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod layers;

/// Puts the page into the document's body.
pub fn mount() {
    platform::browser::panic::report_panics();
    leptos::mount::mount_to_body(shell::Shell);
}
