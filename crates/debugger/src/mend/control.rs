//! Edits of where a program goes next: its jumps, its returns, and the block that each statement is in.

use nqueens_trace::Value;

use super::{Edits, Slip};
use crate::source::{ExpressionForm, Spelling, Statement, StatementKind};

pub fn propose<'a>(edits: &mut Edits<'a>, statement: &'a Statement) {
    let source = edits.source;
    match statement.kind {
        StatementKind::Simple => {
            change_jump(edits, statement);
            use_result(edits, statement);
        }
        StatementKind::Function => add_last_return(edits, statement),
        StatementKind::Condition => add_return_to_base_case(edits, statement),
        _ => {}
    }
    if source.function_around(statement).is_some() && statement.kind != StatementKind::Function {
        remove(edits, statement);
        move_to_another_block(edits, statement);
    }
}

fn first_word<'a>(edits: &Edits<'a>, statement: &Statement) -> &'a str {
    edits.source.word(statement.head.start)
}

fn is_jump(edits: &Edits, statement: &Statement) -> bool {
    matches!(first_word(edits, statement), "return" | "break" | "continue")
}

/// The statements that return yes and no, if the function around this statement answers in that way anywhere.
fn returns_of_truth(edits: &Edits, function: &Statement) -> Vec<String> {
    let source = edits.source;
    let pairs = [[source.language.yes, source.language.no], ["1", "0"]];
    let is_returned = |word: &&str| {
        function.tokens.clone().any(|token| source.word(token) == "return" && source.word(token + 1) == *word)
    };
    let used = pairs.iter().find(|pair| pair.iter().any(is_returned));
    used.into_iter().flatten().map(|truth| format!("return {truth}")).collect()
}

fn change_jump(edits: &mut Edits, statement: &Statement) {
    let source = edits.source;
    let content = source.content(statement);
    if source.loop_around(statement).is_none() {
        return;
    }
    match first_word(edits, statement) {
        "return" if source.is_recursive_call(statement) => {
            let call = source.quote(&(content.start + 1..content.end));
            edits.replace(&content, call, Slip::Jump, 20.0);
            return_if_it_succeeds(edits, statement, call, Slip::Jump, 15.0);
        }
        "return" | "break" => edits.replace(&content, "continue", Slip::Jump, 1.5),
        "continue" => edits.replace(&content, "break", Slip::Jump, 0.3),
        _ => {}
    }
}

fn return_if_it_succeeds(edits: &mut Edits, statement: &Statement, call: &str, slip: Slip, weight: f64) {
    let source = edits.source;
    let function = source.function_around(statement);
    if let Some(success) = function.and_then(|function| returns_of_truth(edits, function).into_iter().next()) {
        edits.replace(
            &source.content(statement),
            Spelling::fill(source.spelling.condition, call, &success),
            slip,
            weight,
        );
    }
}

/// Uses what a call returns, where a statement is only that call.
fn use_result(edits: &mut Edits, statement: &Statement) {
    let source = edits.source;
    let content = source.content(statement);
    let Some(ExpressionForm::Call(called, _)) = source.expression(&content).map(|expression| expression.form) else {
        return;
    };
    let call = source.quote(&content);
    if let ExpressionForm::Field(owner) = &called.form
        && edits.evidence.has_held(source.quote(&owner.tokens), |value| matches!(value, Value::Text(_)))
    {
        edits.replace(&content, format!("{} = {call}", source.quote(&owner.tokens)), Slip::DroppedResult, 20.0);
    }
    let Some(function) = source.function_around(statement).filter(|_| source.is_recursive_call(statement)) else {
        return;
    };
    return_if_it_succeeds(edits, statement, call, Slip::DroppedResult, 8.0);
    let returned =
        function.tokens.clone().filter(|&token| source.word(token) == "return").map(|token| source.word(token + 1));
    let numbers = edits.evidence.numbers_at(source.first_line(statement));
    for total in returned.filter(|name| numbers.contains(name)) {
        edits.replace(&content, format!("{total} += {call}"), Slip::DroppedResult, 8.0);
        edits.replace(&content, format!("{total} = {call}"), Slip::DroppedResult, 6.0);
    }
}

