//! Parsing the expressions that all our languages share: arithmetic, comparisons, indices, fields and calls.

use super::{Source, TokenKind, Tokens};

/// Expressions are parsed to this depth, so that no text can overflow the stack.
const DEEPEST: usize = 40;

/// How tightly each kind of operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Loosest,
    Or,
    And,
    Not,
    BitOrInC,
    BitAndInC,
    Comparison,
    BitOr,
    BitAnd,
    Shift,
    Sum,
    Product,
    Prefix,
}

#[derive(Debug)]
pub struct Expression {
    pub tokens: Tokens,
    pub form: ExpressionForm,
}

#[derive(Debug)]
pub enum ExpressionForm {
    /// A name, a number or a string.
    Word,
    /// `owner.field`, whose last token is the field.
    Field(Box<Expression>),
    Index(Box<Expression>, Box<Expression>),
    Call(Box<Expression>, Vec<Expression>),
    /// An operator, which is the first token, and its operand.
    Prefixed(Box<Expression>),
    /// Two operands, with the operator in the tokens between them.
    Binary(Box<Expression>, Box<Expression>),
    Parenthesised(Box<Expression>),
    /// Anything else in brackets, such as a list or a slice, with the expressions that are found in it.
    Other(Vec<Expression>),
}

impl Expression {
    /// This expression, and every one inside it.
    pub fn parts(&self) -> Vec<&Self> {
        let inner: Vec<&Self> = match &self.form {
            ExpressionForm::Word => Vec::new(),
            ExpressionForm::Field(one) | ExpressionForm::Prefixed(one) | ExpressionForm::Parenthesised(one) => {
                vec![one]
            }
            ExpressionForm::Index(one, other) | ExpressionForm::Binary(one, other) => vec![one, other],
            ExpressionForm::Call(called, arguments) => std::iter::once(&**called).chain(arguments).collect(),
            ExpressionForm::Other(items) => items.iter().collect(),
        };
        std::iter::once(self).chain(inner.into_iter().flat_map(Self::parts)).collect()
    }

    pub fn without_parentheses(&self) -> &Self {
        if let ExpressionForm::Parenthesised(inner) = &self.form { inner.without_parentheses() } else { self }
    }
}

impl<'a> Source<'a> {
    /// The one expression that these tokens make up, if they do.
    pub fn expression(&self, tokens: &Tokens) -> Option<Expression> {
        self.parse(tokens.clone(), Binding::Loosest, 0).filter(|expression| expression.tokens == *tokens)
    }

    /// The expressions that are found among these tokens, from left to right.
    pub fn expressions(&self, tokens: &Tokens) -> Vec<Expression> {
        self.parse_all(tokens.clone(), 0)
    }

