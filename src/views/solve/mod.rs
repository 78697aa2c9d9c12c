//! The Solve view: can my board be finished, and is my program's output right?

mod advisor;
mod analysis;
mod arrangement;
mod board_card;
mod cases;
mod edited_board;
mod editor;
mod examiner;
mod export;
mod findings;
mod history;
mod how_read;
mod import;
mod importer;
mod memory;
mod pasted;
mod puzzles;
mod reading;
mod report;
mod scene;
mod sentence;
mod to_watch;
mod tools;

use advisor::Advisor;
use arrangement::{Arrangement, Tool};
use board_card::BoardCard;
use cases::CasesCard;
use edited_board::EditedBoard;
use editor::Editor;
use examiner::Examiner;
use export::Exports;
use history::History;
use import::ImportCard;
use importer::Importer;
use leptos::prelude::*;
pub use memory::SolveMemory;
use pasted::Pasted;
use puzzles::PuzzlesCard;
use report::ReportCard;
use sentence::VerdictSentence;
use tools::Tools;

use crate::i18n::names::Names;
use crate::route::{DataAttributes, Outlets, Preferences};

#[component]
pub fn Solve(memory: SolveMemory) -> impl IntoView {
    let pasted = memory.pasted;
    let board = EditedBoard::start(memory.history);
    let advisor = Advisor::start(board);
    let examiner = Examiner::start(pasted, board);
    let importer = Importer::start(board, pasted);
    let preferences = Preferences::from_context();
    // While a list is checked, the board names its squares as the list does, unless the user has chosen.
    let names = Memo::new(move |_| {
        let labels = preferences.chosen_labels().or_else(|| examiner.list_labels());
        Names::new(board.size(), labels.unwrap_or_else(|| preferences.labels()))
    });
    let tool = RwSignal::new(Tool::Queen);

    let outlets = Outlets::from_context();
    outlets.show_attributes(move || {
        let analysis = advisor.analysis.read();
        DataAttributes {
            verdict: analysis.verdict.as_ref().map(|verdict| verdict.word()),
            completions: analysis.count,
            conflicts: Some(board.current.read().attacking_pairs()),
            boards: pasted.with_summary(|summary| Some(summary.boards)),
            answer: examiner.is_all_right().map(|is_right| if is_right { "right" } else { "wrong" }),
            ..DataAttributes::default()
        }
    });
    outlets.add_to_share(move || view! { <Exports board names /> });
    view! {
        <div class="view solve">
            <div class="stage">
                <Editor board advisor names tool />
            </div>
            <div class="speech">
                <VerdictSentence board advisor examiner pasted names />
            </div>
            <div class="side">
                <div class="panels">
                    <CasesCard importer pasted />
                    <ReportCard board examiner pasted />
                    <Show when=move || !examiner.has_answer()>
                        <BoardCard board advisor />
                    </Show>
                    <ImportCard importer board pasted />
                    <Show when=move || examiner.has_answer()>
                        <BoardCard board advisor />
                    </Show>
                    <PuzzlesCard board pasted />
                </div>
            </div>
            <section class="transport toolbar" aria-label=label!(board_tools)>
                <Tools board tool />
            </section>
        </div>
    }
}
