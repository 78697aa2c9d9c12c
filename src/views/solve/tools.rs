//! The controls under the board.

use leptos::prelude::*;

use super::{Arrangement, EditedBoard, Tool};
use crate::platform::browser::keys;
use crate::widgets::{Button, Icon, IconButton, Toggle};

#[component]
pub fn Tools(board: EditedBoard, tool: RwSignal<Tool>) -> impl IntoView {
    keys::on_shortcut(move |event| {
        if !event.ctrl_key() && !event.meta_key() {
            return false;
        }
        match event.key().to_ascii_lowercase().as_str() {
            "z" if !event.shift_key() => board.undo(),
            "z" | "y" => board.redo(),
            _ => return false,
        }
        true
    });
    view! {
        <div class="segments" role="group" aria-label=label!(tool)>
            <Toggle
                label=label!(tool_queen)
                pressed=move || tool.get() == Tool::Queen
                on_press=move || tool.set(Tool::Queen)
            />
            <Toggle
                label=label!(tool_forbid)
                pressed=move || tool.get() == Tool::Forbid
                on_press=move || tool.set(Tool::Forbid)
            />
        </div>
        <div class="stepper">
            <IconButton
                icon=Icon::Undo
                label=label!(undo)
                idle=move || !board.can_undo()
                on_press=move || board.undo()
            />
            <IconButton
                icon=Icon::Redo
                label=label!(redo)
                idle=move || !board.can_redo()
                on_press=move || board.redo()
            />
        </div>
        <Button label=label!(clear) on_press=move || board.set(Arrangement::empty(board.size())) />
    }
}
