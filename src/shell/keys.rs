use leptos::prelude::*;

use crate::platform::browser::keys;
use crate::widgets::Dialog;

/// The list of keys, which `?` opens.
#[component]
pub fn KeyList(open: RwSignal<bool>) -> impl IntoView {
    keys::on_shortcut(move |event| {
        let is_asked_for = event.key() == "?";
        if is_asked_for {
            open.set(true);
        }
        is_asked_for
    });
    view! {
        <Dialog class="keys" title=label!(keys) open>
            <dl>
                <Shortcut keys=label!(key_space) action=label!(keys_toggle) />
                <Shortcut keys="← →" action=label!(keys_step) />
                <Shortcut keys="PageUp PageDown" action=label!(keys_clicker) />
                <Shortcut keys="Shift+← Shift+→" action=label!(keys_solution) />
                <Shortcut keys="Home End" action=label!(keys_ends) />
                <Shortcut keys="↑ ↓" action=label!(keys_speed) />
                <Shortcut keys=|| format!("Enter {}", t!(key_space)) action=label!(keys_place) />
                <Shortcut keys="X Delete" action=label!(keys_forbid) />
                <Shortcut keys="Shift+↑↓←→" action=label!(keys_move) />
                <Shortcut keys="Ctrl+Z Ctrl+Y" action=label!(keys_undo) />
                <Shortcut keys="?" action=label!(keys_list) />
            </dl>
        </Dialog>
    }
}

#[component]
fn Shortcut(
    /// The names of the keys, separated by spaces.
    #[prop(into)]
    keys: Signal<String>,
    action: Signal<String>,
) -> impl IntoView {
    let caps = move || keys.get().split(' ').map(|key| view! { <kbd>{key.to_owned()}</kbd> }).collect_view();
    view! {
        <dt>{caps}</dt>
        <dd>{action}</dd>
    }
}