fn add_last_return(edits: &mut Edits, function: &Statement) {
    let Some(last) = edits.source.body(function).next_back().filter(|last| !is_jump(edits, last)) else { return };
    for text in returns_of_truth(edits, function) {
        edits.add_statements_after(last, &[text], Slip::NoReturn, 8.0);
    }
}

/// A recursive function has to return once its board is full.
fn add_return_to_base_case(edits: &mut Edits, condition: &Statement) {
    let source = edits.source;
    let Some(function) = source.enclosing(condition).next().filter(|outer| outer.kind == StatementKind::Function)
    else {
        return;
    };
    let Some(last) = source.body(condition).next_back().filter(|last| !is_jump(edits, last)) else { return };
    let truths = returns_of_truth(edits, function);
    for text in if truths.is_empty() { vec!["return".to_owned()] } else { truths } {
        edits.add_statements_after(last, &[text], Slip::NoReturn, 2.0);
    }
}

fn remove(edits: &mut Edits, statement: &Statement) {
    let source = edits.source;
    let is_only_statement = source.enclosing(statement).next().is_some_and(|outer| outer.body.len() == 1);
    let is_after_jump = || edits.lines_of(statement).is_some() && is_jump(edits, statement);
    let weight = match statement.kind {
        _ if is_only_statement => return,
        StatementKind::Else => 1.5,
        StatementKind::Simple if is_after_jump() && source.loop_around(statement).is_some() => 2.0,
        // Later statements need what a declaration makes.
        StatementKind::Simple
            if source.spelling.has_braces && source.expression(&source.content(statement)).is_none() =>
        {
            if source.assignment(statement).is_none_or(|(target, _)| source.expression(&target).is_none()) {
                return;
            }
            0.4
        }
        _ => 0.4,
    };
    let bytes = edits.lines_of(statement).unwrap_or(source.bytes(&statement.tokens));
    edits.add(bytes, String::new(), source.first_line(statement), Slip::Superfluous, weight);
}

/// Moves a block's last statement out of it, or the statement after a block into it.
fn move_to_another_block<'a>(edits: &mut Edits<'a>, statement: &'a Statement) {
    let source = edits.source;
    let Some(parent) = source.enclosing(statement).next() else { return };
    let (before, after) = edits.neighbours(statement);
    let weight = if first_word(edits, statement) == "return" { 5.0 } else { 0.8 };
    if after.is_empty() && !before.is_empty() && parent.kind != StatementKind::Function {
        // Of `else: return True` at the end of a loop, only the `return` belongs after the loop.
        let (moved, weight) = match source.body(statement).next() {
            Some(only) if statement.kind == StatementKind::Else && statement.body.len() == 1 => (only, 5.0),
            _ => (statement, weight),
        };
        move_after(edits, statement, moved, parent, weight);
    }
    if let Some(previous) = before.last().filter(|_| statement.kind != StatementKind::Else) {
        if let Some(its_last) = source.body(previous).next_back() {
            move_after(edits, statement, statement, its_last, 0.5);
        }
        move_after(edits, previous, previous, statement, 0.3);
    }
}

/// Removes the lines of `removed`, and writes `moved` after `anchor`, with the same indentation as that has.
fn move_after(edits: &mut Edits, removed: &Statement, moved: &Statement, anchor: &Statement, weight: f64) {
    let source = edits.source;
    let (Some(from), Some(to)) = (edits.lines_of(removed), edits.lines_of(anchor)) else { return };
    let (old_indent, indent) = (edits.indent_of(moved), edits.indent_of(anchor));
    let lines = source.quote(&moved.tokens).split('\n');
    let written: String =
        lines.map(|line| format!("\n{indent}{}", line.strip_prefix(old_indent).unwrap_or(line))).collect();
    let (bytes, text) = if from.end <= to.end {
        (from.start..to.end, format!("{}{written}", &source.text[from.end..to.end]))
    } else if to.end <= from.start {
        (to.end..from.end, format!("{written}{}", &source.text[to.end..from.start]))
    } else {
        return;
    };
    edits.add(bytes, text, source.first_line(moved), Slip::Misplaced, weight);
}
