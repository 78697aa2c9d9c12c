//! The documented API of version 0.1.0, used as a program outside this crate would use it.
//!
//! That API never breaks. Released links also rely on the output for each seed, and saved counts rely on the order
//! of the pieces. So the values in this file must not change.
#![cfg(not(target_arch = "wasm32"))]

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use nqueens_engine::complete::{Census, Level, puzzle};
use nqueens_engine::count::{self, Border, Classes, Symmetric};
use nqueens_engine::text::{self, Cause, Flaw, Form, Format, Malformed, Reading, Refusal, Report, Scope};
use nqueens_engine::{
    Attack, Board, BoardSize, Branch, Counters, Cursor, Estimate, Event, Grain, Index, Line, Outlook, Phase, Position,
    Problem, ProblemError, Repair, RepairStep, Run, Search, SizeError, Square, Strategy, Subtree, Target, Walk, large,
    plain, solve_n_queens,
};

use crate::common::{nauck, open, read, size};

const B4: Square = Square::new(4, 1);
const D5: Square = Square { row: 3, col: 3 };

fn codes(squares: &[Square]) -> Vec<u16> {
    squares.iter().map(|square| square.code()).collect()
}

/// Stands for a list that is too long to write out. It depends on every number and on their order.
fn checksum(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let mut sum = 0;
    for number in numbers {
        sum = (sum * 31 + number + 1) % 1_000_000_007;
    }
    sum
}

#[test]
fn sizes_are_checked() {
    const SIDES: [usize; 3] = [BoardSize::MIN.get(), BoardSize::CHESS.get(), BoardSize::MAX.get()];
    assert_eq!(SIDES, [1, 8, 100]);
    assert_eq!(BoardSize::new(0), Err(SizeError { size: 0, max: 100 }));
    assert_eq!(BoardSize::new(101).unwrap_err().to_string(), "board size 101 is not in 1..=100");
}

#[test]
fn squares_have_codes_names_and_lines() {
    const CODE: u16 = B4.code();
    let chess = BoardSize::CHESS;
    assert_eq!((CODE, Square::from_code(401), Square::from_code(10_000)), (401, Some(B4), None));
    assert_eq!(codes(&Square::all(size(2)).collect::<Vec<_>>()), [0, 1, 100, 101]);
    assert_eq!((B4.offset(chess), B4.is_on(chess), B4.is_on(size(4))), (33, true, false));
    assert_eq!((B4.name(chess), B4.file(), B4.rank(chess)), ("b4".to_string(), "b".to_string(), 4));
    assert_eq!(Square::from_name("B4", chess), Some(B4));
    assert_eq!(B4.to_string(), "(4, 1)");
    assert_eq!((B4.line_to(D5), B4.line_to(Square::new(5, 0))), (None, Some(Line::Rising)));
    assert_eq!(
        Square::new(4, 4).attackers(&[D5, B4]),
        [Attack { by: B4, line: Line::Row }, Attack { by: D5, line: Line::Falling }]
    );
    assert_eq!(Square::new(5, 5).scan(chess, &[D5]), [(Line::Column, 5), (Line::Falling, 2), (Line::Rising, 0)]);

    let numbers = Line::ALL.map(|line| match line {
        Line::Row | Line::Column | Line::Rising | Line::Falling => (line.index(B4, chess), line.count(chess)),
    });
    assert_eq!(numbers, [(4, 8), (1, 8), (5, 15), (4, 15)]);
}

