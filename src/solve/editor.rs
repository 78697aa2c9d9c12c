//! The board that takes clicks, drags and keys, and the tools beside it.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use nqueens_engine::Square;

use super::Analysis;
use super::edit::{self, Tool};
use super::hint::Hint;
use super::history::History;
use crate::browser::keys;
use crate::settings::ATTACKS;
use crate::widgets::board::{Accent, Board, Piece, Scene, moved, square_of};
use crate::widgets::{Icon, button, icon_button, toggle};

/// Gives the board and its tools.
pub fn view(analysis: Analysis) -> (AnyView, AnyView) {
    let Analysis { desk, size, names, .. } = analysis;
    // The squares that the pointer has crossed since it went down.
    let (tool, stroke) = (RwSignal::new(Tool::Queen), RwSignal::new(Vec::new()));
    let apply = move |change: &dyn Fn(&mut nqueens_engine::Board)| {
        let mut board = desk.board();
        change(&mut board);
        desk.set(board);
    };
    let choose = move |square| apply(&|board| edit::toggle(board, tool.get_untracked(), square));
    let on_down = move |event: PointerEvent| {
        // A touch is captured by its first square, which would hide the others from it.
        _ = event_target::<web_sys::Element>(&event).release_pointer_capture(event.pointer_id());
        stroke.set(square_of(&event).filter(|_| event.button() == 0).into_iter().collect());
    };
    let on_move = move |event: PointerEvent| {
        let next = square_of(&event).filter(|square| stroke.read_untracked().last().is_some_and(|last| last != square));
        next.into_iter().for_each(|square| stroke.write().push(square));
    };
    let on_up = move |_| {
        let path = std::mem::take(&mut *stroke.write());
        if path.len() > 1 {
            apply(&|board| edit::drag(board, tool.get_untracked(), &path));
        }
    };
    let on_menu = move |event: MouseEvent| {
        if let Some(square) = square_of(&event) {
            event.prevent_default();
            apply(&|board| edit::toggle(board, Tool::Forbid, square));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let Some(square) = square_of(&event).filter(|_| !keys::has_command_key(&event)) else { return };
        match (event.key().as_str(), moved(square, &event, size)) {
            (" ", _) => choose(square),
            ("x" | "X", _) => apply(&|board| edit::toggle(board, Tool::Forbid, square)),
            ("Delete" | "Backspace", _) => apply(&|board| edit::clear(board, square)),
            (_, Some(to)) if event.shift_key() => apply(&|board| edit::drag(board, Tool::Queen, &[square, to])),
            _ => return,
        }
        event.prevent_default();
    };
    keys::on_shortcut(move |event| {
        match (event.ctrl_key() || event.meta_key(), event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
            (true, "z", false) => desk.change(History::undo),
            (true, "z" | "y", _) => desk.change(History::redo),
            _ => return false,
        }
        true
    });

    let scene = Memo::new(move |_| scene(analysis, tool.get(), &stroke.read()));
    let board = view! {
        <div
            class=move || if tool.get() == Tool::Forbid { "editor painting" } else { "editor" }
            on:pointerdown=on_down
            on:pointermove=on_move
            on:pointerup=on_up
            on:pointerleave=move |_| _ = stroke.try_set(Vec::new())
            on:contextmenu=on_menu
            on:keydown=on_key
        >
            <Board label=t!(board_label, n = size.get()) names scene=scene.into() choose=Callback::new(choose) />
        </div>
    };
    let pick =
        move |label, wanted| toggle(label, Signal::derive(move || tool.get() == wanted), move |_| tool.set(wanted));
    let tools = view! {
        <div class="segments" role="group" aria-label=t!(tool)>{pick(t!(tool_queen), Tool::Queen)}{pick(t!(tool_forbid), Tool::Forbid)}</div>
        <div class="stepper">
            {icon_button(Icon::Undo, t!(undo), Signal::derive(move || desk.history.read().past.is_empty()), move || desk.change(History::undo))}
            {icon_button(Icon::Redo, t!(redo), Signal::derive(move || desk.history.read().future.is_empty()), move || desk.change(History::redo))}
        </div>
        {button("", t!(clear), move || desk.set(nqueens_engine::Board::new(size, Vec::new())))}
    };
    (board.into_any(), tools.into_any())
}

/// The board as it would be if the stroke ended now.
fn scene(analysis: Analysis, tool: Tool, stroke: &[Square]) -> Scene {
    let (mut board, mut scene) = (analysis.board.get(), Scene::new(analysis.size));
    edit::drag(&mut board, tool, stroke);
    scene.block(&board.blocked);
    scene.put(Piece::Queen, &board.queens);
    if analysis.desk.app.is_on(ATTACKS) {
        scene.mark_attacks();
    }
    let on_blocked: Vec<_> = board.queens.iter().copied().filter(|&queen| scene.cell(queen).blocked).collect();
    scene.solved = !scene.show_conflicts(&board) && on_blocked.is_empty() && board.queens.len() == board.size.get();
    on_blocked.into_iter().for_each(|queen| scene.cell(queen).accent = Accent::Conflict);
    if stroke.len() > 1 {
        return scene;
    }
    if let Some(census) =
        analysis.census.read().as_ref().filter(|census| census.is_finished() && analysis.desk.overlay.get())
    {
        scene.show_heat(&|square| census.uses(square));
    }
    match &*analysis.hint.read() {
        Some(Hint::Place(square)) => scene.suggest(*square),
        Some(Hint::TakeBack(queens)) => queens.iter().for_each(|&queen| scene.cell(queen).accent = Accent::Here),
        _ => analysis.browsed().into_iter().flatten().for_each(|square| scene.suggest(square)),
    }
    scene
}
