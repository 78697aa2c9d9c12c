//! A program's text, read just far enough to quote it and to edit it: tokens, statements and expressions.
//!
//! The reading is the same for every language, and `spelling.rs` holds all that differs. It may misread an unusual
//! program, so nothing rests on it alone. An edit is proved by running it, and a condition is checked against the trace.

mod expression;
mod spelling;
mod statements;
mod tidy;
mod tokens;

use std::ops::Range;

pub use expression::{Expression, ExpressionForm};
use nqueens_trace::ProgrammingLanguage;
pub use spelling::Spelling;
pub use statements::{Statement, StatementKind};
pub use tidy::tidied;
pub use tokens::{Token, TokenKind};

/// A run of tokens, by their indices.
pub type Tokens = Range<usize>;

pub struct Source<'a> {
    pub text: &'a str,
    pub language: &'static ProgrammingLanguage,
    pub spelling: &'static Spelling,
    pub tokens: Vec<Token<'a>>,
    /// Every statement, each before those in its body.
    pub statements: Vec<Statement>,
}

impl<'a> Source<'a> {
    pub fn read(text: &'a str, language: &'static ProgrammingLanguage) -> Self {
        let spelling = Spelling::of(language.runtime);
        let tokens = tokens::split(text, spelling);
        let statements = statements::find(&tokens, spelling);
        Self { text, language, spelling, tokens, statements }
    }

    /// The text of one token, or an empty string past the end.
    pub fn word(&self, token: usize) -> &'a str {
        self.tokens.get(token).map_or("", |token| token.text)
    }

    pub fn words(&self, tokens: &Tokens) -> impl Iterator<Item = &'a str> {
        self.tokens[tokens.clone()].iter().map(|token| token.text)
    }

    /// The names among some tokens, without keywords.
    pub fn names(&self, tokens: &Tokens) -> impl Iterator<Item = &'a str> {
        self.tokens[tokens.clone()].iter().filter(|token| token.kind == TokenKind::Name).map(|token| token.text)
    }

    /// The bytes of the text that some tokens cover. There must be at least one.
    pub fn bytes(&self, tokens: &Tokens) -> Range<usize> {
        self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end()
    }

    pub fn quote(&self, tokens: &Tokens) -> &'a str {
        &self.text[self.bytes(tokens)]
    }

    pub fn first_line(&self, statement: &Statement) -> u32 {
        self.tokens[statement.tokens.start].line
    }

    pub fn last_line(&self, statement: &Statement) -> u32 {
        self.tokens[statement.tokens.end - 1].line
    }

    pub fn statements_on(&self, line: u32) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(move |statement| self.first_line(statement) == line)
    }

    pub fn body<'s>(&'s self, statement: &'s Statement) -> impl DoubleEndedIterator<Item = &'s Statement> {
        statement.body.iter().map(|&index| &self.statements[index])
    }

    /// The statements around this one, from the innermost.
    pub fn enclosing<'s>(&'s self, statement: &'s Statement) -> impl Iterator<Item = &'s Statement> {
        let parent = |statement: &Statement| statement.parent.map(|index| &self.statements[index]);
        std::iter::successors(parent(statement), move |&statement| parent(statement))
    }

    pub fn function_around<'s>(&'s self, statement: &'s Statement) -> Option<&'s Statement> {
        self.enclosing(statement).find(|outer| outer.kind == StatementKind::Function)
    }

    /// The innermost loop around a statement, within its function.
    pub fn loop_around<'s>(&'s self, statement: &'s Statement) -> Option<&'s Statement> {
        let mut within_function = self.enclosing(statement).take_while(|outer| outer.kind != StatementKind::Function);
        within_function.find(|outer| outer.kind == StatementKind::Loop)
    }

    /// The last name before a function's parameters, or before the `=` that it is assigned with.
    pub fn name_of(&self, function: &Statement) -> Option<&'a str> {
        let end = function.head.clone().find(|&token| matches!(self.word(token), "(" | "="))?;
        self.names(&(function.head.start..end)).last()
    }

    /// Whether a statement, apart from its body, calls a function of this name.
    pub fn calls(&self, statement: &Statement, function: &str) -> bool {
        let is_call = |token: usize| self.word(token) == function && self.word(token + 1) == "(";
        statement.kind != StatementKind::Function && statement.head.clone().any(is_call)
    }

    pub fn is_recursive_call(&self, statement: &Statement) -> bool {
        let function = self.function_around(statement).and_then(|function| self.name_of(function));
        function.is_some_and(|name| self.calls(statement, name))
    }

    /// A statement's own tokens, without the `;` or `:` that ends them.
    pub fn content(&self, statement: &Statement) -> Tokens {
        let Range { start, end } = statement.head;
        start..if end > start + 1 && matches!(self.word(end - 1), ";" | ":") { end - 1 } else { end }
    }

    /// The tokens of this text that lie outside all brackets.
    pub fn outermost(&self, tokens: &Tokens) -> impl Iterator<Item = usize> {
        let end = tokens.end;
        let next = |&token: &usize| Some(tokens::after(&self.tokens, token));
        std::iter::successors(Some(tokens.start), move |token| next(token).filter(|&next| next < end))
    }

    /// The two sides of an assignment. In `a = b = 0` the left side is `a = b`.
    pub fn assignment(&self, statement: &Statement) -> Option<(Tokens, Tokens)> {
        let content = self.content(statement);
        let equals = self.outermost(&content).filter(|&token| self.word(token) == "=").last()?;
        let has_both_sides = content.start < equals && equals + 1 < content.end;
        (statement.kind == StatementKind::Simple && has_both_sides)
            .then_some((content.start..equals, equals + 1..content.end))
    }
}

#[cfg(test)]
mod tests {
    use nqueens_trace::Runtime;

    use super::*;

    /// Each statement's own text, after a dot for each statement around it.
    fn shape(runtime: Runtime, text: &str) -> Vec<String> {
        let source = Source::read(text, runtime.language().unwrap());
        let line =
            |statement| ".".repeat(source.enclosing(statement).count()) + source.quote(&source.content(statement));
        source.statements.iter().map(line).collect()
    }

    #[test]
    fn indentation_and_braces_give_the_same_tree() {
        let python = "def f(a):  # if x:\n    for c in [1,\n  2]:\n        if a: g(); h()\n    return ':'\n";
        assert_eq!(
            shape(Runtime::Python, python),
            ["def f(a)", ".for c in [1,\n  2]", "..if a", "...g()", "...h()", ".return ':'"]
        );
        let cpp =
            "#include <x>\nint f(int a) { /* } */\n  for (int c : {1, 2})\n    if (a) { g(); h(); }\n  return '}';\n}";
        assert_eq!(
            shape(Runtime::Cpp, cpp),
            ["int f(int a)", ".for (int c : {1, 2})", "..if (a)", "...g()", "...h()", ".return '}'"]
        );
    }

    #[test]
    fn javascript_needs_no_semicolons_and_has_statements_in_its_callbacks() {
        let text = "let a = b\n  + 1\nrl.on('line', (n) => {\n  a++\n  go(n)\n})\nend()";
        assert_eq!(
            shape(Runtime::JavaScript, text),
            ["let a = b\n  + 1", "rl.on('line', (n) =>", ".a++", ".go(n)", "end()"]
        );
    }
}
