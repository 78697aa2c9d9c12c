//! Edits of how a variable is made, stored and kept: its length, its first value, and whether it is shared or copied.

use nqueens_trace::Value;

use super::{Edits, Slip};
use crate::FaultCause;
use crate::naming::names_size;
use crate::source::{Expression, ExpressionForm, Spelling, Statement, StatementKind, TokenKind, Tokens};

pub fn propose<'a>(edits: &mut Edits<'a>, statement: &'a Statement) {
    let source = edits.source;
    if statement.kind == StatementKind::Loop {
        declare_counter(edits, statement);
    }
    if statement.kind != StatementKind::Simple {
        return;
    }
    for expression in source.expressions(&source.content(statement)) {
        for part in expression.parts() {
            copy_what_is_stored(edits, part);
            make_rows_apart(edits, part);
        }
    }
    if let Some((targets, value)) = source.assignment(statement) {
        make_variables_apart(edits, statement, &targets, &value);
        convert_to_number(edits, &targets, &value);
    }
    lengthen(edits, statement);
    if source.function_around(statement).is_none() {
        reset_at_entry(edits, statement);
    } else if source.spelling.is_like_c {
        give_first_value(edits, statement);
    }
}

fn is_collection(value: &Value) -> bool {
    value.items().is_some() || value.entries().is_some()
}

fn copy_what_is_stored(edits: &mut Edits, expression: &Expression) {
    let source = edits.source;
    let Some((method, [stored])) = source.call(expression) else { return };
    if !source.spelling.undoings.iter().any(|&(adder, _)| adder == method) {
        return;
    }
    let is_variable = |part: &&Expression| {
        matches!(part.form, ExpressionForm::Word | ExpressionForm::Field(_))
            && edits.evidence.has_held(source.word(part.tokens.end - 1), is_collection)
    };
    let Some(variable) = stored.parts().into_iter().find(is_variable) else { return };
    let weight = if variable.tokens == stored.tokens { 20.0 } else { 1.0 };
    for pattern in source.spelling.copies {
        edits.replace(
            &stored.tokens,
            Spelling::fill(pattern, source.quote(&variable.tokens), ""),
            Slip::NoCopy,
            weight,
        );
    }
}

/// Mends `[row] * n` and `Array(n).fill(row)`, which hold one row n times.
fn make_rows_apart(edits: &mut Edits, expression: &Expression) {
    let source = edits.source;
    let Some(pattern) = source.spelling.fresh_rows else { return };
    let inside = |brackets: &Tokens| brackets.start + 1..brackets.end - 1;
    let (row, count) = match (&expression.form, source.operation(expression)) {
        (_, Some((list, "*", count))) if source.word(list.tokens.start) == "[" => (inside(&list.tokens), &count.tokens),
        (ExpressionForm::Call(method, _), _) if source.word(method.tokens.end - 1) == "fill" => {
            let ExpressionForm::Field(array) = &method.form else { return };
            let Some((_, [count])) = source.call(array) else { return };
            (inside(&(method.tokens.end..expression.tokens.end)), &count.tokens)
        }
        _ => return,
    };
    if !row.is_empty() && source.words(&row).any(|word| matches!(word, "[" | "(")) {
        let start = expression.tokens.start;
        let start = if start > 0 && source.word(start - 1) == "new" { start - 1 } else { start };
        let text = Spelling::fill(pattern, source.quote(&row), source.quote(count));
        edits.replace(&(start..expression.tokens.end), text, Slip::SharedObject, 40.0);
    }
}

/// Mends `a = b = [False] * n`, which makes one list.
fn make_variables_apart(edits: &mut Edits, statement: &Statement, targets: &Tokens, value: &Tokens) {
    let source = edits.source;
    let targets: Vec<&str> = source.quote(targets).split('=').map(str::trim).collect();
    if targets.len() > 1 && source.words(value).any(|word| matches!(word, "[" | "(" | "{")) {
        let assign = |target: &&str| source.spelling.statement(&format!("{target} = {}", source.quote(value)));
        let lines: Vec<String> = targets.iter().map(assign).collect();
        let text = lines.join(&format!("\n{}", edits.indent_of(statement)));
        edits.replace(&statement.tokens, text, Slip::SharedObject, 20.0);
    }
}

fn convert_to_number(edits: &mut Edits, target: &Tokens, value: &Tokens) {
    let source = edits.source;
    let is_number_as_text = |value: &Value| matches!(value, Value::Text(_)) && value.number().is_some();
    if let Some(pattern) = source.spelling.text_to_number
        && edits.evidence.has_held(source.word(target.end - 1), is_number_as_text)
    {
        edits.replace(value, Spelling::fill(pattern, source.quote(value), ""), Slip::TextForNumber, 20.0);
    }
}