    /// The operator of a binary expression, with its two operands.
    pub fn operation<'e>(&self, expression: &'e Expression) -> Option<(&'e Expression, &'a str, &'e Expression)> {
        let ExpressionForm::Binary(left, right) = &expression.form else { return None };
        Some((left, self.quote(&(left.tokens.end..right.tokens.start)), right))
    }

    pub fn is_comparison(&self, expression: &Expression) -> bool {
        let binding = |(left, ..): (&Expression, _, _)| self.binding_of(left.tokens.end);
        self.operation(expression).and_then(binding) == Some(Binding::Comparison)
    }

    /// The name of the function or method that an expression calls, and its arguments.
    pub fn call<'e>(&self, expression: &'e Expression) -> Option<(&'a str, &'e [Expression])> {
        let ExpressionForm::Call(called, arguments) = &expression.form else { return None };
        Some((self.word(called.tokens.end - 1), arguments))
    }

    fn parse_all(&self, mut tokens: Tokens, depth: usize) -> Vec<Expression> {
        let mut expressions = Vec::new();
        while !tokens.is_empty() && depth < DEEPEST {
            let found = self.parse(tokens.clone(), Binding::Loosest, depth);
            tokens.start = found.as_ref().map_or(tokens.start + 1, |expression| expression.tokens.end);
            expressions.extend(found);
        }
        expressions
    }

    /// The longest expression at the start of `tokens` whose operators all bind tighter than `floor`.
    fn parse(&self, tokens: Tokens, floor: Binding, mut depth: usize) -> Option<Expression> {
        let mut left = self.parse_operand(tokens.clone(), depth + 1)?;
        while let Some(binding) = self.binding_of(left.tokens.end).filter(|&binding| binding > floor) {
            let operator = left.tokens.end;
            let is_two_words = matches!((self.word(operator), self.word(operator + 1)), ("not", "in") | ("is", "not"));
            depth += 1;
            let Some(right) = self.parse(operator + 1 + usize::from(is_two_words)..tokens.end, binding, depth) else {
                break;
            };
            left = Expression {
                tokens: tokens.start..right.tokens.end,
                form: ExpressionForm::Binary(left.into(), right.into()),
            };
        }
        Some(left)
    }

    fn binding_of(&self, operator: usize) -> Option<Binding> {
        let token = self.tokens.get(operator).filter(|token| token.kind != TokenKind::Type)?;
        Some(match (token.text, self.spelling.has_braces) {
            ("or" | "||", _) => Binding::Or,
            ("and" | "&&", _) => Binding::And,
            ("|" | "^", true) => Binding::BitOrInC,
            ("&", true) => Binding::BitAndInC,
            ("==" | "!=" | "===" | "!==" | "<" | "<=" | ">" | ">=", _) | ("in" | "is" | "not", false) => {
                Binding::Comparison
            }
            ("|" | "^", false) => Binding::BitOr,
            ("&", false) => Binding::BitAnd,
            ("<<" | ">>", _) => Binding::Shift,
            ("+" | "-", _) => Binding::Sum,
            ("*" | "/" | "//" | "%" | "**", _) => Binding::Product,
            _ => return None,
        })
    }

    fn parse_operand(&self, tokens: Tokens, depth: usize) -> Option<Expression> {
        let start = tokens.start;
        let first = self.tokens.get(start).filter(|_| !tokens.is_empty() && depth < DEEPEST)?;
        let mut operand = match (first.text, first.closer) {
            ("not" | "!" | "-" | "~", _) => {
                let floor = if first.text == "not" { Binding::Not } else { Binding::Prefix };
                let inner = self.parse(start + 1..tokens.end, floor, depth)?;
                return Some(Expression {
                    tokens: start..inner.tokens.end,
                    form: ExpressionForm::Prefixed(inner.into()),
                });
            }
            (bracket, Some(closer)) if closer < tokens.end => {
                let form = match self.parse_inside(start, closer, depth) {
                    Ok(inner) if bracket == "(" => ExpressionForm::Parenthesised(inner.into()),
                    Ok(inner) => ExpressionForm::Other(vec![inner]),
                    Err(items) => ExpressionForm::Other(items),
                };
                Expression { tokens: start..closer + 1, form }
            }
            _ if matches!(first.kind, TokenKind::Name | TokenKind::Number | TokenKind::Quoted) => {
                Expression { tokens: start..start + 1, form: ExpressionForm::Word }
            }
            _ => return None,
        };
        for depth in depth..DEEPEST {
            let next = operand.tokens.end;
            let closer = self.tokens.get(next).and_then(|token| token.closer).filter(|&closer| closer < tokens.end);
            let (form, end) = match (self.word(next), closer) {
                ("." | "->" | "::", _) if next + 1 < tokens.end => (ExpressionForm::Field(operand.into()), next + 2),
                ("(", Some(closer)) => {
                    (ExpressionForm::Call(operand.into(), self.parse_all(next + 1..closer, depth)), closer + 1)
                }
                ("[", Some(closer)) => match self.parse_inside(next, closer, depth) {
                    Ok(index) => (ExpressionForm::Index(operand.into(), index.into()), closer + 1),
                    Err(items) => (ExpressionForm::Other(std::iter::once(operand).chain(items).collect()), closer + 1),
                },
                _ => break,
            };
            operand = Expression { tokens: start..end, form };
        }
        Some(operand)
    }

    /// The one expression that fills a pair of brackets, or else all those that are found in it.
    fn parse_inside(&self, opener: usize, closer: usize, depth: usize) -> Result<Expression, Vec<Expression>> {
        let mut items = self.parse_all(opener + 1..closer, depth);
        items.pop_if(|last| last.tokens == (opener + 1..closer)).ok_or(items)
    }
}
