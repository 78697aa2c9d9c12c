//! The conditions that a stretch of a trace tested, each with the values that it compared.
//!
//! A condition's value is worked out from the variables, and then held against what the program did next. If the two
//! differ, we have misread the condition, and it is left out.

use std::collections::HashMap;
use std::ops::Range;

use nqueens_trace::{MomentKind, Trace, Value};

use super::evaluate::{Entry, Evaluator, Use, truth};
use crate::source::{Expression, ExpressionForm, Source, Statement, StatementKind};

/// One operand of `and` or `or` that a condition came to.
pub struct Comparison {
    pub moment: usize,
    pub written: String,
    /// The comparison with a value on each side, as in `-1 == 1`. A bare entry or call has none.
    pub with_values: Option<String>,
    pub holds: bool,
    pub uses: Vec<Use>,
    /// The whole numbers that it names.
    pub numbers: Vec<i64>,
    /// The entries that the next operand would have used, if this one had not ended the condition.
    pub spared: Vec<Use>,
    /// Whether the whole condition led into the body of its `if`, or was returned.
    pub is_acted_on: bool,
}

#[derive(Default)]
pub struct Conditions {
    pub comparisons: Vec<Comparison>,
    /// Every entry of a collection that was used, in conditions or elsewhere.
    pub entries: Vec<Entry>,
    /// Whether some line uses a collection in a way that we cannot follow, so that `entries` may lack some.
    pub is_partial: bool,
}

pub fn within(source: &Source, trace: &Trace, moments: Range<usize>) -> Conditions {
    let mut conditions = Conditions::default();
    let mut aliases: HashMap<String, Entry> = HashMap::new();
    for moment in moments.filter(|&moment| trace.moments[moment].kind == MomentKind::Line) {
        // The variables are known only as of the start of a line, so only its first statement can be followed.
        let mut statements = source.statements_on(trace.moments[moment].line);
        let Some(first) = statements.next() else { continue };
        let mut evaluator = Evaluator { source, trace, moment, aliases: &aliases, uses: Vec::new() };
        let mut alias = None;
        let is_followed = if let Some(condition) = condition_of(source, first) {
            let comparisons = follow(&mut evaluator, first, &condition);
            let is_followed = comparisons.is_some();
            for comparison in comparisons.into_iter().flatten() {
                conditions.entries.extend(comparison.uses.iter().map(|used| used.entry.clone()));
                conditions.comparisons.push(comparison);
            }
            is_followed || calls_own_function(source, first)
        } else if let Some((target, value)) =
            source.assignment(first).filter(|(target, _)| source.word(target.end - 1) != "]")
        {
            let expression = source.expression(&value);
            let value = expression.as_ref().and_then(|expression| evaluator.value(expression));
            let last_use = evaluator.uses.pop_if(|used| {
                used.value.items().is_some() || matches!(&used.value, Value::Text(row) if row.len() > 1)
            });
            alias = Some((source.word(target.end - 1), last_use.map(|used| used.entry)));
            conditions.entries.extend(evaluator.uses.drain(..).map(|used| used.entry));
            value.is_some()
        } else {
            false
        };
        let unfollowed = statements.chain((!is_followed).then_some(first));
        conditions.is_partial |=
            unfollowed.into_iter().any(|statement| may_read_entries(source, trace, moment, statement));
        match alias {
            Some((name, Some(entry))) => _ = aliases.insert(name.to_owned(), entry),
            Some((name, None)) => _ = aliases.remove(name),
            None => {}
        }
    }
    conditions
}

/// What an `if` or a `while` tests, or what a `return` works out.
fn condition_of(source: &Source, statement: &Statement) -> Option<Expression> {
    let content = source.content(statement);
    let is_tested = matches!(source.word(content.start), "if" | "elif" | "while" | "return");
    let expression = source.expression(&(content.start + 1..content.end)).filter(|_| is_tested)?;
    let is_constant = statement.kind == StatementKind::Simple && matches!(expression.form, ExpressionForm::Word);
    (!is_constant).then_some(expression)
}

fn calls_own_function(source: &Source, statement: &Statement) -> bool {
    let functions = source.statements.iter().filter(|statement| statement.kind == StatementKind::Function);
    let is_only_call = !source.words(&statement.head).any(|word| word == "[");
    is_only_call && functions.filter_map(|function| source.name_of(function)).any(|name| source.calls(statement, name))
}

