//! Edits within an expression: another operator, another number or another variable.

use nqueens_trace::Value;

use super::{Edits, Slip};
use crate::source::{Expression, ExpressionForm, Spelling, Statement, StatementKind, TokenKind};

/// Each token, a token that it is mistaken for, the kind of that slip, and its weight.
#[rustfmt::skip]
const SWAPS: &[(&str, &str, Slip, f64)] = &[
    ("<", "<=", Slip::OffByOne, 2.0), ("<=", "<", Slip::OffByOne, 4.0),
    (">", ">=", Slip::OffByOne, 5.0), (">=", ">", Slip::OffByOne, 1.0),
    ("0", "1", Slip::OffByOne, 0.8), ("1", "0", Slip::OffByOne, 1.5), ("2", "1", Slip::OffByOne, 0.8),
    ("<", ">=", Slip::Operator, 0.4), (">", "<", Slip::Operator, 0.8), (">=", "<", Slip::Operator, 0.4),
    ("<=", ">=", Slip::Operator, 0.6), ("+", "-", Slip::Operator, 1.5), ("-", "+", Slip::Operator, 1.5),
    ("++", "--", Slip::Operator, 0.8), ("--", "++", Slip::Operator, 0.8),
    ("+=", "-=", Slip::Operator, 0.6), ("-=", "+=", Slip::Operator, 0.8),
    ("and", "or", Slip::Operator, 2.0), ("or", "and", Slip::Operator, 1.5),
    ("&&", "||", Slip::Operator, 2.0), ("||", "&&", Slip::Operator, 1.5),
    ("&", "|", Slip::Operator, 0.5), ("|", "&", Slip::Operator, 0.5),
    ("==", "!=", Slip::Reversed, 0.6), ("!=", "==", Slip::Reversed, 1.0),
    ("===", "!==", Slip::Reversed, 0.6), ("!==", "===", Slip::Reversed, 1.0),
    ("True", "False", Slip::Reversed, 1.0), ("False", "True", Slip::Reversed, 1.0),
    ("true", "false", Slip::Reversed, 1.0), ("false", "true", Slip::Reversed, 1.0),
];

pub fn propose<'a>(edits: &mut Edits<'a>, statement: &'a Statement) {
    let source = edits.source;
    if matches!(statement.kind, StatementKind::Function | StatementKind::Block) {
        return;
    }
    let content = source.content(statement);
    for token in content.clone() {
        swap_token(edits, token);
        swap_assignment_and_comparison(edits, statement, token);
    }
    for expression in source.expressions(&content) {
        for part in expression.parts() {
            shift_by_one(edits, part);
            mend_difference(edits, part);
            swap_variables(edits, part, if source.is_recursive_call(statement) { 2.0 } else { 0.4 });
        }
    }
    if statement.kind == StatementKind::Condition {
        reverse_condition(edits, statement);
    }
}

fn swap_token(edits: &mut Edits, token: usize) {
    let source = edits.source;
    let word = source.word(token);
    // In C++ an `&` after a type makes a reference.
    let follows_type = token > 0 && matches!(source.tokens[token - 1].kind, TokenKind::Type | TokenKind::Keyword);
    if source.tokens[token].kind == TokenKind::Type || word.starts_with('&') && follows_type {
        return;
    }
    for &(_, other, slip, weight) in SWAPS.iter().filter(|swap| swap.0 == word) {
        let starts_loop = word == "1"
            && matches!(source.word(token.saturating_sub(1)), "=" | "(")
            && matches!(source.word(token + 1), ";" | ",");
        edits.replace(&(token..token + 1), other, slip, if starts_loop { 2.0 * weight } else { weight });
    }
    if matches!(word, "<<" | ">>") && source.word(token + 1) == "1" {
        edits.replace(&(token..token + 1), if word == "<<" { ">>" } else { "<<" }, Slip::Operator, 1.5);
    }
}

fn swap_assignment_and_comparison(edits: &mut Edits, statement: &Statement, token: usize) {
    let source = edits.source;
    let is_bare = || source.expression(&source.content(statement)).is_some_and(|whole| source.is_comparison(&whole));
    let is_to_number = || edits.evidence.numbers_at(source.first_line(statement)).contains(&source.word(token - 1));
    let (other, weight) = match (source.word(token), statement.kind) {
        ("==" | "===", StatementKind::Simple) if is_bare() => ("=", 30.0),
        ("=", StatementKind::Condition) => ("==", 30.0),
        ("=", StatementKind::Simple) if token == statement.head.start + 1 && is_to_number() => ("+=", 0.7),
        _ => return,
    };
    edits.replace(&(token..token + 1), other, Slip::Operator, weight);
}