#[test]
fn boards_become_problems() {
    let corner = Square::new(0, 0);
    let board = Board { size: BoardSize::CHESS, queens: vec![B4, D5], blocked: vec![corner, corner] };
    let problem = board.problem().unwrap();
    assert_eq!((problem.size(), problem.fixed(), problem.blocked()), (BoardSize::CHESS, &[D5, B4][..], &[corner][..]));
    assert_eq!((problem.is_open(), open(8).is_open()), (false, true));
    assert_eq!(Board::new(BoardSize::CHESS, vec![D5, corner]).conflicts(), [(corner, D5)]);

    let describe = |n, fixed: &[Square], blocked: &[Square]| {
        let error = Problem::new(size(n), fixed, blocked).unwrap_err();
        match error {
            ProblemError::OffBoard(square) | ProblemError::QueenOnBlocked(square) => assert_eq!(square, B4),
            ProblemError::Attack(first, second) => assert_eq!((first, second), (corner, D5)),
        }
        error.to_string()
    };
    assert_eq!(describe(4, &[B4], &[]), "(4, 1) is off the board");
    assert_eq!(describe(8, &[B4], &[B4]), "the queen on (4, 1) is on a forbidden square");
    assert_eq!(describe(8, &[D5, corner], &[]), "the queens on (0, 0) and (3, 3) attack each other");
}

