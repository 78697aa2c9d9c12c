//! The board that takes clicks, drags and keys.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use nqueens_engine::Square;
use web_sys::Element;

use super::scene::{add_advice, scene_of};
use super::{Advisor, Arrangement, EditedBoard, Tool};
use crate::i18n::names::Names;
use crate::model::settings::ATTACKS;
use crate::platform::browser::keys;
use crate::platform::notices::{Notices, Topic};
use crate::route::Preferences;
use crate::widgets::board::{Board, focus_square, moved, square_of};

#[component]
pub fn Editor(board: EditedBoard, advisor: Advisor, names: Memo<Names>, tool: RwSignal<Tool>) -> impl IntoView {
    let preferences = Preferences::from_context();
    let input = Input {
        board,
        names,
        tool,
        stroke: RwSignal::new(Vec::new()),
        is_touch: StoredValue::new(false),
        is_press_used: StoredValue::new(false),
        element: NodeRef::new(),
        notices: Notices::from_context(),
    };
    let scene = Memo::new(move |_| {
        let mut preview = board.arrangement.get();
        preview.drag(tool.get(), &input.stroke.read());
        let mut scene = scene_of(&preview, preferences.is_on(ATTACKS));
        let is_dragging = input.stroke.read().len() > 1;
        if !is_dragging {
            add_advice(&mut scene, advisor);
        }
        scene
    });
    view! {
        <div
            class="board-editor"
            class:painting=move || tool.get() == Tool::Forbid
            node_ref=input.element
            on:pointerdown=move |event| input.press(&event)
            on:pointermove=move |event| input.follow(&event)
            on:pointerup=move |_| input.release()
            on:pointerleave=move |_| _ = input.stroke.try_set(Vec::new())
            on:click=move |event| input.click(&event)
            on:contextmenu=move |event| input.open_menu(&event)
            on:keydown=move |event| input.key(&event)
        >
            <Board label=label!(board_label, n = board.size().get()) names scene />
        </div>
    }
}

/// Turns the pointer's and the keyboard's events into edits.
#[derive(Clone, Copy)]
struct Input {
    board: EditedBoard,
    names: Memo<Names>,
    tool: RwSignal<Tool>,
    /// The squares that the pointer has crossed since it went down.
    stroke: RwSignal<Vec<Square>>,
    is_touch: StoredValue<bool>,
    /// Whether this press has dragged or forbidden already. The browser may still send a click for it.
    is_press_used: StoredValue<bool>,
    element: NodeRef<Div>,
    notices: Notices,
}

impl Input {
    fn press(self, event: &PointerEvent) {
        // A touch is captured by the square where it began. Release it, so that the other squares get its events.
        _ = event_target::<Element>(event).release_pointer_capture(event.pointer_id());
        self.is_touch.set_value(event.pointer_type() == "touch");
        self.is_press_used.set_value(false);
        match square_of(event) {
            Some(square) if event.button() == 0 => self.stroke.set(vec![square]),
            _ => self.stroke.set(Vec::new()),
        }
    }

    fn follow(self, event: &PointerEvent) {
        let last = self.stroke.read_untracked().last().copied();
        if let (Some(last), Some(square)) = (last, square_of(event))
            && square != last
        {
            self.stroke.write().push(square);
        }
    }

    fn release(self) {
        let path = std::mem::take(&mut *self.stroke.write());
        if let [from, .., to] = path[..] {
            self.is_press_used.set_value(true);
            self.edit_at(from, |arrangement| arrangement.drag(self.tool.get_untracked(), &path));
            self.focus(to);
        }
    }

    fn click(self, event: &MouseEvent) {
        let is_press_used = self.is_press_used.get_value();
        self.is_press_used.set_value(false);
        if !is_press_used && let Some(square) = square_of(event) {
            // On a Mac, a click with Control is a right click.
            let tool = if event.ctrl_key() { Tool::Forbid } else { self.tool.get_untracked() };
            self.toggle(tool, square);
            self.focus(square);
        }
    }

    /// Handles a right click or a long touch, which forbids the square.
    fn open_menu(self, event: &MouseEvent) {
        let Some(square) = square_of(event) else { return };
        event.prevent_default();
        self.is_press_used.set_value(true);
        let is_slow_drag = self.is_touch.get_value() && self.board.current.read_untracked().queens.contains(&square);
        if !is_slow_drag {
            self.stroke.set(Vec::new());
            self.toggle(Tool::Forbid, square);
        }
    }

    fn key(self, event: &KeyboardEvent) {
        let Some(square) = square_of(event).filter(|_| !keys::has_command_key(event)) else { return };
        match (event.key().as_str(), moved(square, event, self.board.size())) {
            (" " | "Enter", _) => self.toggle(self.tool.get_untracked(), square),
            ("x" | "X", _) => self.toggle(Tool::Forbid, square),
            ("Delete" | "Backspace", _) => self.edit_at(square, |arrangement| arrangement.clear(square)),
            (_, Some(to)) if event.shift_key() => self.push_queen(square, to),
            _ => return,
        }
        event.prevent_default();
    }

    fn push_queen(self, from: Square, to: Square) {
        self.edit_at(from, |arrangement| arrangement.drag(Tool::Queen, &[from, to]));
        // The arrow key has moved the focus already. If the queen could not move, the focus returns to her.
        if self.board.current.read_untracked().queens.contains(&from) {
            self.focus(from);
        }
    }

    fn toggle(self, tool: Tool, square: Square) {
        self.edit_at(square, |arrangement| arrangement.toggle(tool, square));
    }

    /// Makes an edit that starts on `square`, or says why it cannot.
    fn edit_at(self, square: Square, edit: impl FnOnce(&mut Arrangement)) {
        if self.board.arrangement.read_untracked().is_given(square) {
            let names = self.names.get_untracked();
            self.notices.show(Topic::Input, move || t!(given_stays, square = names.square(square)));
        } else {
            self.board.edit(edit);
        }
    }

    fn focus(self, square: Square) {
        if let Some(element) = self.element.get_untracked() {
            focus_square(&element, square);
        }
    }
}
