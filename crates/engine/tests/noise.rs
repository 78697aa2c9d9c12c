//! Finding boards in what programs print.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::text::scan::{LineRole, scan_text};
use nqueens_engine::text::{self, Cause, Form, Malformed, Refusal, Scope};
use nqueens_engine::{Board, Square};

use crate::common::*;

fn board(columns: &[usize]) -> Board {
    Board::new(size(columns.len()), columns.iter().enumerate().map(|(row, &col)| Square::new(row, col)).collect())
}

fn roles(text: &str) -> Vec<LineRole> {
    scan_text(text, size(8), None, &mut |_| {}, &|_| {}).unwrap().roles
}

/// Checks that each text holds just these boards, and that no line is reported as unused.
#[track_caller]
fn assert_all_read(texts: &[&str], expected: &[&[usize]]) {
    let expected: Vec<_> = expected.iter().map(|columns| Ok(board(columns))).collect();
    let mut misread = Vec::new();
    for text in texts {
        let boards = read(text).map(|reading| reading.boards);
        if boards.as_ref() != Ok(&expected) || roles(text).contains(&LineRole::Unused) {
            misread.push(format!("{text}\n{boards:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn one_board_is_found_among_other_lines() {
    let texts = [
        "$ python3 queens.py 4\n.Q..\n...Q\nQ...\n..Q.\nreal\t0m0.021s\n$",
        "4\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n0.0132",
        "2024-05-01 12:30:01\n**********\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n**********",
        "[INFO] .Q..\n[INFO] ...Q\n[INFO] Q...\n[INFO] ..Q.",
        "[1] 2 4 1 3",
        "-- The first one:\n-- .Q..\n-- ...Q\n-- Q...\n-- ..Q.",
        ". Q . .  row one\n. . . Q  ok\nQ . . .\n. . Q .user@host:~$",
        "\t1\t2\t3\t4\n\n1\t.\tQ\t.\t.\n\n2\t.\t.\t.\tQ\n\n3\tQ\t.\t.\t.\n\n4\t.\t.\tQ\t.",
        "{\n\"solved\": true,\n\"queens\": [1, 3, 0, 2]\n}",
        "1) 1, 3, 0, 2",
        "Found a solution 2 4 1 3",
        "2 4 1 3 (valid)",
        "\u{1b}[31m.Q..\u{1b}[0m\n...Q\nQ...\n..Q.",
        ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0",
        "0 1 2 3\n. Q . .\n. . . Q\nQ . . .\n. . Q .",
    ];
    assert_all_read(&texts, &[&[1, 3, 0, 2]]);
}

#[test]
fn a_board_is_read_however_it_is_drawn() {
    let texts = [
        "|   |#Q#|   |###|\n|###|   |###| Q |\n| Q |###|   |###|\n|###|   |#Q#|   |",
        "#Q#.\n.#.Q\nQ.#.\n.#Q#",
        "# Q # #\n# # # Q\nQ # # #\n# # Q #",
        "4| |Q| |/|\n3|/| |/|Q|\n2|Q|/| |/|\n1|/| |Q| |\n  a b c d",
        "|   | 1 |   |   |\n|   |   |   | 1 |\n| 1 |   |   |   |\n|   |   | 1 |   |",
        " Q\n   Q\nQ\n  Q",
        "   a b c d\n1    *\n2        *\n3  *\n4      *",
        "abcd\n *  4\n   *3\n*   2\n  * 1",
        "X O X X\nX X X O\nO X X X\nX X O X",
        "- @ - -\n- - - @\n@ - - -\n- - @ -",
        "0 Q 0 0\n\n0 0 0 Q\n\nQ 0 0 0\n\n0 0 Q 0",
        "+ Q + +\n+ + + Q\nQ + + +\n+ + Q +",
        "🟩👑🟩⬜\n⬜🟩⬜👑\n👑⬜🟩⬜\n⬜🟩👑🟩",
    ];
    assert_all_read(&texts, &[&[1, 3, 0, 2]]);
}

/// The board `[1, 3, 0, 2]`, with `draw` making each line from a row's number and its cells.
fn drawn(queen: &str, light: &str, dark: &str, draw: impl Fn(usize, Vec<&str>) -> String) -> String {
    let cell = |row: usize, col: usize| if [1, 3, 0, 2][row] == col { queen } else { [light, dark][(row + col) % 2] };
    (0..4).map(|row| draw(row, (0..4).map(|col| cell(row, col)).collect()) + "\n").collect()
}

const RULE: &str = "+---+---+---+---+";

#[test]
fn shaded_cells_are_empty_squares() {
    let ruled = |_, cells: Vec<&str>| format!("{RULE}\n|{}|", cells.join("|"));
    let tall = |_, cells: Vec<&str>| format!("{RULE}\n|   |:::|   |:::|\n|{}|", cells.join("|"));
    let texts = [
        drawn(" Q ", "   ", ":::", ruled),
        drawn(" * ", ":::", "   ", ruled),
        drawn("QQQ", "   ", "%%%", ruled),
        drawn(" Q ", "   ", ":::", tall),
    ];
    assert_all_read(&texts.each_ref().map(String::as_str), &[&[1, 3, 0, 2]]);
}

#[test]
fn blank_cells_are_read_beside_ranks() {
    let texts = [
        drawn("Q", "", "", |row, cells| format!("{row},{}", cells.join(","))),
        drawn("[Q]", "[ ]", "[ ]", |row, cells| format!("{} {}", 4 - row, cells.concat())),
        drawn(" Q ", "   ", "   ", |row, cells| format!("{} |{}|", ["A", "B", "C", "D"][row], cells.join("|"))),
        drawn(" Q ", "   ", "   ", |row, cells| format!("{row} |{}|", cells.concat())),
    ];
    assert_all_read(&texts.each_ref().map(String::as_str), &[&[1, 3, 0, 2]]);
}

#[test]
fn rows_that_do_not_fit_their_table_are_refused() {
    let refusal = |line, cause| Err(Refusal::Malformed(Malformed { line, cause }));
    let too_wide = format!("{RULE}\n{}", "| Q |   |   |   |   |\n".repeat(5));
    assert_eq!(read(&too_wide), refusal(2, Cause::RowLength(5, 4)));
    assert_eq!(read("1 Q\n2 Q\n3 Q\n4 Q"), refusal(1, Cause::RowLength(1, 4)));
}

#[test]
fn the_stamps_of_a_log_are_passed_over() {
    for stamp in [
        "2024-05-01 12:30:01,123 INFO ",
        "2024-05-01 12:30:01,123 - queens - INFO - ",
        "12:30:01.123 [main] DEBUG com.example.Solver - ",
        "[2024-05-01T12:30:01Z INFO  queens] ",
        "[1/40] t=1.02s ",
    ] {
        let rows = |empty| drawn("Q", empty, empty, |_, cells| format!("{stamp}{}", cells.join(" ")));
        let (columns, titled) = (format!("{stamp}[1, 3, 0, 2]"), format!("{stamp}\n.Q..\n...Q\nQ...\n..Q."));
        assert_all_read(&[&rows("."), &rows("-"), &columns, &titled], &[&[1, 3, 0, 2]]);
    }
}

#[test]
fn facts_of_any_one_name_are_queens() {
    let texts = ["at(1,2).\nat(2,4).\nat(3,1).\nat(4,3).", "dame(1,2) dame(2,4) dame(3,1) dame(4,3)"];
    assert_all_read(&texts, &[&[1, 3, 0, 2]]);
    let fault = Malformed { line: 2, cause: Cause::Symbol("rook".into()) };
    assert_eq!(read("at(1,2).\nrook(8,4)."), Err(Refusal::Malformed(fault)));
}

#[test]
fn two_boards_of_circles_are_read_from_east_asian_encodings() {
    let spaced = "○ ● ○ ○\n○ ○ ○ ●\n● ○ ○ ○\n○ ○ ● ○\n\n○ ○ ● ○\n● ○ ○ ○\n○ ○ ○ ●\n○ ● ○ ○\n";
    for text in [spaced, &spaced.replace(' ', ""), &spaced.replace('○', "☆").replace('●', "★")] {
        for encoding in [encoding_rs::EUC_KR, encoding_rs::GBK, encoding_rs::UTF_8] {
            let boards = text::read(&encoding.encode(text).0, size(8), None).map(|reading| reading.boards);
            assert_eq!(boards, Ok(vec![Ok(board(&[1, 3, 0, 2])), Ok(board(&[2, 0, 3, 1]))]), "{encoding:?} {text}");
        }
    }
}

#[test]
fn a_board_is_read_queen_by_queen() {
    let texts = [
        "Row 1, column 2\nRow 2, column 4\nRow 3, column 1\nRow 4, column 3",
        "column 0 has row 2\ncolumn 1 has row 0\ncolumn 2 has row 3\ncolumn 3 has row 1",
        "Queen 1 placed at (0, 1)\nQueen 2 placed at (1, 3)\nQueen 3 placed at (2, 0)\nQueen 4 placed at (3, 2)",
        "Queen 1: column 1\nQueen 2: column 3\nQueen 3: column 0\nQueen 4: column 2",
        "size(4) queen(4,3) queen(1,2) queen(3,1) queen(2,4)\nSATISFIABLE",
        "S = [1/2, 2/4, 3/1, 4/3] ;",
        "x[0] = 1\nx[1] = 3\nx[2] = 0\nx[3] = 2",
        "{'Q3': 1, 'Q1': 2, 'Q2': 4, 'Q4': 3}",
        "x_1_1 = 0\nx_1_2 = 1\nx_2_4 = 1\nx_3_1 = 1.0\nx_4_3 = 1",
        "s SATISFIABLE\nv -1 2 -3 -4 -5 -6 -7 8\nv 9 -10 -11 -12 -13 -14 15 -16\nv 0",
    ];
    assert_all_read(&texts, &[&[1, 3, 0, 2]]);
}

#[test]
fn several_boards_are_found_among_other_lines() {
    let texts = [
        ".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..",
        ". Q . .   . . Q .\n. . . Q   Q . . .\nQ . . .   . . . Q\n. . Q .   . Q . .",
        "-Q--\n---Q\nQ---\n--Q-\n--------\n--Q-\nQ---\n---Q\n-Q--\n--------",
        "[['.Q..', # first\n'...Q', 'Q...', '..Q.'],\n['..Q.', # second\n'Q...', '...Q', '.Q..']]",
        "1 3 0 2\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n2 0 3 1\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        "[2, 0, 3, 1]\n.Q..\n...Q\nQ...\n..Q.\n[1, 3, 0, 2]\n..Q.\nQ...\n...Q\n.Q..",
        "1  2 4 1 3\n2  3 1 4 2",
        "All = [[1/2, 2/4, 3/1, 4/3], [1/3, 2/1, 3/4, 4/2]].",
        "4\n2413\n3142\n2",
        "A: (0,1) (1,3) (2,0) (3,2)\nB: (0,2) (1,0) (2,3) (3,1)",
        r#"{"n": 4, "all": [{"id": 1, "cols": [1, 3, 0, 2]}, {"id": 2, "cols": [2, 0, 3, 1]}], "ms": 3}"#,
        "name,row0,row1,row2,row3\nfirst,1,3,0,2\nsecond,2,0,3,1",
        "row1,row0,name,row3,row2\n3,1,first,2,0\n0,2,second,1,3",
        "Made by,Ada\nn,4\n\nrow0,row1,row2,row3,note,seconds\n1,3,0,2,ok,0.5\n2,0,3,1,ok,0.25",
        "a2 b4 c1 d3\na3 b1 c4 d2",
    ];
    assert_all_read(&texts, &[&[1, 3, 0, 2], &[2, 0, 3, 1]]);
}

#[test]
fn a_square_of_rows_is_read_down_or_across_as_its_boards_suggest() {
    let across = ".Q..\t...Q\tQ...\t..Q.\n".repeat(4);
    let down = [".Q..", "...Q", "Q...", "..Q."].map(|row| [row; 4].join("\t")).join("\n");
    assert_all_read(&[&across, &down], &[&[1, 3, 0, 2][..]; 4]);
}

#[test]
fn wrong_boards_come_back_as_they_are() {
    assert_all_read(&["0 1 2 3\n0 0 0 0\n1 3 0 2\n1 3 0 2"], &[&[0, 1, 2, 3], &[0; 4], &[1, 3, 0, 2], &[1, 3, 0, 2]]);
    assert_all_read(&["1 3 0 2\n0 2 4 1 3\n0 3 1 4 2"], &[&[1, 3, 0, 2], &[0, 2, 4, 1, 3], &[0, 3, 1, 4, 2]]);
    // The first queens count up, as if they were the numbers of the lines.
    assert_all_read(&["0 2 4 1 3\n1 3 0 2 4\n2 0 3 1 4"], &[&[0, 2, 4, 1, 3], &[1, 3, 0, 2, 4], &[2, 0, 3, 1, 4]]);
    assert_all_read(&["[[0, 0, 0, 0], [0, 0, 0, 0]]"], &[&[0; 4], &[0; 4]]);
    assert_eq!(read("[[], []]").unwrap().boards, vec![Ok(Board::new(size(8), Vec::new())); 2]);
    let empty = Ok(Board::new(size(4), Vec::new()));
    assert_eq!(read(&"....\n....\n....\n....\n\n".repeat(2)).unwrap().boards, [empty.clone(), empty]);
}

#[test]
fn a_list_with_an_empty_cell_is_a_short_row() {
    for list in ["1,3,,0,2,4", ",3,5,0,2,4", "1,3,0,2,4,", "1 3 5 0 2"] {
        let boards = read(&format!("{list}\n2,5,1,4,0,3\n3,0,4,1,5,2")).unwrap().boards;
        let short = Err(Malformed { line: 1, cause: Cause::RowLength(5, 6) });
        assert_eq!(boards, [short, Ok(board(&[2, 5, 1, 4, 0, 3])), Ok(board(&[3, 0, 4, 1, 5, 2]))], "{list}");
    }
}

#[test]
fn a_solution_as_squares_keeps_its_size() {
    let six = board(&[1, 3, 5, 0, 2, 4]);
    let reading = read(&text::write(&six, text::Format::Squares).unwrap()).unwrap();
    assert_eq!(reading.boards, [Ok(six)]);
    assert_eq!(reading.others, [Form::Squares(Scope::Partial)]);
}

#[test]
fn a_line_that_looks_like_a_board_is_reported_if_it_is_not_used() {
    use LineRole::{PassedOver, Taken, Unused};
    let text = "Title\n.Q..\n...Q\nQ...\n..Q.\n[0, 1, 2, 3]\nand .Q.. again";
    assert_eq!(roles(text), [PassedOver, Taken, Taken, Taken, Taken, Unused, Unused]);
    assert_eq!(roles("1 3 0 2\n3142\n92"), [Taken, Unused, PassedOver]);
}

#[test]
fn marks_that_may_be_forbidden_squares_are_a_question() {
    let forms = vec![Form::Marks { forbid: false }, Form::Marks { forbid: true }];
    let stars = "**..\n....\n...*\n....";
    assert_eq!(read(stars), Err(Refusal::Ambiguous(forms.clone())));
    assert_eq!(read(".#..\n...#\n#...\n..#."), Err(Refusal::Ambiguous(forms.clone())));
    let answer = |form| text::read(stars.as_bytes(), size(8), Some(form)).unwrap().boards;
    assert_eq!(answer(forms[0]), ["QQ..\n....\n...Q\n....".parse()]);
    assert_eq!(answer(forms[1]), ["##..\n....\n...#\n....".parse()]);
}

#[test]
fn forbidden_squares_are_read_from_a_parameter_file() {
    let reading = read("language Essence 1.3\nletting n be 3\nletting blocks be [[1, 1],\n  [3, 2]]").unwrap();
    assert_eq!((reading.form, reading.is_list), (Form::Blocks, false));
    assert_eq!(reading.boards, ["#..\n...\n.#.".parse()]);
}

#[test]
fn a_bare_count_is_no_board() {
    let count = |text: &str| scan_text(text, size(8), None, &mut |_| {}, &|_| {}).unwrap().count;
    for text in ["92", "92\n", "Total: 92", "Found 92 solutions for 8 queens in 3 ms", "n = 8\nOutput: 92\nTime: 1 s"] {
        assert_eq!(count(text), Some(92), "{text}");
    }
    assert_eq!(["0", "1", "14200", "14,200", "2680"].map(count), [0, 1, 14_200, 14_200, 2680].map(Some));
    assert_eq!(["8\n92", "2\n5"].map(|text| read(text).is_ok_and(|read| read.form == Form::Count)), [true, false]);
    assert!(read("4").unwrap().others.contains(&Form::Columns(0, Scope::Partial)));
    assert!(read("2413").unwrap().others.contains(&Form::Count));
    assert_eq!(read("Solution 1"), Err(Refusal::NoBoard));
}

#[test]
fn a_misspelt_square_is_named() {
    for (text, line, word) in [("b4 d5 ee", 1, "ee"), ("My board\nb4, oops, d5", 2, "oops")] {
        assert_eq!(read(text), Err(Refusal::Malformed(Malformed { line, cause: Cause::Symbol(word.into()) })));
    }
}

#[test]
fn a_program_is_not_a_board() {
    for program in [
        "def place(row):\n    if row == 4:\n        return [1, 3, 0, 2]",
        "#include <stdio.h>\nint q[4] = {1, 3, 0, 2};\nint main() {\n}",
        "class Solution {\n  public int total(int n) {\n    return 92;\n  }\n}",
    ] {
        assert_eq!(read(program), Err(Refusal::SourceCode), "{program}");
    }
}

#[test]
fn pictures_of_queens_are_read_from_utf_16() {
    let text = "\u{feff}해 1\r\n│ │♛│ │ │\r\n│ │ │ │♛│\r\n│♛│ │ │ │\r\n│ │ │♛│ │";
    let file: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(text::read(&file, size(8), None).unwrap().boards, [Ok(board(&[1, 3, 0, 2]))]);
}

#[test]
fn hard_spaces_are_read_from_latin_1() {
    let file = b".\xa0Q\xa0.\xa0.\n.\xa0.\xa0.\xa0Q\nQ\xa0.\xa0.\xa0.\n.\xa0.\xa0Q\xa0.";
    assert_eq!(text::read(file, size(8), None).unwrap().boards, [Ok(board(&[1, 3, 0, 2]))]);
}

#[test]
fn progress_only_grows() {
    let reports = std::cell::RefCell::new(Vec::new());
    let text = "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n".repeat(30_000);
    scan_text(&text, size(8), None, &mut |_| {}, &|done| reports.borrow_mut().push(done)).unwrap();
    let reports = reports.into_inner();
    assert!(reports.len() > 20 && reports.is_sorted() && reports.iter().all(|done| (0.0..=1.0).contains(done)));
}

#[test]
fn a_board_is_named_in_the_form_that_was_pasted() {
    let board = board(&[1, 3, 0, 2]);
    for (form, expected) in [
        (Form::Matrix, r#"[".Q..","...Q","Q...","..Q."]"#),
        (Form::Columns(1, Scope::Whole), "[2, 4, 1, 3]"),
        (Form::RowsByColumn(0, Scope::Whole), "[2, 0, 3, 1]"),
        (Form::Pairs(0, Scope::Whole), "(0, 1) (1, 3) (2, 0) (3, 2)"),
        (Form::Squares(Scope::Whole), "a2 b4 c1 d3"),
        (Form::Terms(1), "queen(1,2) queen(2,4) queen(3,1) queen(4,3)"),
        (Form::Variables(1), "Q1 = 2, Q2 = 4, Q3 = 1, Q4 = 3"),
        (Form::Sentences(0), "row 0, column 1; row 1, column 3; row 2, column 0; row 3, column 2"),
        (Form::SatModel, "-1 2 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16 0"),
    ] {
        assert_eq!(text::write_as(&board, form), expected);
    }
}

const NOISE: &[&str] = &[
    "",
    "Solution 12:",
    "#7",
    "t=0.25",
    "Took 0.003 s",
    "0.0142",
    "nodes visited : 2057",
    "$ ./queens 8",
    "?- queens(8, Qs).",
    "...",
    "==========",
    "--------------------",
    "********************",
    "2024-05-01 12:30:01",
    "[DEBUG] backtracking",
    "// the next one",
    "Press any key to continue . . .",
    "풀이 3",
    "Total: 92",
    "100%",
];

/// How many ways [`print`] knows.
const STYLES: usize = 17;

fn print(board: &Board, style: usize) -> String {
    let drawn = |queen: &str, empty: &str, edge: &str| {
        let cells = |row: &str| row.replace('.', empty).replace('Q', queen);
        board.to_string().lines().map(|row| format!("{edge}{}", cells(row))).collect::<Vec<_>>().join("\n")
    };
    match style {
        0 => drawn("Q", ".", ""),
        1 => drawn("♛ ", "- ", ""),
        2 => drawn("1 ", "0 ", ""),
        3 => drawn(" Q |", "   |", "|"),
        4 => drawn("X ", "_ ", "  "),
        5 => text::write_as(board, Form::Matrix),
        6 => text::write_as(board, Form::Columns(0, Scope::Whole)),
        7 => text::write_as(board, Form::Columns(1, Scope::Whole)).replace(['[', ']', ','], ""),
        8 => text::write_as(board, Form::Pairs(0, Scope::Whole)),
        9 => text::write_as(board, Form::Squares(Scope::Whole)),
        10 => text::write_as(board, Form::Fen),
        11 => text::write_as(board, Form::Sentences(1)).replace("; ", "\n"),
        12 => text::write_as(board, Form::Terms(1)),
        13 => text::write_as(board, Form::Variables(0)),
        14 => text::write_as(board, Form::SatModel),
        15 => drawn("Q ", "0 ", ""),
        _ => format!("{}\n{board}", text::write_as(board, Form::Columns(0, Scope::Whole))),
    }
}

/// A queen in each row: a solution, a permutation, or anything at all.
fn random_board(rng: &mut fastrand::Rng, n: usize) -> Board {
    let mut columns: Vec<usize> = (0..n).collect();
    match rng.u8(..3) {
        0 => {
            let solution = nqueens_engine::Strategy::Bitmask.solutions(&open(n)).nth(rng.usize(..2)).unwrap();
            return Board::new(size(n), solution.queens);
        }
        1 => rng.shuffle(&mut columns),
        _ => columns.fill_with(|| rng.usize(..n)),
    }
    board(&columns)
}

/// Any size and any number of queens, which only a form that shows every square can hold.
fn random_drawing(rng: &mut fastrand::Rng) -> Board {
    let size = size(rng.usize(4..=6));
    let density = [0.0, 0.1, 0.5][rng.usize(..3)];
    Board::new(size, Square::all(size).filter(|_| rng.f32() < density).collect())
}

#[test]
fn boards_in_any_form_and_any_noise_come_back_exactly_or_raise_a_question() {
    let mut rng = fastrand::Rng::with_seed(12);
    for round in 0..4000 {
        let n = rng.usize(4..=11);
        let style = round % STYLES;
        let mut boards: Vec<Board> = (0..rng.usize(1..=5)).map(|_| random_board(&mut rng, n)).collect();
        if [0, 1, 2, 3, 5, 10, 14, 15].contains(&style) && rng.bool() {
            boards.insert(rng.usize(..=boards.len()), random_drawing(&mut rng));
        }
        let mut lines = Vec::new();
        for board in &boards {
            lines.extend((0..rng.usize(..3)).map(|_| NOISE[rng.usize(..NOISE.len())].to_string()));
            lines.push(print(board, style));
        }
        lines.push(NOISE[rng.usize(..NOISE.len())].to_string());
        let text = lines.join("\n");

        let expected = Ok(boards.into_iter().map(Ok).collect());
        let read_as = |choice| text::read(text.as_bytes(), size(n), choice).map(|reading| reading.boards);
        match read_as(None) {
            Err(Refusal::Ambiguous(forms)) => {
                assert!(forms.into_iter().any(|form| read_as(Some(form)) == expected), "{text}");
            }
            boards => assert_eq!(boards, expected, "\n{text}"),
        }
    }
}
