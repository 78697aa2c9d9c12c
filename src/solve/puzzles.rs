//! Boards to start from.

use leptos::prelude::*;
use nqueens_engine::complete::Level;
use nqueens_engine::{Board, BoardSize, Square};
use nqueens_worker::NewPuzzle;

use super::Desk;
use crate::app::Topic;
use crate::browser::{random, task::Slot};
use crate::widgets::{self, button};

fn chessboard(queens: &[&str], forbidden: fn(u8, u8) -> bool) -> Board {
    let size = BoardSize::CHESS;
    let queens = queens.iter().filter_map(|name| Square::from_name(name, size)).collect();
    Board { size, queens, blocked: Square::all(size).filter(|square| forbidden(square.row, square.col)).collect() }
}

pub fn card(desk: Desk) -> AnyView {
    let classic = move |label, queens: &'static [&str], forbidden| {
        button("small", label, move || begin(desk, chessboard(queens, forbidden)))
    };
    let task = Slot::new();
    let fresh = move |label, level| button("small", label, move || generate(desk, task, level));
    let body = view! {
        <div class="actions">
            {classic(t!(puzzle_nauck), &["b4", "d5"], |_, _| false)}
            {classic(t!(puzzle_corner), &["a1"], |_, _| false)}
            {classic(t!(puzzle_diagonals), &[], |row, col| row == col || row + col == 7)}
            {classic(t!(puzzle_dark), &[], |row, col| (row + col) % 2 == 0)}
            {fresh(t!(puzzle_easy), Level::Easy)}
            {fresh(t!(puzzle_hard), Level::Hard)}
        </div>
    };
    widgets::card("full", t!(puzzles), ().into_any(), body.into_any())
}

fn begin(desk: Desk, puzzle: Board) {
    desk.outcome.set(None);
    desk.show(puzzle);
}

fn generate(desk: Desk, task: Slot, level: Level) {
    let puzzle = desk.app.pool().run(&NewPuzzle { size: desk.board().size, level, seed: random() });
    task.start(async move {
        match puzzle.await {
            Ok(Some(board)) => begin(desk, board),
            Ok(None) => desk.app.notices.show(Topic::Input, t!(puzzle_sizes)),
            Err(failure) => desk.app.notices.failure(failure, move || generate(desk, task, level)),
        }
    });
}