#[test]
fn the_plain_search_and_the_leetcode_answer_are_fixed() {
    let plain::Recording { history, solutions } = plain::record(3).unwrap();
    assert_eq!((history, solutions), (vec![0, 102, 102, 0, 1, 1, 2, 100, 100, 2], 0));
    assert_eq!(plain::record(15), Err(SizeError { size: 15, max: plain::MAX_RECORDED }));
    assert_eq!(solve_n_queens(4).unwrap(), [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
}

#[test]
fn each_strategy_does_a_fixed_amount_of_work() {
    // Steps, solutions, tries and checks of the whole search at N=8.
    let expected: [(Strategy, &str, bool, [u64; 4]); 6] = [
        (Strategy::Scan, "scan", true, [4112, 92, 15_720, 81_318]),
        (Strategy::Arrays, "arrays", true, [4112, 92, 15_720, 24_648]),
        (Strategy::Bitmask, "bitmask", true, [4112, 92, 15_720, 9916]),
        (Strategy::Forward, "forward", true, [3448, 92, 1724, 7737]),
        (Strategy::Mrv, "mrv", true, [2720, 92, 1360, 9561]),
        (Strategy::MinConflicts(7), "min-conflicts", false, [28, 1, 144, 672]),
    ];
    let all: Vec<Strategy> = Strategy::all(7);
    for (strategy, name, is_complete, work) in expected {
        assert!(all.contains(&strategy));
        assert_eq!((strategy.name(), strategy.is_complete()), (name, is_complete));
        assert_eq!(strategy.walk(&open(8)).is_some(), is_complete);

        let mut search: Box<dyn Search> = strategy.start(&open(8));
        let mut checks = search.checks_ahead();
        while search.forward(Grain::Step) {
            checks += search.checks_ahead();
        }
        let Counters { steps, solutions, tries } = search.position().counters;
        assert_eq!([steps, solutions, tries, checks], work, "{name}");
    }
    assert_eq!((Strategy::default(), Grain::default()), (Strategy::Arrays, Grain::Step));
}

#[test]
fn a_search_moves_both_ways_and_runs_to_targets() {
    let mut search = Strategy::Arrays.start(&open(4));
    assert_eq!((search.event(), search.event().square()), (Event::Start, None));
    assert!(!search.backward(Grain::Step) && !search.is_at_end(Grain::Try));
    assert!(search.forward(Grain::Step) && search.forward(Grain::Try));
    assert_eq!(search.event(), Event::Rejected(Square::new(1, 0)));
    let saved = Position {
        counters: Counters { steps: 1, solutions: 0, tries: 2 },
        cursor: Cursor { columns: vec![0], tried: 1 },
    };
    assert_eq!(search.position(), &saved);
    assert!(Position::default().cursor < saved.cursor);

    let inside_second_column = Target::Cursor(Cursor { columns: vec![1], tried: 0 });
    let targets = [Target::Step(3), Target::Try(10), inside_second_column, Target::Solution(1), Target::End];
    let steps = targets.map(|target| {
        search.restore(&saved);
        assert!(!target.is_reached(&saved));
        match search.run_to(&target, u64::MAX) {
            Run::Arrived => {}
            Run::Ended | Run::Unfinished => panic!("{target:?} was not reached"),
        }
        match target {
            Target::Solution(_) => assert!(search.is_solved() && codes(search.queens()) == [1, 103, 200, 302]),
            Target::Step(_) | Target::Try(_) | Target::Cursor(_) | Target::End => assert!(!search.is_solved()),
        }
        search.position().counters.steps
    });
    assert_eq!(steps, [3, 4, 9, 12, 32]);
    assert_eq!(search.run_to(&Target::Solution(3), 100), Run::Ended);
    assert!(search.as_walk().is_some() && search.as_repair().is_none());
}

#[test]
fn a_walk_shows_its_tree() {
    let mut walk: Walk = Strategy::Arrays.walk(&open(4)).unwrap();
    assert!(walk.rejects_squares() && !Strategy::Mrv.walk(&open(4)).unwrap().rejects_squares());
    walk.forward(Grain::Step);
    assert_eq!(walk.branches(), [Branch { row: 0, open: 0b1111 }, Branch { row: 1, open: 0b1100 }]);
    let branch = walk.branches()[1];
    assert_eq!((branch.is_open(1), branch.columns().collect::<Vec<u8>>()), (false, vec![2, 3]));
    assert_eq!(walk.subtree(&[1], None, 100), Some(Subtree { nodes: 4, solutions: 1 }));

    let outlooks = [1, 2, 12].map(|step| {
        walk.run_to(&Target::Step(step), 100);
        match walk.outlook() {
            Outlook::Choices { row, count } => format!("{count} squares in row {row}"),
            Outlook::DeadEnd { row } => format!("no square in row {row}"),
            Outlook::Solution => "solved".to_string(),
        }
    });
    assert_eq!(outlooks, ["2 squares in row 1", "no square in row 2", "solved"]);

    let Estimate { nodes, solutions, seconds } = Strategy::Arrays.walk(&open(8)).unwrap().estimate();
    assert!(nodes.is_some_and(|nodes| (nodes - 2057.0).abs() < 200.0) && solutions.is_none() && seconds > 0.0);
}

#[test]
fn an_index_knows_its_tree_and_serves_a_seek() {
    let problem = open(8);
    let index = Index::build(&problem, Strategy::Arrays).unwrap();
    assert_eq!((index.root(), index.steps()), (Subtree { nodes: 2057, solutions: 92 }, 4112));
    assert_eq!(index.levels(), [1, 8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!(index.leaves().map(|(_step, leaf): (u64, Subtree)| leaf.solutions).sum::<u64>(), 92);

    let mut walk = Strategy::Arrays.walk(&problem).unwrap();
    assert_eq!(walk.seek(&index, &Target::Solution(1)), Run::Arrived);
    assert_eq!(walk.position().counters, Counters { steps: 218, solutions: 1, tries: 876 });
    assert_eq!(walk.subtree(&[], Some(&index), 0), Some(index.root()));
    assert!(Index::build(&problem, Strategy::MinConflicts(0)).is_none());
}

/// The length of a run of min-conflicts, whether it succeeds, and a checksum of all that it shows.
fn min_conflicts_run(problem: &Problem, seed: u64) -> (usize, bool, u64) {
    let mut search = Strategy::MinConflicts(seed).start(problem);
    let repair: &Repair = search.as_repair().unwrap();
    assert_eq!(repair.event(), Event::Start);
    let steps: Vec<RepairStep> = repair.steps().to_vec();
    let mut numbers = Vec::new();
    for &RepairStep { event, phase, conflicts, .. } in &steps {
        numbers.push(search.checks_ahead());
        assert!(search.forward(Grain::Step) && search.event() == event);
        numbers.push(match event {
            Event::Placed(square) => u64::from(square.code()),
            Event::Removed(square) => u64::from(square.code()) + 10_000,
            Event::Start | Event::Rejected(_) => panic!("{event:?} is not a step"),
        });
        numbers.push(match phase {
            Phase::Fill => 0,
            Phase::Move => 1,
            Phase::Clear => 2,
        });
        numbers.extend([u64::from(conflicts), search.position().counters.tries, search.position().counters.solutions]);
        numbers.extend(codes(search.queens()).into_iter().map(u64::from));
    }
    assert!(search.is_at_end(Grain::Step) && search.as_walk().is_none());
    (steps.len(), search.is_solved(), checksum(numbers))
}

#[test]
fn min_conflicts_repeats_its_run_for_a_seed() {
    assert_eq!(min_conflicts_run(&open(1), 0), (1, true, 579_599_151));
    assert_eq!(min_conflicts_run(&open(3), 0), (929, false, 449_091_795));
    assert_eq!(min_conflicts_run(&open(6), 2), (628, true, 862_938_678));
    assert_eq!(min_conflicts_run(&open(8), 7), (28, true, 754_692_214));
    assert_eq!(min_conflicts_run(&open(100), u64::MAX), (172, true, 755_868_652));
    assert_eq!(min_conflicts_run(&nauck(), 1), (78, true, 163_764_645));

    let corner = [Square::new(0, 0)];
    assert_eq!(min_conflicts_run(&Problem::new(size(1), &corner, &[]).unwrap(), 0), (0, true, 0));
    assert_eq!(min_conflicts_run(&Problem::new(size(1), &[], &corner).unwrap(), 0), (0, false, 0));
}

/// A search from outside the crate, which places the only queen of N=1.
#[derive(Default)]
struct OneQueen {
    position: Position,
    queens: Vec<Square>,
}

impl Search for OneQueen {
    fn forward(&mut self, grain: Grain) -> bool {
        if self.is_at_end(grain) {
            return false;
        }
        self.restore(&Position { counters: Counters { steps: 1, solutions: 1, tries: 1 }, cursor: Cursor::default() });
        true
    }

    fn backward(&mut self, _grain: Grain) -> bool {
        let moves = self.is_solved();
        self.restore(&Position::default());
        moves
    }

    fn is_at_end(&self, grain: Grain) -> bool {
        match grain {
            Grain::Step | Grain::Try => self.is_solved(),
        }
    }

    fn position(&self) -> &Position {
        &self.position
    }

    fn restore(&mut self, position: &Position) {
        self.position = position.clone();
        self.queens = vec![Square::new(0, 0); position.counters.steps as usize];
    }

    fn event(&self) -> Event {
        self.queens.last().map_or(Event::Start, |&queen| Event::Placed(queen))
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn is_solved(&self) -> bool {
        !self.queens.is_empty()
    }

    fn checks_ahead(&self) -> u64 {
        0
    }

    fn as_walk(&mut self) -> Option<&mut Walk> {
        None
    }
}

#[test]
fn a_search_can_be_written_outside_the_crate() {
    let mut search: Box<dyn Search> = Box::new(OneQueen::default());
    assert_eq!(search.run_to(&Target::Solution(1), 0), Run::Unfinished);
    assert_eq!(search.run_to(&Target::Solution(1), 1), Run::Arrived);
    assert!(search.is_solved() && search.as_repair().is_none());
}

#[test]
fn a_census_lists_completions_in_a_fixed_order() {
    let mut census = Census::new(nauck());
    assert_eq!((census.is_finished(), census.progress()), (false, 0.0));
    census.count_on();
    assert_eq!((census.is_finished(), census.progress(), census.count()), (true, 1.0, 2));
    let completions: Vec<_> = census.completions().iter().map(|queens| codes(queens)).collect();
    assert_eq!(completions, [[4, 506, 602, 100, 705, 207], [4, 507, 200, 605, 702, 106]]);
    assert_eq!(census.uses(census.completions()[0][0]), 2);

    let mut large = Census::new(open(100));
    let found = std::iter::repeat_with(|| large.find_on()).flatten().next().unwrap();
    assert!(found.len() == 100 && Board::new(size(100), found).conflicts().is_empty());
}

#[test]
fn a_seed_gives_the_same_puzzle() {
    let queens = |n, level, seed| codes(&puzzle(size(n), level, seed).unwrap().queens);
    assert_eq!(queens(5, Level::Easy, 0), [300, 402]);
    assert_eq!(queens(8, Level::Easy, 7), [100, 307, 401]);
    assert_eq!(queens(8, Level::Hard, 7), [403, 702]);
    assert_eq!(queens(12, Level::Hard, 2024), [8, 202, 304, 600]);
    assert_eq!(queens(16, Level::Easy, u64::MAX), [14, 306, 1212, 1503, 1405, 1015, 701, 1309]);
    for level in [Level::Easy, Level::Hard] {
        match level {
            Level::Easy => assert_eq!(puzzle(size(4), level, 0), None),
            Level::Hard => assert_eq!(puzzle(size(17), level, 0), None),
        }
    }
}

#[test]
fn the_pieces_of_a_count_keep_their_order() {
    let one_by_one = |n| {
        let pieces = count::pieces(size(n)).unwrap();
        (pieces, checksum((0..pieces).map(|piece| count::solutions(size(n), piece..piece + 1))))
    };
    assert_eq!(
        [1, 4, 8, 9, 10].map(one_by_one),
        [(1, 2), (16, 838_833_038), (256, 337_157_691), (1280, 23_834_900), (1024, 502_461_860)]
    );
    assert_eq!(
        [13, 16, 17, 18, 19, 20].map(|n| count::solutions(size(n), 1000..2100)),
        [3288, 208_612, 197_064, 1_726_216, 2_728_728, 0]
    );
    assert_eq!(count::solutions(BoardSize::CHESS, 0..usize::MAX), 92);
    assert_eq!((count::MAX_COUNTED, count::pieces(size(20)), count::pieces(size(21))), (20, Some(1_048_576), None));
    assert!(count::seconds(size(17)) < count::seconds(size(18)));
}

#[test]
fn solutions_fall_into_classes() {
    let symmetric = Symmetric::count(size(12));
    assert_eq!((symmetric, symmetric.unique(14_200)), (Symmetric { half_turn: 80, quarter_turn: 8 }, 1787));
    assert_eq!(count::images(&[2, 0, 3, 1]), [[1, 3, 0, 2], [2, 0, 3, 1]]);
    assert_eq!((count::MAX_CLASSIFIED, count::borders(size(17))), (16, None));

    let borders: Vec<Border> = count::borders(BoardSize::CHESS).unwrap();
    let Classes { firsts, uses } = Classes::find(BoardSize::CHESS, &borders);
    assert_eq!(firsts.len(), 12);
    assert_eq!(Classes::columns(*firsts.iter().min().unwrap(), BoardSize::CHESS), [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!(uses[..8], [4, 8, 16, 18, 18, 16, 8, 4]);
}

#[test]
fn a_seed_gives_the_same_large_board() {
    let mut reports = Vec::new();
    let columns: Vec<u32> = large::search(10_000, 1, &mut |done: f64| reports.push(done)).unwrap();
    assert!(large::is_solution(&columns) && reports.iter().all(|done| (0.0..1.0).contains(done)));
    assert_eq!(checksum(columns.into_iter().map(u64::from)), 403_110_567);
    assert_eq!(large::search(8, 7, &mut |_| {}).unwrap(), [3, 1, 7, 5, 0, 2, 4, 6]);
    assert_eq!(large::construct(8).unwrap(), [1, 3, 5, 7, 2, 0, 6, 4]);
    assert_eq!(large::construct(9).unwrap(), [3, 5, 7, 1, 4, 6, 8, 0, 2]);
    assert_eq!(
        (large::MAX, large::construct(3), large::search(large::MAX + 1, 0, &mut |_| {})),
        (1_000_000, None, None)
    );
}

#[test]
fn a_board_is_written_in_four_formats() {
    let board = Board::new(BoardSize::CHESS, vec![B4, D5]);
    let write = |format| text::write(&board, format).unwrap();
    assert_eq!(
        write(Format::Rows),
        r#"["........","........","........","...Q....",".Q......","........","........","........"]"#
    );
    assert_eq!(write(Format::Columns), "[-1, -1, -1, 3, 1, -1, -1, -1]");
    assert_eq!(write(Format::Squares), "b4 d5");
    assert_eq!(write(Format::Fen), "8/8/8/3Q4/1Q6/8/8/8 w - - 0 1");
}

#[test]
fn texts_are_read_or_refused() {
    let Reading { form, others, boards, is_list, skipped_lines, .. } = read("Solution 1\n[2 4 1 3]").unwrap();
    assert_eq!((form, is_list, skipped_lines), (Form::Columns(1, Scope::Whole), false, 1));
    assert_eq!(others, [Form::Columns(1, Scope::Partial), Form::RowsByColumn(1, Scope::Whole)]);
    assert_eq!(codes(&boards[0].as_ref().unwrap().queens), [1, 103, 200, 302]);
    assert_eq!(text::read(b"[2 4 1 3]", BoardSize::CHESS, Some(others[0])).unwrap().form, others[0]);

    for (text, form) in [
        ("[]", Form::Nothing),
        (".Q..\n...Q\nQ...\n..Q.", Form::Rows { crosses_forbid: false }),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", Form::Matrix),
        ("1Q2/3Q/Q3/2Q1 w - - 0 1", Form::Fen),
        ("b4 d5", Form::Squares(Scope::Partial)),
        ("(1,2) (2,4) (3,1) (4,3)", Form::Pairs(1, Scope::Whole)),
    ] {
        assert_eq!(read(text).unwrap().form, form, "{text}");
    }

    assert_eq!(read(" "), Err(Refusal::Empty));
    assert_eq!(read("hello"), Err(Refusal::NoBoard));
    assert_eq!(read(&".".repeat(text::MAX_BYTES + 1)), Err(Refusal::TooLong));
    let either = vec![Form::Columns(0, Scope::Partial), Form::Columns(1, Scope::Partial)];
    assert_eq!(read("3 6"), Err(Refusal::Ambiguous(either)));

    let describe = |text: &str| {
        let Err(Refusal::Malformed(Malformed { line, cause })) = read(text) else { panic!("{text} is not malformed") };
        match cause {
            Cause::RowLength(found, wanted) => format!("{line}: {found} of {wanted} squares"),
            Cause::RowCount(found, wanted) => format!("{line}: {found} of {wanted} rows"),
            Cause::Symbol(symbol) => format!("{line}: {symbol}"),
            Cause::OffBoard(square, size) => format!("{line}: {square} on {}", size.get()),
            Cause::TooLarge(n) => format!("{line}: size {n}"),
        }
    };
    assert_eq!(describe(".Q..\n...Q\nQ..\n..Q."), "3: 3 of 4 squares");
    assert_eq!(describe(".Q..\n...Q\nQ..."), "1: 3 of 4 rows");
    assert_eq!(describe(".Q..\n...K\nQ...\n..Q."), "2: K");
    assert_eq!(describe("b4\nj9"), "2: j9 on 8");
    assert_eq!(describe(&format!("{:?}", Vec::from_iter(0..101))), "1: size 101");
}

#[test]
fn an_answer_is_checked() {
    let board =
        |n, codes: &[u16]| Ok(Board::new(size(n), codes.iter().flat_map(|&code| Square::from_code(code)).collect()));
    let boards = [
        board(4, &[1, 103, 200, 302]),
        board(4, &[1, 103, 200, 302]),
        board(4, &[0, 101]),
        board(4, &[0]),
        board(5, &[0]),
        Err(Malformed { line: 9, cause: Cause::TooLarge(101) }),
    ];
    let Report { size, valid, invalid, repeats, flaws, missing, .. } = text::check(&boards, BoardSize::CHESS);
    assert_eq!((size.get(), valid, invalid, repeats), (4, 1, 4, 1));
    assert_eq!((missing.len(), codes(&missing[0].queens)), (1, vec![2, 100, 203, 301]));

    let describe = |(number, flaw): (usize, Flaw)| match flaw {
        Flaw::Repeat(_board, first) => format!("{number} repeats {first}"),
        Flaw::Attack(_board, one, other) => format!("{number} has {one} and {other}"),
        Flaw::TooFew(board) => format!("{number} has {} queen", board.queens.len()),
        Flaw::Size(board) => format!("{number} has size {}", board.size.get()),
        Flaw::Malformed(malformed) => format!("{number} fails on line {}", malformed.line),
    };
    let flaws: Vec<_> = flaws.into_iter().map(describe).collect();
    assert_eq!(flaws, ["2 repeats 1", "3 has (0, 0) and (1, 1)", "4 has 1 queen", "5 has size 5", "6 fails on line 9"]);
}

/// Compiles only if each of the types has all of the traits.
macro_rules! have {
    ([$($traits:tt)+]: $($type:ty),+) => {{
        fn check<T: $($traits)+>() {}
        $(check::<$type>();)+
    }};
}

#[test]
fn types_keep_their_traits() {
    have!([Copy + Debug + Eq + Send + Sync]: Attack, BoardSize, Border, Branch, Counters, Event, Form, Format, Grain,
        Level, Line, Outlook, Phase, ProblemError, RepairStep, Run, Scope, SizeError, Square, Strategy, Subtree,
        Symmetric);
    have!([Clone + Debug + Eq + Send + Sync]: Board, Cursor, Position, Problem, Target, plain::Recording);
    have!([Clone + Debug + PartialEq + Send + Sync]: Cause, Census, Flaw, Malformed, Reading, Refusal, Report);
    have!([Copy + Debug + PartialEq + Send + Sync]: Estimate);
    have!([Clone + Debug + Send + Sync]: Classes);
    have!([Send + Sync]: Index, Repair);
    have!([Default]: Classes, Counters, Cursor, Grain, Position, Strategy, Subtree, Symmetric,
        plain::Recording);
    have!([Ord]: BoardSize, Border, Cursor, Square);
    have!([Hash]: BoardSize, Line, Square);
    have!([Error]: ProblemError, SizeError);
    have!([Search]: Repair, Walk);
    #[cfg(feature = "serde")]
    have!([serde::Serialize + serde::de::DeserializeOwned]: Attack, Board, BoardSize, Border,
        Cause, Census, Classes, Counters, Cursor, Flaw, Form, Format, Level, Line, Malformed, Position, Problem,
        Refusal, Report, Run, Scope, Square, Strategy, Subtree, Symmetric, Target);
}

#[cfg(feature = "serde")]
#[test]
fn boards_and_problems_keep_their_encoding() {
    let json = r#"{"size":8,"fixed":[{"row":3,"col":3},{"row":4,"col":1}],"blocked":[]}"#;
    assert_eq!(serde_json::to_string(&nauck()).unwrap(), json);
    assert_eq!(serde_json::from_str::<Problem>(json).unwrap(), nauck());

    let board = Board { size: BoardSize::CHESS, queens: vec![B4], blocked: vec![D5] };
    let json = r#"{"size":8,"queens":[{"row":4,"col":1}],"blocked":[{"row":3,"col":3}]}"#;
    assert_eq!(serde_json::to_string(&board).unwrap(), json);
    assert_eq!(serde_json::from_str::<Board>(json).unwrap(), board);
}
