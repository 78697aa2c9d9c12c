//! Working out the value of an expression from the variables of a trace. Nothing of the program is run, so only the
//! plainest expressions have a value here: arithmetic, comparisons, entries of collections and their lengths.

use std::collections::HashMap;

use nqueens_trace::{Trace, Value};

use crate::source::{Expression, ExpressionForm, Source, TokenKind};

/// An entry of a collection, such as `board[2][0]`, or a member of a set.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The name and the value of the whole variable. Its caller may know it by another name.
    pub name: String,
    pub collection: Value,
    pub keys: Vec<Value>,
    /// Whether the last key was looked for among the members, and not used as an index.
    pub is_member: bool,
}

/// A use of an entry: the expression as it is written, the same with its keys worked out, and its value.
pub struct Use {
    pub entry: Entry,
    pub written: String,
    pub resolved: String,
    pub value: Value,
}

pub struct Evaluator<'a> {
    pub source: &'a Source<'a>,
    pub trace: &'a Trace,
    pub moment: usize,
    /// The variables that stand for a part of a collection, as `above` does after `above = board[row - 1]`.
    pub aliases: &'a HashMap<String, Entry>,
    /// The entries that have been used so far, in order.
    pub uses: Vec<Use>,
}

impl Entry {
    /// What this entry would hold in another state of its collection.
    pub fn value_in(&self, collection: &Value) -> Option<Value> {
        let (last, path) = self.keys.split_last()?;
        let inner = path.iter().try_fold(collection.clone(), |inner, key| item(&inner, key))?;
        if self.is_member { holds(&inner, last).map(Value::Truth) } else { item(&inner, last) }
    }
}

fn item(collection: &Value, key: &Value) -> Option<Value> {
    let index = || usize::try_from(key.number()?).ok();
    match collection {
        Value::Text(text) => text.chars().nth(index()?).map(|letter| Value::Text(letter.into())),
        Value::List(items) | Value::Tuple(items) => items.get(index()?).cloned(),
        _ => collection.entries()?.iter().find(|(known, _)| known == key).map(|(_, value)| value.clone()),
    }
}

fn holds(collection: &Value, member: &Value) -> Option<bool> {
    let in_keys = || Some(collection.entries()?.iter().any(|(key, _)| key == member));
    collection.items().map(|items| items.contains(member)).or_else(in_keys)
}

fn length(collection: &Value) -> Option<i64> {
    let length = if let Value::Text(text) = collection { text.chars().count() } else { collection.items()?.len() };
    Some(length as i64)
}

pub fn truth(value: &Value) -> Option<bool> {
    match value {
        Value::Truth(truth) => Some(*truth),
        Value::Number(number) => Some(*number != 0),
        Value::Nothing => Some(false),
        Value::Other(shown) if shown == "undefined" => Some(false),
        _ => None,
    }
}

fn whole(value: &Value) -> Option<i64> {
    match value {
        Value::Number(number) => Some(*number),
        Value::Truth(truth) => Some(i64::from(*truth)),
        _ => None,
    }
}

