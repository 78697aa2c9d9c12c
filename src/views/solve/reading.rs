//! The messages that say how a text was read, or why it could not be.

use nqueens_engine::BoardSize;
use nqueens_engine::text::paste::TextSummary;
use nqueens_engine::text::{Cause, Form, MAX_BYTES, Malformed, Refusal, Scope};

use crate::i18n::{excerpt, sentences};
use crate::model::Labels;

pub fn form(form: Form) -> String {
    let scoped = |form: String, scope| {
        if scope == Scope::Whole { t!(form_whole, form = form) } else { t!(form_partial, form = form) }
    };
    match form {
        Form::Rows { crosses_forbid: false } => t!(form_rows),
        Form::Rows { crosses_forbid: true } => t!(form_rows_crossed),
        Form::Matrix => t!(form_matrix),
        Form::Fen => t!(form_fen),
        Form::Squares(scope) => scoped(t!(form_squares), scope),
        Form::Pairs(base, scope) => scoped(t!(form_pairs, base = base), scope),
        Form::Columns(base, scope) => scoped(t!(form_columns, base = base), scope),
        Form::RowsByColumn(base, scope) => scoped(t!(form_rows_by_column, base = base), scope),
        Form::Count => t!(form_count),
        Form::Marks { forbid: false } => t!(form_marks_queens),
        Form::Marks { forbid: true } => t!(form_marks_forbidden),
        Form::Sentences(base) => t!(form_sentences, base = base),
        Form::Terms(base) => t!(form_terms, base = base),
        Form::Variables(base) => t!(form_variables, base = base),
        Form::SatModel => t!(form_sat_model),
        Form::Blocks => t!(form_blocks),
        _ => t!(form_nothing),
    }
}

/// How a text of this form names its squares. A picture names none, but the program that drew it counts from 0.
pub fn labels(form: Form) -> Labels {
    match form {
        Form::Fen | Form::Squares(_) => Labels::Chess,
        Form::Pairs(1, _)
        | Form::Columns(1, _)
        | Form::RowsByColumn(1, _)
        | Form::Sentences(1)
        | Form::Terms(1)
        | Form::Variables(1)
        | Form::SatModel => Labels::OneBased,
        _ => Labels::Indices,
    }
}

pub fn summary(summary: &TextSummary) -> String {
    let mut parts = vec![t!(read_done, form = form(summary.form))];
    if let Some(board) = &summary.first {
        parts.push(match summary.boards {
            1 => t!(read_one, n = board.size.get(), queens = board.queens.len(), blocked = board.blocked.len()),
            count => t!(read_many, count = count),
        });
    }
    if summary.skipped_lines > 0 {
        parts.push(t!(read_skipped, count = summary.skipped_lines));
    }
    if summary.unused_lines > 0 {
        parts.push(t!(read_unused, count = summary.unused_lines));
    }
    sentences(parts)
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Empty => t!(refused_empty),
        Refusal::TooLong => t!(refused_long, megabytes = MAX_BYTES >> 20),
        Refusal::SourceCode => t!(refused_source_code),
        Refusal::Ambiguous(forms) if forms.contains(&Form::Marks { forbid: true }) => t!(read_which_marks),
        Refusal::Ambiguous(_) => t!(read_which),
        Refusal::Malformed(fault) => t!(refused_malformed, why = malformed(fault)),
        _ => t!(refused_no_board),
    }
}

pub fn malformed(&Malformed { line, ref cause }: &Malformed) -> String {
    match cause {
        Cause::RowLength(found, expected) => t!(cause_row_length, line = line, found = found, expected = expected),
        Cause::RowCount(found, expected) => t!(cause_row_count, line = line, found = found, expected = expected),
        Cause::Symbol(symbol) => t!(cause_symbol, line = line, symbol = excerpt(symbol)),
        Cause::OffBoard(square, size) => t!(cause_off_board, line = line, square = excerpt(square), n = size.get()),
        Cause::TooLarge(n) => t!(cause_too_large, line = line, n = n, max = BoardSize::MAX.get()),
    }
}
