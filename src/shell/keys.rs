use leptos::prelude::*;

use crate::browser::keys;
use crate::widgets::dialog;

/// The list of keys, which `?` opens.
pub fn list(open: RwSignal<bool>) -> AnyView {
    keys::on_shortcut(move |event| {
        let asked = event.key() == "?";
        if asked {
            open.set(true);
        }
        asked
    });
    dialog("keys", t!(keys), open, || {
        let rows = [
            (t!(key_space), t!(keys_toggle)),
            ("← →".into(), t!(keys_step)),
            ("PageUp PageDown".into(), t!(keys_clicker)),
            ("Shift+← Shift+→".into(), t!(keys_solution)),
            ("Home End".into(), t!(keys_ends)),
            ("↑ ↓".into(), t!(keys_speed)),
            (format!("Enter {}", t!(key_space)), t!(keys_place)),
            ("X Delete".into(), t!(keys_forbid)),
            ("Shift+↑↓←→".into(), t!(keys_move)),
            ("Ctrl+Z Ctrl+Y".into(), t!(keys_undo)),
            ("?".into(), t!(keys_list)),
        ];
        let row = |(keys, action): (String, String)| {
            let keys: Vec<_> = keys.split(' ').map(|key| view! { <kbd>{key.to_owned()}</kbd> }).collect();
            view! { <dt>{keys}</dt><dd>{action}</dd> }
        };
        view! { <dl>{Vec::from(rows.map(row))}</dl> }.into_any()
    })
}
