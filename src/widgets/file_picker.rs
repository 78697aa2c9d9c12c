//! Lets the user choose files. A view has one hidden field for that, and any of its buttons can open the field's dialog.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::File;

use crate::platform::browser::files;

#[derive(Clone, Copy, Default)]
pub struct FilePicker(NodeRef<Input>);

impl FilePicker {
    pub fn ask_for_files(self) {
        self.ask(false);
    }

    pub fn ask_for_folder(self) {
        self.ask(true);
    }

    fn ask(self, wants_folder: bool) {
        if let Some(field) = self.0.get_untracked() {
            field.set_webkitdirectory(wants_folder);
            field.click();
        }
    }
}

/// The picker's hidden field. `on_open` always gets at least one file.
#[component]
pub fn FileField(
    picker: FilePicker,
    #[prop(optional)] multiple: bool,
    #[prop(into)] on_open: Callback<Vec<File>>,
) -> impl IntoView {
    let FilePicker(field) = picker;
    let on_picked = move |_| {
        let Some(field) = field.get_untracked() else { return };
        let files = files::all_in(field.files());
        // Clear the field, or picking the same file again would fire no `change` event.
        field.set_value("");
        if !files.is_empty() {
            on_open.run(files);
        }
    };
    view! { <input type="file" hidden multiple=multiple node_ref=field on:change=on_picked /> }
}