impl Evaluator<'_> {
    pub fn value(&mut self, expression: &Expression) -> Option<Value> {
        let source = self.source;
        match &expression.form {
            ExpressionForm::Word => self.literal(expression).or_else(|| self.variable(expression)),
            ExpressionForm::Parenthesised(inner) => self.value(inner),
            ExpressionForm::Field(owner) if source.word(expression.tokens.end - 1) == "length" => {
                length(&self.whole_collection(owner)?).map(Value::Number)
            }
            ExpressionForm::Field(_) => self.variable(expression),
            ExpressionForm::Index(collection, key) => self.use_entry(expression, collection, key, false),
            ExpressionForm::Call(called, _) => self.call(expression, called),
            ExpressionForm::Prefixed(operand) => {
                let operand = self.value(operand)?;
                match source.word(expression.tokens.start) {
                    "-" => whole(&operand)?.checked_neg().map(Value::Number),
                    "~" => Some(Value::Number(!whole(&operand)?)),
                    _ => Some(Value::Truth(!truth(&operand)?)),
                }
            }
            ExpressionForm::Binary(..) => self.binary(expression),
            ExpressionForm::Other(_) => None,
        }
    }

    /// The entry that an expression such as `board[r]` names, or a whole variable as an entry with no keys.
    pub fn entry(&mut self, expression: &Expression) -> Option<Entry> {
        if let ExpressionForm::Index(collection, key) = &expression.form {
            return self.entry_within(collection, key, false);
        }
        let alias = self.aliases.get(self.source.quote(&expression.tokens)).cloned();
        let name = self.source.quote(&expression.tokens).to_owned();
        alias.or_else(|| {
            Some(Entry { name, collection: self.variable(expression)?, keys: Vec::new(), is_member: false })
        })
    }

    fn entry_within(&mut self, collection: &Expression, key: &Expression, is_member: bool) -> Option<Entry> {
        let mut entry = self.entry(collection)?;
        let key = match self.value(key)? {
            Value::Number(index @ ..0) if !is_member && !self.source.spelling.has_braces => {
                let inner = entry.value_in(&entry.collection).unwrap_or(entry.collection.clone());
                Value::Number(length(&inner).map_or(index, |length| length + index))
            }
            key => key,
        };
        entry.keys.push(key);
        Some(Entry { is_member, ..entry })
    }

    fn whole_collection(&mut self, expression: &Expression) -> Option<Value> {
        let entry = self.entry(expression)?;
        if entry.keys.is_empty() { Some(entry.collection) } else { entry.value_in(&entry.collection) }
    }

    fn use_entry(
        &mut self,
        whole: &Expression,
        collection: &Expression,
        key: &Expression,
        is_member: bool,
    ) -> Option<Value> {
        let entry = self.entry_within(collection, key, is_member)?;
        // JavaScript gives `undefined` past the end of an array. The other languages would have stopped there.
        let is_forgiving = self.source.language.non_numbers.contains(&"undefined");
        let value = entry.value_in(&entry.collection).or(is_forgiving.then(|| Value::Other("undefined".into())))?;
        let resolved = self.with_keys_worked_out(whole, collection, key)?;
        self.uses.push(Use { entry, written: self.source.quote(&whole.tokens).into(), resolved, value: value.clone() });
        Some(value)
    }

    /// Writes `rise[r - c]` as `rise[1]`.
    fn with_keys_worked_out(&self, whole: &Expression, collection: &Expression, key: &Expression) -> Option<String> {
        let source = self.source;
        let mut keys = vec![key];
        let mut outer = collection;
        while let ExpressionForm::Index(collection, key) = &outer.form {
            keys.push(key);
            outer = collection;
        }
        let start = source.bytes(&whole.tokens).start;
        let mut text = source.quote(&whole.tokens).to_owned();
        keys.sort_by_key(|key| std::cmp::Reverse(key.tokens.start));
        for key in keys {
            let value = Evaluator { uses: Vec::new(), ..*self }.value(key)?;
            let bytes = source.bytes(&key.tokens);
            text.replace_range(bytes.start - start..bytes.end - start, &value.show(source.language));
        }
        Some(text)
    }

    fn literal(&self, expression: &Expression) -> Option<Value> {
        let (language, token) = (self.source.language, &self.source.tokens[expression.tokens.start]);
        match token.kind {
            TokenKind::Number => token.text.parse().ok().map(Value::Number),
            TokenKind::Quoted if !token.text.contains('\\') => {
                Some(Value::Text(token.text.trim_matches(['"', '\'']).into()))
            }
            _ if token.text == language.yes => Some(Value::Truth(true)),
            _ if token.text == language.no => Some(Value::Truth(false)),
            _ => (token.text == language.nothing).then_some(Value::Nothing),
        }
    }

    fn variable(&self, expression: &Expression) -> Option<Value> {
        let name: String = self.source.words(&expression.tokens).collect::<String>().replace("->", ".");
        let names = [name.clone(), format!("this.{name}"), name.trim_start_matches("this.").to_owned()];
        let value_of = |name: &String| self.trace.value_at(self.trace.variable(name)?, self.moment);
        names.iter().find_map(value_of).map(Value::parse)
    }

    fn call(&mut self, whole_call: &Expression, called: &Expression) -> Option<Value> {
        let owner = if let ExpressionForm::Field(owner) = &called.form { Some(&**owner) } else { None };
        match (self.source.call(whole_call)?, owner) {
            (("abs", [number]), _) => whole(&self.value(number)?)?.checked_abs().map(Value::Number),
            (("len", [collection]), None) => length(&self.whole_collection(collection)?).map(Value::Number),
            (("size" | "length", []), Some(owner)) => length(&self.whole_collection(owner)?).map(Value::Number),
            (("get" | "at" | "charAt", [key]), Some(owner)) => self.use_entry(whole_call, owner, key, false),
            (("has" | "contains" | "includes" | "count", [key]), Some(owner)) => {
                self.use_entry(whole_call, owner, key, true)
            }
            _ => None,
        }
    }

    fn binary(&mut self, expression: &Expression) -> Option<Value> {
        let source = self.source;
        let (left, operator, right) = source.operation(expression)?;
        match operator {
            "and" | "&&" => {
                return if truth(&self.value(left)?)? { self.value(right) } else { Some(Value::Truth(false)) };
            }
            "or" | "||" => {
                return if truth(&self.value(left)?)? { Some(Value::Truth(true)) } else { self.value(right) };
            }
            "in" | "not in" => {
                let is_member = truth(&self.use_entry(expression, right, left, true)?)?;
                let value = Value::Truth(is_member == (operator == "in"));
                self.uses.last_mut()?.value = value.clone();
                return Some(value);
            }
            _ => {}
        }
        // In Python, `0 <= j < n` compares `j` twice.
        let is_chain = !source.spelling.has_braces && source.is_comparison(expression) && source.is_comparison(left);
        let left = match source.operation(left).filter(|_| is_chain) {
            Some(_) if !truth(&self.value(left)?)? => return Some(Value::Truth(false)),
            Some((_, _, middle)) => middle,
            None => left,
        };
        let (left, right) = (self.value(left)?, self.value(right)?);
        if let Some((left, right)) = whole(&left).zip(whole(&right)) {
            return on_numbers(left, operator, right);
        }
        let is_plain = |value: &Value| value.items().is_none() && value.entries().is_none();
        let is_equal = (is_plain(&left) && is_plain(&right)).then_some(left == right)?;
        match operator {
            "==" | "===" | "is" => Some(Value::Truth(is_equal)),
            "!=" | "!==" | "is not" => Some(Value::Truth(!is_equal)),
            _ => None,
        }
    }
}

/// Division is left out, because the languages round it differently.
fn on_numbers(left: i64, operator: &str, right: i64) -> Option<Value> {
    let shift = u32::try_from(right).ok().filter(|&bits| bits < 31);
    Some(match operator {
        "==" | "===" | "is" => Value::Truth(left == right),
        "!=" | "!==" | "is not" => Value::Truth(left != right),
        "<" => Value::Truth(left < right),
        "<=" => Value::Truth(left <= right),
        ">" => Value::Truth(left > right),
        ">=" => Value::Truth(left >= right),
        "+" => Value::Number(left.checked_add(right)?),
        "-" => Value::Number(left.checked_sub(right)?),
        "*" => Value::Number(left.checked_mul(right)?),
        "&" => Value::Number(left & right),
        "|" => Value::Number(left | right),
        "^" => Value::Number(left ^ right),
        "<<" => Value::Number(left.checked_mul(1 << shift?)?),
        ">>" => Value::Number(left >> shift?),
        _ => return None,
    })
}