/// Drops a `+ 1` or a `- 1`, or adds one to a bound, an index or an argument.
fn shift_by_one(edits: &mut Edits, expression: &Expression) {
    let source = edits.source;
    let line = source.tokens[expression.tokens.start].line;
    let (shifted, weight): (Vec<&Expression>, f64) = match (&expression.form, source.operation(expression)) {
        (_, Some((left, "+" | "-", right))) if source.quote(&right.tokens) == "1" => {
            return edits.replace(&expression.tokens, source.quote(&left.tokens), Slip::OffByOne, 3.0);
        }
        (_, Some((_, _, right))) if source.is_comparison(expression) => (vec![right], 0.8),
        (ExpressionForm::Call(called, bounds), _) if source.quote(&called.tokens) == "range" => {
            (bounds.iter().collect(), 1.5)
        }
        (ExpressionForm::Call(_, arguments), _) => (arguments.iter().collect(), 0.4),
        (ExpressionForm::Index(_, index), _) => (vec![index], 0.2),
        _ => return,
    };
    let numbers = edits.evidence.numbers_at(line);
    for operand in shifted {
        let text = source.quote(&operand.tokens);
        let is_length = source.call(operand).is_some() && source.word(operand.tokens.start) == "len";
        if text == "0" && weight > 1.0 {
            // A range that runs downwards has to end at -1 to include 0.
            edits.replace(&operand.tokens, "-1", Slip::OffByOne, 4.0);
        } else if numbers.contains(&text) || is_length {
            edits.replace(&operand.tokens, format!("{text} + 1"), Slip::OffByOne, weight);
            edits.replace(&operand.tokens, format!("{text} - 1"), Slip::OffByOne, weight);
        }
    }
}

/// A difference of a row and a column may be negative. That needs `abs` in a comparison, and an offset in an index.
fn mend_difference(edits: &mut Edits, expression: &Expression) {
    let source = edits.source;
    let is_difference = |operand: &&Expression| {
        let operation = source.operation(operand.without_parentheses());
        operation.is_some_and(|(_, operator, right)| operator == "-" && source.quote(&right.tokens) != "1")
    };
    let size = edits.evidence.size_at(source.tokens[expression.tokens.start].line);
    if let Some((left, "==" | "===" | "!=" | "!==", right)) = source.operation(expression) {
        for side in [left, right].into_iter().filter(is_difference) {
            let text = Spelling::fill(source.spelling.absolute, source.quote(&side.without_parentheses().tokens), "");
            edits.replace(&side.tokens, text, Slip::Sign, 6.0);
        }
    } else if let Some(("abs", [difference])) = source.call(expression) {
        let difference = source.quote(&difference.tokens);
        let text = size.map_or(difference.to_owned(), |size| format!("{difference} + {size} - 1"));
        edits.replace(&expression.tokens, text, Slip::DiagonalIndex, 3.0);
    } else if let (ExpressionForm::Index(_, index), Some(size)) = (&expression.form, size)
        && is_difference(&&**index)
    {
        edits.replace(&index.tokens, format!("{} + {size} - 1", source.quote(&index.tokens)), Slip::DiagonalIndex, 1.5);
    }
}

fn swap_variables(edits: &mut Edits, expression: &Expression, weight: f64) {
    let source = edits.source;
    let text = source.quote(&expression.tokens);
    let numbers = edits.evidence.numbers_at(source.tokens[expression.tokens.start].line);
    let mut exchange = |one: &Expression, other: &Expression| {
        let between = &source.text[source.bytes(&one.tokens).end..source.bytes(&other.tokens).start];
        let text = [source.quote(&other.tokens), between, source.quote(&one.tokens)].concat();
        edits.replace(&(one.tokens.start..other.tokens.end), text, Slip::Variable, 1.0);
    };
    let is_number = |operand: &Expression| source.names(&operand.tokens).any(|name| numbers.contains(&name));
    match &expression.form {
        ExpressionForm::Index(row, col) => {
            if let ExpressionForm::Index(_, row) = &row.form {
                exchange(row, col);
            }
        }
        ExpressionForm::Call(_, arguments) => {
            for pair in arguments.windows(2).filter(|pair| pair.iter().all(is_number)) {
                exchange(&pair[0], &pair[1]);
            }
        }
        ExpressionForm::Word if numbers.contains(&text) && !is_being_declared(edits, expression) => {
            for other in numbers.iter().filter(|&&other| other != text) {
                edits.replace(&expression.tokens, *other, Slip::Variable, weight);
            }
        }
        ExpressionForm::Word if edits.evidence.has_held(text, |value| matches!(value, Value::Text(_))) => {
            let is_number_as_text = |value: &Value| matches!(value, Value::Text(_)) && value.number().is_some();
            let is_argument =
                expression.tokens.start > 0 && matches!(source.word(expression.tokens.start - 1), "(" | ",");
            if let Some(pattern) = source.spelling.text_to_number
                && is_argument
                && edits.evidence.has_held(text, is_number_as_text)
            {
                edits.replace(&expression.tokens, Spelling::fill(pattern, text, ""), Slip::TextForNumber, 1.0);
            }
        }
        _ => {}
    }
}

fn is_being_declared(edits: &Edits, name: &Expression) -> bool {
    let before = name.tokens.start.checked_sub(1).map_or("", |token| edits.source.word(token));
    matches!(before, "int" | "long" | "let" | "const" | "var" | "auto" | "for")
}

fn reverse_condition(edits: &mut Edits, statement: &Statement) {
    let source = edits.source;
    let content = source.content(statement);
    let Some(condition) = source.expression(&(content.start + 1..content.end)) else { return };
    let condition = condition.without_parentheses();
    let text = match &condition.form {
        ExpressionForm::Prefixed(operand) => source.quote(&operand.tokens).to_owned(),
        ExpressionForm::Call(..) | ExpressionForm::Index(..) => {
            Spelling::fill(source.spelling.negation, source.quote(&condition.tokens), "")
        }
        _ => return,
    };
    edits.replace(&condition.tokens, text, Slip::Reversed, 1.0);
}