/// Makes an array longer: long enough for the diagonals, or for rows that are counted from 1.
fn lengthen(edits: &mut Edits, statement: &Statement) {
    let source = edits.source;
    let content = source.content(statement);
    let is_declaration = is_declaration(edits, statement);
    let lengths = source.assignment(statement).filter(|_| !is_declaration).map_or(content.clone(), |(_, value)| value);
    if !is_declaration && lengths == content {
        return;
    }
    for token in lengths.filter(|&token| token > 0) {
        let (word, before) = (source.word(token), source.word(token - 1));
        if names_size(word) && matches!(before, "[" | "(" | "*") {
            for longer in [format!("2 * {word}"), format!("{word} + 1")] {
                let text = if before == "*" { format!("({longer})") } else { longer };
                edits.replace(&(token..token + 1), text, Slip::TooShort, 0.6);
            }
        } else if let (Ok(length @ 4..1000), "[") = (word.parse::<u32>(), before) {
            edits.replace(&(token..token + 1), (4 * length).to_string(), Slip::TooShort, 0.6);
        }
    }
}

/// Whether a statement begins with a type and then a name, as `bool held[20]` does.
fn is_declaration(edits: &Edits, statement: &Statement) -> bool {
    !declared_names(edits, statement).is_empty()
}

/// The tokens of the names that a declaration with a type introduces.
fn declared_names(edits: &Edits, statement: &Statement) -> Vec<usize> {
    let source = edits.source;
    let content = source.content(statement);
    let is_name = move |token: usize| source.tokens[token].kind == TokenKind::Name;
    let is_part_of_type = move |token: usize| {
        let is_word = matches!(source.tokens[token].kind, TokenKind::Name | TokenKind::Keyword | TokenKind::Type);
        (is_word || matches!(source.word(token), "::" | "[" | "]"))
            && !matches!(source.word(token), "return" | "using" | "import" | "package" | "throw" | "typedef")
    };
    let ends_name = move |token: usize| match source.word(token) {
        "[" => source.word(token + 1) != "]",
        word => matches!(word, "=" | "," | ";" | "("),
    };
    let mut of_type = content.clone().take_while(move |&token| is_part_of_type(token));
    let first = of_type.find(|&token| is_name(token) && ends_name(token + 1));
    let first = first.filter(|&token| token > content.start && source.spelling.has_braces);
    let others = source.outermost(&content).filter(move |&token| token > 0 && source.word(token - 1) == ",");
    first.into_iter().chain(others.filter(move |&token| first.is_some() && is_name(token))).collect()
}

fn give_first_value(edits: &mut Edits, statement: &Statement) {
    let source = edits.source;
    for name in declared_names(edits, statement) {
        let mut end = name + 1;
        while let ("[", Some(closer)) = (source.word(end), source.tokens.get(end).and_then(|token| token.closer)) {
            end = closer + 1;
        }
        if matches!(source.word(end), "," | ";") && source.tokens[name - 1].kind != TokenKind::Type {
            let zero = if end > name + 1 { "{0}" } else { "0" };
            let weight = if end > name + 1 { 10.0 } else { 1.0 };
            edits.replace(&(name..end), format!("{} = {zero}", source.quote(&(name..end))), Slip::NoFirstValue, weight);
        }
    }
}

/// A variable outside all functions keeps its value from one call to the next, so the first function has to prepare it.
fn reset_at_entry(edits: &mut Edits, statement: &Statement) {
    let source = edits.source;
    let entry = edits.evidence.line_of_entry().and_then(|line| source.statements_on(line).next());
    let Some((entry, first)) = entry.and_then(|entry| Some((entry, source.body(entry).next()?))) else { return };
    let assignment = source.assignment(statement);
    let name =
        declared_names(edits, statement).first().copied().or(assignment.as_ref().map(|(target, _)| target.start));
    let Some(name) = name else { return };
    let value = assignment.map_or("0", |(_, value)| source.quote(&value));

    let mut resets = Vec::new();
    if source.spelling.is_like_c && name > 0 && source.tokens[name - 1].kind == TokenKind::Type {
        resets.push((format!("{}.clear()", source.word(name)), Slip::NoReset));
        let size = source.names(&entry.head).last().unwrap_or_default();
        resets.push((format!("{}.resize({size})", source.word(name)), Slip::TooShort));
    } else if source.word(name + 1) != "[" {
        let fill = |pattern: &&str| (Spelling::fill(pattern, source.word(name), value), Slip::NoReset);
        resets.extend(source.spelling.resets.iter().map(fill));
    }
    let weight = if matches!(edits.evidence.cause(), Some(FaultCause::KeptState { .. })) { 10.0 } else { 0.5 };
    for (text, slip) in resets {
        let line = format!("{}{}", edits.indent_of(first), source.spelling.statement(&text));
        edits.add_line_after(first.tokens.start - 1, line, slip, weight);
    }
}

/// In `for (i = 0; …)` the counter may be global, and then every call of a recursion shares it.
fn declare_counter(edits: &mut Edits, statement: &Statement) {
    let (source, counter) = (edits.source, statement.head.start + 2);
    if let Some(keyword) = source.spelling.declaration
        && source.word(counter + 1) == "="
    {
        edits.replace(&(counter..counter + 1), format!("{keyword} {}", source.word(counter)), Slip::SharedCounter, 3.0);
    }
}
