//! Our own listings as users' programs.

use nqueens_debugger::FaultCause;
use nqueens_engine::{BoardSize, Problem, Strategy, plain};
use nqueens_trace::Runtime;

use crate::common::{examine, listing};

#[test]
fn a_listing_of_the_plain_tree_replays_the_engines_history_entry_for_entry() {
    for name in ["arrays", "scan", "bitmask"] {
        for extension in ["py", "js"] {
            let (runtime, source) = listing(&format!("listings/{name}/solution.{extension}"));
            for n in [1, 3, 5, 8] {
                let heard = examine(runtime, &source, n);
                assert_eq!(heard.words(), "right", "{name}.{extension}");
                for recording in &heard.recordings {
                    let codes: Vec<u16> = recording.steps.iter().map(|step| step.square.code()).collect();
                    assert_eq!(codes, plain::record(n).unwrap().history, "{name}.{extension} at {n}");
                }
                assert!(heard.recordings.last().unwrap().trace.has_all_variables);
            }
        }
    }
}

#[test]
fn a_typescript_class_that_recurses_over_squares_replays_the_engines_history_entry_for_entry() {
    let along_the_row = "solve(): number { this.go(0, 0); return this.count; }
  private go(r: number, c: number): void {
    if (r === this.n) { this.count++; return; }
    if (c === this.n) return;
    if (this.isFree(r, c)) {
      this.mark(r, c, true);
      this.go(r + 1, 0);
      this.mark(r, c, false);
    }
    this.go(r, c + 1);
  }";
    let on_each_safe_square = "solve(): number { for (let c = 0; c < this.n; c++) this.go(0, c); return this.count; }
  private go(r: number, c: number): void {
    this.mark(r, c, true);
    if (r === this.n - 1) this.count++;
    else for (let next = 0; next < this.n; next++) if (this.isFree(r + 1, next)) this.go(r + 1, next);
    this.mark(r, c, false);
  }";
    let on_each_square = "solve(): number { for (let c = 0; c < this.n; c++) this.go(0, c); return this.count; }
  private go(r: number, c: number): void {
    if (!this.isFree(r, c)) return;
    this.mark(r, c, true);
    if (r === this.n - 1) this.count++;
    else for (let next = 0; next < this.n; next++) this.go(r + 1, next);
    this.mark(r, c, false);
  }";
    for search in [along_the_row, on_each_safe_square, on_each_square] {
        let source = format!(
            "class Queens {{
  private readonly cols: boolean[] = [];
  private readonly rise: boolean[] = [];
  private readonly fall: boolean[] = [];
  readonly history: number[] = [];
  count = 0;
  constructor(private readonly n: number) {{}}
  {search}
  private isFree(r: number, c: number): boolean {{
    return !this.cols[c] && !this.rise[r + c] && !this.fall[this.n - 1 - r + c];
  }}
  private mark(r: number, c: number, isTaken: boolean): void {{
    this.cols[c] = this.rise[r + c] = this.fall[this.n - 1 - r + c] = isTaken;
    this.history.push(r * 100 + c);
  }}
}}"
        );
        assert_eq!(Runtime::guess(&source), Some(Runtime::TypeScript));
        for n in [5, 1, 8] {
            let heard = examine(Runtime::TypeScript, &source, n);
            let is_the_history = heard.codes() == plain::record(n).unwrap().history;
            assert!(
                heard.words() == "right" && is_the_history,
                "{search} at {n}: {} {:?}",
                heard.codes().len(),
                heard.setup
            );
        }
    }
}

#[test]
fn every_strategys_listing_is_right_although_it_searches_differently() {
    // The other local searches may give up, and are not offered.
    let offered = |strategy: &Strategy| strategy.is_complete() || *strategy == Strategy::MinConflicts(7);
    for strategy in Strategy::all(7).into_iter().filter(offered) {
        let (runtime, source) = listing(&format!("listings/{}/solution.py", strategy.name()));
        let heard = examine(runtime, &source, 6);
        assert_eq!(heard.words(), "right", "{}: {:?}", strategy.name(), heard.verdict);
        let solutions = strategy.solutions(&Problem::open(BoardSize::new(6).unwrap())).count();
        let recording = heard.recordings.last().unwrap();
        assert_eq!(recording.solutions_at(recording.steps.len()) as usize, solutions, "{}", strategy.name());
    }
}

#[test]
fn slow_a_search_that_tests_only_full_boards_is_read_with_all_its_queens() {
    let (runtime, source) = listing("listings/permutations/solution.py");
    for n in 4..=8 {
        let first_branch: Vec<u16> = (0..n as u16).map(|row| row * 100 + row).collect();
        assert_eq!(examine(runtime, &source, n).codes()[..n], first_branch);
    }
}

#[test]
fn each_example_has_the_fault_that_it_is_meant_to_show() {
    for (file, words) in [
        ("one_diagonal.py", "wrong attacked"),
        ("half_undone.py", "wrong not-undone"),
        ("no_copy.js", "wrong result"),
        ("early_return.js", "wrong skipped"),
    ] {
        let (runtime, source) = listing(&format!("programs/{file}"));
        assert_eq!(examine(runtime, &source, 8).words(), words, "{file}");
    }
}

#[test]
fn a_leftover_is_laid_to_the_queen_that_it_was_added_for() {
    let (runtime, source) = listing("programs/half_undone.py");
    let heard = examine(runtime, &source, 4);
    let finding = heard.verdict().finding.clone().unwrap();
    let FaultCause::NotUndone { square, variable, leftover } = finding.cause else { panic!("{finding:?}") };
    assert_eq!((variable.as_str(), leftover), ("rise", format!("rise[{}] = True", square.row + square.col)));
    assert_eq!(heard.recordings.last().unwrap().steps[finding.place.step - 1].square, square);
}
