//! The board as text, or as a picture.

use leptos::prelude::*;
use nqueens_engine::Board;
use nqueens_engine::text::Format;
use nqueens_worker::WriteText;

use super::EditedBoard;
use crate::i18n::names::Names;
use crate::platform::pool::Failure;
use crate::platform::task::Task;
use crate::widgets::board::picture;
use crate::widgets::{Caption, CopyableText, Export, ExportMenu, SavePicture};

#[component]
pub fn Exports(board: EditedBoard, names: Memo<Names>) -> impl IntoView {
    let board = board.current;
    let as_text = move || {
        view! {
            <AsText board format=Format::Rows label=label!(format_rows) why_not=label!(rows_cannot) />
            <AsText board format=Format::Columns label=label!(format_columns) why_not=label!(columns_cannot) />
            <AsText board format=Format::Squares label=label!(format_squares) why_not=label!(squares_cannot) />
            <AsText board format=Format::Fen label=label!(format_fen) why_not=label!(fen_cannot) />
        }
    };
    let svg = move || {
        let board = board.get();
        let settings = t!(attacking_pairs, count = board.attacking_pairs());
        picture::file(&board, names.get(), &Caption { title: t!(board_label, n = board.size.get()), settings })
    };
    let as_picture = move || view! { <SavePicture name=move || format!("queens-{}", board.read().size) svg /> };
    let exports =
        vec![Export::new("board", label!(export_board), as_picture), Export::new("text", label!(export_text), as_text)];
    view! {
        <p class="note">{label!(share_leaves_out)}</p>
        <ExportMenu exports />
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
        <p class="note">{label}</p>
        <Show when=move || text().is_some() fallback=move || view! { <p class="note">{note}</p> }>
            <CopyableText label text=move || text().unwrap_or_default() />
        </Show>
    }
}
