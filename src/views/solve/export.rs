//! The board as text, or as a picture.

use leptos::prelude::*;
use nqueens_engine::Board;
use nqueens_engine::text::Format;
use nqueens_worker::WriteText;

use super::EditedBoard;
use crate::platform::pool::Failure;
use crate::platform::task::Task;
use crate::widgets::board::picture;
use crate::widgets::{Button, CopyableText, Dialog, SavePicture};

#[component]
pub fn ExportButton(board: EditedBoard) -> impl IntoView {
    let open = RwSignal::new(false);
    let board = board.current;
    view! {
        <Button label=label!(export) on_press=move || open.set(true) />
        <Dialog class="export" title=label!(export) open>
            <AsText board format=Format::Rows label=label!(format_rows) why_not=label!(rows_cannot) />
            <AsText board format=Format::Columns label=label!(format_columns) why_not=label!(columns_cannot) />
            <AsText board format=Format::Squares label=label!(format_squares) why_not=label!(squares_cannot) />
            <AsText board format=Format::Fen label=label!(format_fen) why_not=label!(fen_cannot) />
            <div class="actions">
                <SavePicture
                    name=move || format!("queens-{}", board.read().size)
                    svg=move || picture::file(&board.read())
                />
            </div>
        </Dialog>
    }
}

#[component]
fn AsText(
    board: Memo<Board>,
    format: Format,
    label: Signal<String>,
    /// The message to show if this format cannot hold the board.
    why_not: Signal<String>,
) -> impl IntoView {
    // The dialog covers the page's messages, so a failure is shown here.
    let reply = RwSignal::new(None);
    Task::new().start(async move |pool| {
        reply.set(Some(pool.run(&WriteText(board.get_untracked(), format)).await));
        Ok(())
    });
    let text = move || reply.get()?.ok()?;
    let note = move || match reply.get() {
        Some(Ok(None)) => why_not.get(),
        Some(Err(Failure)) => t!(worker_died),
        _ => String::new(),
    };
    view! {
        <h3>{label}</h3>
        <Show when=move || text().is_some() fallback=move || view! { <p class="note">{note}</p> }>
            <CopyableText label text=move || text().unwrap_or_default() />
        </Show>
    }
}
