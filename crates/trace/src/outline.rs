//! What a runtime can tell about a program without running it. The debugger never parses source text itself.

use serde::Deserialize;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Outline {
    /// The functions at the top of the program, and the methods of its classes.
    pub functions: Vec<Function>,
    /// Every whole number that is written in the source, in order.
    pub literals: Vec<Literal>,
    /// The length of each list or tuple that is written out with at least four items.
    pub list_lengths: Vec<usize>,
    /// The lines on which an `if` statement, or an `else if`, begins.
    pub tests: Vec<u32>,
    /// The lines that have a `return` or a `break`.
    pub exits: Vec<u32>,
    /// The lines on which the program raises an error of its own, by `raise`, `throw` or `assert`.
    pub raises: Vec<u32>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Function {
    pub name: String,
    pub line: u32,
    pub class: Option<String>,
    pub is_static: bool,
    pub is_constructor: bool,
    /// The names of the parameters, without Python's `self` or `cls`.
    pub parameters: Vec<String>,
    /// How many of the parameters have no default.
    pub required: usize,
    /// The name of each function that this one calls, without its owner: `solve` for `self.solve(0)`.
    pub calls: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Literal {
    pub value: u64,
    pub line: u32,
    pub role: Role,
    /// The name of the variable or parameter that the role refers to, or an empty string. For `self.size` it is `size`.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Role {
    /// The literal is the whole value of a variable, a field or a parameter's default: `N = 8`.
    Constant,
    /// The literal is a whole argument of one of the program's own functions or classes: `solve(8)`. Its name is that
    /// of the parameter.
    Argument,
    /// The literal is compared with a variable: `n < 4`.
    Compared,
    Other,
}
