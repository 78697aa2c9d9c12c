//! Edits that undo, after a recursive call, what was done before it.

use super::{Edits, Slip};
use crate::source::{ExpressionForm, Source, Spelling, Statement, StatementKind, TokenKind};

/// A statement that takes back one change of a variable.
struct Undo<'a> {
    /// What was changed, as it is written: `rise[r + c]`, or `queens` for `queens.append(c)`.
    target: &'a str,
    text: String,
}

pub fn propose<'a>(edits: &mut Edits<'a>, statement: &'a Statement) {
    let source = edits.source;
    if !source.is_recursive_call(statement) {
        return;
    }
    // The call may be inside an `if`, while the queen is placed outside it.
    let within_loop = source.enclosing(statement).take_while(|outer| outer.kind == StatementKind::Condition);
    for call in std::iter::once(statement).chain(within_loop) {
        let (before, after) = edits.neighbours(call);
        let undos: Vec<Undo> = before.iter().flat_map(|deed| undos_of(source, deed)).collect();
        let mentions = |later: &Statement, undo: &Undo| {
            later.kind == StatementKind::Simple
                && without_spaces(source.quote(&later.head)).contains(&without_spaces(undo.target))
        };
        // A missing undo goes after those that are there.
        let belongs_to_call =
            |later: &&&Statement| later.kind == StatementKind::Else || undos.iter().any(|undo| mentions(later, undo));
        let last = after.iter().take_while(belongs_to_call).last().unwrap_or(&call);

        let mut missing: Vec<&Undo> = Vec::new();
        for undo in &undos {
            if let Some(attempt) = after.iter().find(|later| mentions(later, undo)) {
                let text = source.spelling.statement(&undo.text);
                if without_spaces(&text) != without_spaces(source.quote(&attempt.tokens)) {
                    edits.replace(&attempt.tokens, text, Slip::WrongUndo, 3.0);
                }
                continue;
            }
            edits.add_statements_after(last, std::slice::from_ref(&undo.text), Slip::NoUndo, 6.0);
            if missing.iter().all(|other| other.target != undo.target) {
                missing.push(undo);
            }
        }
        if missing.len() > 1 {
            let texts: Vec<String> = missing.iter().map(|undo| undo.text.clone()).collect();
            edits.add_statements_after(last, &texts, Slip::NoUndo, 5.0);
        }
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The statements that might take back what a statement does.
fn undos_of<'a>(source: &Source<'a>, deed: &Statement) -> Vec<Undo<'a>> {
    let content = source.content(deed);
    if deed.kind != StatementKind::Simple {
        return Vec::new();
    }
    if let Some((targets, value)) = source.assignment(deed) {
        let entries = source.quote(&targets).split('=').map(str::trim).filter(|target| target.ends_with(']'));
        let empties = empty_values(source, source.quote(&value));
        let clear =
            |target: &'a str| empties.iter().map(move |empty| Undo { target, text: format!("{target} = {empty}") });
        return entries.flat_map(clear).collect();
    }
    let opposite = |token: usize| match source.word(token) {
        "+=" => Some((token, " -= ")),
        "|=" | "^=" => Some((token, " ^= ")),
        "++" => Some((token, "--")),
        _ => None,
    };
    if let Some((operator, opposite)) = source.outermost(&content).skip(1).find_map(opposite) {
        let target = source.quote(&(content.start..operator));
        let amount = if operator + 1 < content.end { source.quote(&(operator + 1..content.end)) } else { "" };
        return vec![Undo { target, text: [target, opposite, amount].concat() }];
    }

    let mut undos = Vec::new();
    for expression in source.expressions(&content) {
        let ExpressionForm::Call(called, _) = &expression.form else { continue };
        let (ExpressionForm::Field(owner), Some((method, [added]))) = (&called.form, source.call(&expression)) else {
            continue;
        };
        let target = source.quote(&owner.tokens);
        let patterns = source.spelling.undoings.iter().filter(|&&(adder, _)| adder == method);
        let undo = |(_, pattern): &(_, &str)| Undo {
            target,
            text: Spelling::fill(pattern, target, source.quote(&added.tokens)),
        };
        undos.extend(patterns.map(undo));
    }
    undos
}

/// The values that an entry may have held before this one was put in it.
fn empty_values<'a>(source: &Source<'a>, value: &str) -> Vec<&'a str> {
    /// A program has few one-letter strings, and its empty square is among the first.
    const MOST_LETTERS: usize = 3;
    match value {
        _ if value == source.language.yes => vec![source.language.no],
        _ if value == source.language.no => vec![source.language.yes],
        "1" => vec!["0"],
        _ if value.starts_with(['"', '\'']) => {
            let quoted = source.tokens.iter().filter(|token| token.kind == TokenKind::Quoted).map(|token| token.text);
            let mut letters: Vec<&str> = Vec::new();
            for letter in quoted.filter(|text| text.chars().count() == 3 && text.chars().nth(1) != value.chars().nth(1))
            {
                if !letters.contains(&letter) && letters.len() < MOST_LETTERS {
                    letters.push(letter);
                }
            }
            letters
        }
        _ => vec!["-1", "0"],
    }
}
