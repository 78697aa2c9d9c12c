//! Tells a program from what a program prints.

const OPENINGS: &[&str] = &[
    "def ",
    "class ",
    "import ",
    "from ",
    "return",
    "#include",
    "using ",
    "package ",
    "public ",
    "private ",
    "static ",
    "void ",
    "int ",
    "bool ",
    "fn ",
    "pub ",
    "func ",
    "function ",
    "const ",
    "let ",
    "var ",
    "print(",
    "printf(",
];
const BRANCHES: &[&str] = &["if", "for", "while", "else", "elif"];
/// A text is judged from this many lines at its start.
const SAMPLE_LINES: usize = 500;

/// Whether the text is source code. A text with a few lines of code beside a board is not. A text with much code is,
/// even if it has a board in it.
pub fn is_program(text: &str, has_board: impl FnOnce() -> bool) -> bool {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE_LINES).collect();
    let code = lines.iter().filter(|line| is_code(line)).count();
    let has_some_code = code >= 2 && code * 5 >= lines.len();
    has_some_code && (code >= 5 || code * 2 > lines.len() || !has_board())
}

fn is_code(line: &str) -> bool {
    let first_word = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_branch = BRANCHES.contains(&first_word) && line.ends_with([':', '{', ')', ';']);
    let is_statement = line.starts_with(char::is_alphabetic)
        && (line.ends_with(") {") || line.ends_with("();") || line.contains("++"));
    is_branch || is_statement || OPENINGS.iter().any(|opening| line.starts_with(opening))
}
