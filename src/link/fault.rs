use nqueens_engine::BoardSize;

/// What is wrong with a link. Each holds the offending text.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    View(String),
    Size(String),
    Racers(String),
    Choice { name: &'static str, value: String, choices: String },
    Number { name: &'static str, value: String, least: u64 },
    Square { name: &'static str, value: String, size: BoardSize },
}
