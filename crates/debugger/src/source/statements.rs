//! Grouping tokens into statements, and statements into blocks.

use super::tokens::after;
use super::{Spelling, Token, TokenKind, Tokens};

/// Blocks that are nested deeper than this are read as plain tokens, so that no text can overflow the stack.
const DEEPEST: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatementKind {
    /// A statement with no body.
    Simple,
    /// An `if`, or Python's `elif`.
    Condition,
    Else,
    Loop,
    /// A function, or a statement that holds one, such as a call with a callback.
    Function,
    /// A class, or any other statement with a body.
    Block,
}

#[derive(Debug, PartialEq)]
pub struct Statement {
    pub kind: StatementKind,
    /// All the statement's tokens, with its body.
    pub tokens: Tokens,
    /// The tokens before its body.
    pub head: Tokens,
    pub parent: Option<usize>,
    pub body: Vec<usize>,
}

pub fn find(tokens: &[Token], spelling: &Spelling) -> Vec<Statement> {
    let mut reader = StatementReader { tokens, spelling, statements: Vec::new(), next: 0, open: Vec::new() };
    while reader.next < tokens.len() {
        reader.statement(tokens.len());
    }
    reader.statements
}

struct StatementReader<'a> {
    tokens: &'a [Token<'a>],
    spelling: &'a Spelling,
    statements: Vec<Statement>,
    /// The index of the next token to read.
    next: usize,
    /// The statements whose bodies are being read, from the outermost.
    open: Vec<usize>,
}

impl StatementReader<'_> {
    fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    fn kind_by_keyword(&self) -> StatementKind {
        match self.word(self.next) {
            _ if self.tokens[self.next].kind != TokenKind::Keyword || self.open.len() > DEEPEST => {
                StatementKind::Simple
            }
            "if" | "elif" => StatementKind::Condition,
            "else" => StatementKind::Else,
            "for" | "while" | "do" => StatementKind::Loop,
            "def" => StatementKind::Function,
            "try" | "catch" | "except" | "finally" | "switch" | "with" => StatementKind::Block,
            "class" if !self.spelling.has_braces => StatementKind::Block,
            _ => StatementKind::Simple,
        }
    }

    /// Reads one statement, which ends before the token `limit` at the latest.
    fn statement(&mut self, limit: usize) {
        let start = self.next;
        if self.spelling.has_braces && self.word(start + 1) == ":" {
            // This is a label, such as `public:`.
            self.next += 2;
            return;
        }
        let (index, parent, kind) = (self.statements.len(), self.open.last().copied(), self.kind_by_keyword());
        self.statements.push(Statement { kind, tokens: start..start, head: start..start, parent, body: Vec::new() });
        if let Some(parent) = parent {
            self.statements[parent].body.push(index);
        }
        self.open.push(index);
        let head_end = match kind {
            _ if !self.spelling.has_braces => self.indented(kind),
            StatementKind::Simple => self.without_keyword(index, limit),
            _ => self.after_keyword(limit),
        };
        self.open.pop();
        self.next = self.next.min(self.tokens.len());
        self.statements[index].head = start..head_end.clamp(start + 1, self.next);
        self.statements[index].tokens = start..self.next;
    }

    /// Reads a statement of Python. Like the two functions below, it returns the end of the statement's head.
    fn indented(&mut self, kind: StatementKind) -> usize {
        let column = self.tokens[self.next].column;
        let last_word = if kind == StatementKind::Simple { ";" } else { ":" };
        loop {
            let is_last = self.word(self.next) == last_word;
            self.next = after(self.tokens, self.next);
            if is_last || self.tokens.get(self.next).is_none_or(|token| token.starts_line) {
                break;
            }
        }
        let head_end = self.next;
        while kind != StatementKind::Simple && self.tokens.get(self.next).is_some_and(|token| token.column > column) {
            self.statement(self.tokens.len());
        }
        head_end
    }

    /// Reads a statement such as `if (…)` or `else`, whose body is a block or one statement.
    fn after_keyword(&mut self, limit: usize) -> usize {
        self.next += 1;
        if self.word(self.next) == "(" {
            self.next = after(self.tokens, self.next);
        }
        let head_end = self.next;
        if self.word(self.next) == "{" {
            self.block();
        } else if self.next < limit {
            self.statement(limit);
        }
        head_end
    }

    /// Reads a simple statement, or one that turns out to have a body: a function or a class.
    fn without_keyword(&mut self, index: usize, limit: usize) -> usize {
        let start = self.next;
        let mut head_end = None;
        // The brackets that are open at the next token all close before this one.
        let mut end_of_brackets = start;
        while self.next < limit {
            let is_outermost = self.next >= end_of_brackets;
            if is_outermost && self.next > start && self.begins_another_statement() {
                break;
            }
            if self.opens_body() {
                let is_function = (start..self.next).any(|token| matches!(self.word(token), "(" | "=>"));
                self.statements[index].kind = if is_function { StatementKind::Function } else { StatementKind::Block };
                head_end.get_or_insert(self.next);
                self.block();
                if is_outermost && self.word(self.next) != ";" {
                    break;
                }
                continue;
            }
            end_of_brackets = end_of_brackets.max(after(self.tokens, self.next));
            self.next += 1;
            if is_outermost && self.word(self.next - 1) == ";" {
                break;
            }
        }
        self.next = self.next.max(start + 1);
        head_end.unwrap_or(self.next)
    }

    fn begins_another_statement(&self) -> bool {
        let (last, next) = (&self.tokens[self.next - 1], &self.tokens[self.next]);
        let is_complete = last.kind != TokenKind::Symbol || matches!(last.text, ")" | "]" | "}" | "++" | "--");
        self.spelling.ends_at_line_end && next.starts_line && is_complete && next.kind != TokenKind::Symbol
    }

    /// Whether the next token is a brace with statements in it, and not with the items of a list or an object.
    fn opens_body(&self) -> bool {
        let Some(closer) = self.tokens[self.next].closer.filter(|_| self.word(self.next) == "{") else { return false };
        let follows_parameters = self.next > 0 && matches!(self.word(self.next - 1), ")" | "=>" | "->");
        let has_statement = (self.next..closer).any(|token| matches!(self.word(token), ";" | "if" | "for" | "return"));
        self.open.len() <= DEEPEST && (follows_parameters || has_statement)
    }

    fn block(&mut self) {
        let closer = self.tokens[self.next].closer.unwrap_or(self.tokens.len());
        self.next += 1;
        while self.next < closer {
            self.statement(closer);
        }
        self.next = self.next.max(closer + 1);
    }
}