fn may_read_entries(source: &Source, trace: &Trace, moment: usize, statement: &Statement) -> bool {
    let is_collection = |name: &str| {
        let is_it =
            |(known, value): (&str, &str)| known.rsplit('.').next() == Some(name) && value.starts_with(['[', '{']);
        trace.variables_at(moment).any(is_it)
    };
    let is_length = |token: usize| {
        source.word(token.saturating_sub(2)) == "len" || matches!(source.word(token + 2), "length" | "size")
    };
    let is_written = source.assignment(statement).is_some_and(|(target, _)| source.word(target.end - 1) == "]");
    !is_written && statement.head.clone().any(|token| is_collection(source.word(token)) && !is_length(token))
}

fn follow(evaluator: &mut Evaluator, statement: &Statement, condition: &Expression) -> Option<Vec<Comparison>> {
    let mut comparisons = Vec::new();
    let holds = follow_operands(evaluator, condition, &mut comparisons)?;
    if what_happened(evaluator, statement).is_some_and(|happened| happened != holds) {
        return None;
    }
    for comparison in &mut comparisons {
        comparison.is_acted_on = holds || statement.kind == StatementKind::Simple;
    }
    Some(comparisons)
}

/// Whether the program entered the statement's body, or returned true, if the trace shows that.
fn what_happened(evaluator: &Evaluator, statement: &Statement) -> Option<bool> {
    let Evaluator { source, trace, moment, .. } = *evaluator;
    let head_lines = source.first_line(statement)..=source.tokens[statement.head.end - 1].line;
    let is_past_head = |&later: &usize| {
        let at = trace.moments[later];
        at.call == trace.moments[moment].call && (at.kind != MomentKind::Line || !head_lines.contains(&at.line))
    };
    let next = (moment + 1..trace.moments.len()).find(is_past_head)?;
    if statement.kind == StatementKind::Simple {
        return truth(&Value::parse(trace.value_at(trace.variable("return")?, next)?));
    }
    let body_line = source.first_line(source.body(statement).next()?);
    (!head_lines.contains(&body_line)).then(|| trace.moments[next].line == body_line)
}

fn follow_operands(
    evaluator: &mut Evaluator,
    condition: &Expression,
    comparisons: &mut Vec<Comparison>,
) -> Option<bool> {
    let (source, condition) = (evaluator.source, condition.without_parentheses());
    if let ExpressionForm::Prefixed(operand) = &condition.form
        && matches!(source.word(condition.tokens.start), "not" | "!")
    {
        return follow_operands(evaluator, operand, comparisons).map(|holds| !holds);
    }
    if let Some((left, operator @ ("and" | "&&" | "or" | "||"), right)) = source.operation(condition) {
        let holds = follow_operands(evaluator, left, comparisons)?;
        if holds == matches!(operator, "and" | "&&") {
            return follow_operands(evaluator, right, comparisons);
        }
        evaluator.value(right);
        comparisons.last_mut()?.spared.append(&mut evaluator.uses);
        return Some(holds);
    }

    let holds = truth(&evaluator.value(condition)?)?;
    let uses = std::mem::take(&mut evaluator.uses);
    let mut shown = |operand: &Expression| Some(evaluator.value(operand)?.show(source.language));
    let with_values = match source.operation(condition) {
        Some((left, operator, right)) if !operator.ends_with("in") && !source.is_comparison(left) => {
            Some(format!("{} {operator} {}", shown(left)?, shown(right)?))
        }
        _ => None,
    };
    let is_name =
        |part: &&Expression| matches!(part.form, ExpressionForm::Word) && source.names(&part.tokens).next().is_some();
    let numbers =
        condition.parts().into_iter().filter(is_name).filter_map(|name| evaluator.value(name)?.number()).collect();
    evaluator.uses.clear();
    let (moment, written) =
        (evaluator.moment, source.quote(&condition.tokens).split_whitespace().collect::<Vec<_>>().join(" "));
    comparisons.push(Comparison {
        moment,
        written,
        with_values,
        holds,
        uses,
        numbers,
        spared: Vec::new(),
        is_acted_on: false,
    });
    Some(holds)
}
