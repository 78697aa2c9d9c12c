//! Values as text and as serialised data: what is accepted, and what each refusal says.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::{Board, BoardSize, ParseSizeError, SizeError, Strategy, text};

use crate::common::*;

#[test]
fn a_size_is_a_number_from_1_to_100() {
    for n in 1..=100 {
        assert_eq!(n.to_string().parse(), Ok(size(n)));
        assert_eq!(size(n).to_string(), n.to_string());
    }
    for size in [0, 101, 264] {
        let error = ParseSizeError::OutOfRange(SizeError { size, max: 100 });
        assert_eq!(size.to_string().parse::<BoardSize>(), Err(error));
    }
    for text in ["", "eight", "-8", "8.0", "99999999999999999999999"] {
        assert_eq!(text.parse::<BoardSize>(), Err(ParseSizeError::Unreadable(text.to_string())));
    }
    assert_eq!("x".parse::<BoardSize>().unwrap_err().to_string(), r#""x" is not a whole number from 1 to 100"#);
}

#[test]
fn a_strategy_is_its_name_and_any_seed() {
    for strategy in Strategy::all(u64::MAX) {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
    }
    assert_eq!(Strategy::Forward.to_string(), "forward");
    assert_eq!("min-conflicts".parse(), Ok(Strategy::MinConflicts(0)));
    for text in ["", "bogo", "mrv:1", "min-conflicts:", "min-conflicts:-1"] {
        let error = text.parse::<Strategy>().unwrap_err();
        assert_eq!(error.text, text);
        assert_eq!(error.to_string(), format!("\"{text}\" is not a strategy"));
    }
}

#[test]
fn a_board_reads_back_from_its_rows() {
    let mut rng = fastrand::Rng::with_seed(1);
    for n in [1, 2, 3, 8, 27, 100] {
        let problem = random_problem(&mut rng, n, n / 2, 0.3);
        let board = Board { size: size(n), queens: problem.fixed().to_vec(), blocked: problem.blocked().to_vec() };
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    assert_eq!("\n  Q#\r\n  ..\r\n".parse::<Board>().unwrap().to_string(), "Q#\n..");
}

#[test]
fn a_malformed_board_is_refused_with_its_line() {
    for (text, message) in [
        ("", "line 1: the number of rows is 0, and should be 1"),
        ("\n..", "line 2: the number of rows is 1, and should be 2"),
        ("..\n...", "line 2: the row's length is 3, and should be 2"),
        ("..\n.♛", "line 2: \"♛\" is neither a queen nor an empty or forbidden square"),
        (&".".repeat(101), "line 1: board size 101 is above 100"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_refused_text_is_an_error_with_a_message() {
    for (text, message) in [
        (" ", "the text is blank"),
        ("hello", "nothing in the text looks like a board"),
        ("3 6", "the text can be read in 2 ways"),
        ("b4\nj9", "line 2: j9 is not on a board of size 8"),
    ] {
        let error: Box<dyn std::error::Error> = text::read(text.as_bytes(), size(8), None).unwrap_err().into();
        assert_eq!(error.to_string(), message);
    }
}

#[cfg(feature = "serde")]
#[test]
fn deserialising_refuses_what_a_constructor_would() {
    use nqueens_engine::{Problem, Square};
    use serde_json::{Value, from_value, json};

    fn refusal<T: serde::de::DeserializeOwned + std::fmt::Debug>(value: Value) -> String {
        from_value::<T>(value).unwrap_err().to_string()
    }
    let corner = json!({"row": 0, "col": 0});
    let d5 = json!({"row": 3, "col": 3});

    assert_eq!(refusal::<BoardSize>(json!(0)), "board size 0 is not in 1..=100");
    assert_eq!(refusal::<BoardSize>(json!(101)), "board size 101 is not in 1..=100");
    assert_eq!(refusal::<Square>(json!({"row": 0, "col": 100})), "(0, 100) is off the board");
    assert_eq!(refusal::<Board>(json!({"size": 3, "queens": [d5], "blocked": []})), "(3, 3) is off the board");
    assert_eq!(refusal::<Board>(json!({"size": 3, "queens": [], "blocked": [d5]})), "(3, 3) is off the board");
    assert_eq!(refusal::<Problem>(json!({"size": 3, "fixed": [], "blocked": [d5]})), "(3, 3) is off the board");
    assert_eq!(
        refusal::<Problem>(json!({"size": 8, "fixed": [d5, corner], "blocked": []})),
        "the queens on (0, 0) and (3, 3) attack each other"
    );

    // A board may be unsound, and keeps the order of its queens.
    let board: Board = from_value(json!({"size": 8, "queens": [d5, corner], "blocked": []})).unwrap();
    assert_eq!(board.queens, [Square::new(3, 3), Square::new(0, 0)]);
}
