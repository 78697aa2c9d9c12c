//! Ways to write, start and break a program that the reference's sample does not have.

use nqueens_debugger::*;
use nqueens_trace::Runtime::{JavaScript, Python};
use nqueens_trace::{RunRequest, Sandbox};

use crate::common::{self, JS_SOLVER, SOLVER, examine, examine_with, hear};

#[test]
fn a_right_program_is_right_whatever_it_looks_for() {
    let unique = "def images(b):
    for _ in range(4):
        b = [len(b) - 1 - b.index(c) for c in range(len(b))]
        yield from (tuple(b), tuple(b[::-1]))
";
    for (ending, goal) in [
        ("print(len(solve(int(input()))))", AnswerKind::Count),
        ("for b in solve(int(input()))[:1]: print(b)", AnswerKind::OneBoard),
        (
            "bs = solve(int(input()))\nfor b in bs[:3]: print(*[c + 1 for c in b])\nprint('Total:', len(bs))",
            AnswerKind::Count,
        ),
        ("for _ in range(int(input())):\n  for b in solve(int(input()))[::-1]: print(b)", AnswerKind::AllBoards),
        ("for b in {min(images(b)) for b in solve(int(input()))}: print(b)", AnswerKind::UniqueBoards),
        ("print(len({min(images(b)) for b in solve(int(open(0).read()))}))", AnswerKind::UniqueCount),
        ("n = int(input())\nassert n > 3\nprint(solve(n))", AnswerKind::AllBoards),
        ("print(solve(4))\nprint(len(solve(8)))", AnswerKind::AllBoards),
    ] {
        let heard = examine(Python, &format!("{SOLVER}{unique}{ending}"), 6);
        assert_eq!((heard.words().as_str(), heard.goal(), heard.codes().len()), ("right", Some(goal), 304), "{ending}");
    }
}

#[test]
fn a_wrong_figure_is_not_excused_by_a_right_search() {
    for ending in ["for b in bs: print(b)\nprint('Total solutions:', 0)", "print(f'{n}-퀸의 해는 {len(bs) + 1}개')"]
    {
        assert_eq!(
            examine(Python, &format!("{SOLVER}n = int(input())\nbs = solve(n)\n{ending}"), 6).words(),
            "wrong result"
        );
    }
}

#[test]
fn a_loop_with_a_written_size_opens_at_that_size_unless_a_smaller_one_fails() {
    let source = |n: usize, extra: usize| {
        format!(
            "function queens(n) {{
  const res = [], q = [-1];
  while (q.length) {{
    const r = q.length - 1;
    if (++q[r] === n) q.pop();
    else if (q.some((c, i) => i < r && (c === q[r] || Math.abs(c - q[r]) === r - i))) continue;
    else if (r === n - 1) res.push([...q]);
    else q.push(-1);
  }}
  return res;
}}
console.log(queens({n}).length + {extra})"
        )
    };
    for (n, extra, word, shown) in [(6, 0, "right", 6), (8, 0, "right", 8), (8, 1, "wrong", 1)] {
        let heard = examine(JavaScript, &source(n, extra), 5);
        assert_eq!((heard.verdict().outcome.word(), heard.last_size()), (word, shown));
    }
}

#[test]
fn a_cause_is_named_only_where_it_explains_the_answer() {
    let (_, listing) = common::listing("listings/arrays/solution.py");
    let first_only = listing.replace("solve(r + 1)\n", "solve(r + 1)\n                if boards: return\n");
    let off_the_board = SOLVER.replace("range(n)", "range(8)") + "print(len(solve(int(input()))))";
    let half_twice = SOLVER.to_owned()
        + "n = int(input())\nprint(1 if n == 1 else 2 * sum(len(solve(n, (c,))) for c in range((n + 1) // 2)))";
    let words = [first_only, off_the_board, half_twice].map(|source| examine(Python, &source, 6).words());
    assert_eq!(words, ["wrong skipped", "wrong", "wrong"]);
}

#[test]
fn a_search_that_counts_from_one_and_never_recurses_with_its_last_queen_starts_in_the_top_row() {
    let source = "n = int(input())
x = [0] * 20
def go(k):
    for x[k] in range(1, n + 1):
        if all(abs(x[i] - x[k]) not in (0, k - i) for i in range(1, k)):
            print(x[1:n + 1]) if k == n else go(k + 1)
go(1)";
    let heard = examine(Python, source, 4);
    assert_eq!((heard.words().as_str(), &heard.codes()[..4]), ("right", &[0, 102, 102, 103][..]));
}

#[test]
fn an_attack_is_no_fault_in_a_program_that_tests_after_recursing() {
    let source = |check: &str| {
        format!(
            "def go(qs, n):
    if any({check} for i, q in enumerate(qs[:-1])): return 0
    return 1 if len(qs) == n else sum(go(qs + [c], n) for c in range(n))
print(go([], int(input())))"
        )
    };
    assert_eq!(examine(Python, &source("abs(q - qs[-1]) in (0, len(qs) - 1 - i)"), 4).words(), "right");
    let heard = examine(Python, &source("abs(q - qs[-1]) in (0, len(qs) - 1 - i) and qs != [0, 1]"), 4);
    assert_eq!((heard.verdict().outcome.word(), heard.last_size()), ("wrong", 2));
}

#[test]
fn a_program_as_people_paste_it_gives_the_same_result() {
    let clean = format!("{SOLVER}print(len(solve(int(input()))))\n");
    let indented: String = clean.lines().map(|line| format!("  {line}\n")).collect();
    let fenced = format!("Here it is:\n```python\n{clean}```\nIt counts them.");
    let numbered: String = (1..).zip(clean.lines()).map(|(number, line)| format!("{number:>2}  {line}\n")).collect();
    for source in [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace("    ", "\u{a0}\u{a0}"),
        indented,
        fenced,
        numbered,
        format!("%%time\n{clean}"),
    ] {
        assert_eq!(nqueens_trace::Runtime::guess(&source), Some(Python), "{source}");
        let heard = examine(Python, &source, 5);
        assert_eq!((heard.words().as_str(), heard.codes().len()), ("right", 106), "{source}");
    }
}

#[test]
fn javascript_gets_its_size_in_every_usual_way() {
    for ending in [
        "const rl = require('readline').createInterface({}); let n; rl.on('line', (l) => { n = +l; rl.close() }).on('close', () => console.log(count(n)))",
        "let text = ''; process.stdin.on('data', (d) => text += d); process.stdin.on('end', () => console.log('%d solutions', count(+text)))",
        "import fs from 'node:fs'\nexport const answer = count(+fs.readFileSync(0))\nprocess.stdout.write(answer + '\\n'); process.exit(0)",
        "const [, , n] = process.argv; setTimeout(() => console.log(count(+n)), 9000)",
        "label: for (;;) { switch (1) { case 1: let n = prompt('N?'); console.log(count(+n)); break label } }",
        "alert(count(+prompt()))",
        "export default count",
    ] {
        let heard = examine(JavaScript, &format!("{JS_SOLVER}{ending}"), 6);
        assert_eq!(
            (heard.words().as_str(), heard.verdict().passed.len(), heard.codes().len()),
            ("right", 8, 304),
            "{ending}"
        );
    }
}

#[test]
fn a_javascript_generator_replays_like_a_function() {
    let source = "function* boards(n, qs = []) {
  if (qs.length === n) yield qs;
  else for (let c = 0; c < n; c++) if (qs.every((q, r) => q !== c && Math.abs(q - c) !== qs.length - r)) yield* boards(n, [...qs, c]);
}";
    let heard = examine(JavaScript, source, 6);
    assert_eq!((heard.words(), heard.codes()), ("right".into(), nqueens_engine::plain::record(6).unwrap().history));
}

#[test]
fn a_failure_is_named_with_its_line() {
    for (runtime, source, line, part) in [
        (Python, "\nprint 'hello'", 2, "Python 2"),
        (JavaScript, "let a = 1\nlet b = (\n}", 3, "Syntax"),
        (JavaScript, "function f(n) {\n  return f(n)\n}\nf(+prompt())", 2, "RangeError"),
        (Python, "def f(n):\n  return f(n)\nf(input())", 2, "RecursionError"),
        (Python, "n = input()\nwhile True:\n  try: pass\n  except BaseException: pass", 2, "Work"),
        (JavaScript, "const n = prompt()\nfor (;;) console.log('x'.repeat(999))", 2, "Output"),
    ] {
        let verdict = examine(runtime, source, 4).verdict.unwrap();
        assert!(format!("{:?}", verdict.outcome).contains(part), "{source}: {verdict:?}");
        assert_eq!(verdict.finding.map(|finding| finding.line), Some(line), "{source}");
    }
}

#[test]
fn the_user_can_choose_the_start_and_the_board() {
    let source = SOLVER.replace("qs=()", "qs");
    assert_eq!(examine(Python, &source, 4).verdict().outcome, Outcome::Undecided(Doubt::NoAnswer));

    assert_eq!(examine(Python, "print('null, 12, none')", 4).verdict().outcome, Outcome::Undecided(Doubt::NoAnswer));

    let board = BoardWish { variable: Some("qs".into()), shape: Some(Shape::Columns), is_swapped: true };
    let wishes = Wishes { start: Some(Start::Expression("solve(n, ())".into())), board, ..Wishes::default() };
    let heard = examine_with(Python, &source, 4, wishes);
    assert_eq!((heard.words().as_str(), &heard.codes()[..3]), ("right", &[0, 201, 201][..]));
    assert_eq!(heard.recordings[0].order(), nqueens_engine::recipe::Order::Columns);
}

/// Answers every request with records that are each well formed, or nearly, and together make no sense.
struct Forger(fastrand::Rng);

impl Sandbox for Forger {
    async fn run(&mut self, request: &RunRequest<'_>, take: &mut dyn FnMut(&str)) {
        if request.run.is_none() {
            return take("u {\"tests\": [1, 2], \"exits\": [2, 3]}\nz \"Finished\"");
        }
        let values = [
            "",
            "0",
            "1",
            "-9223372036854775808",
            "[]",
            "[0, 2]",
            "[1, 3, 0, 2]",
            "[[0, 1], [9, 9]]",
            r#"{"set": [1, 2]}"#,
            r#"["Q.", ".Q"]"#,
            "é",
        ];
        for _ in 0..self.0.usize(..300) {
            let (line, value) = (self.0.u32(..6), self.0.choice(values).unwrap());
            let name = self.0.choice(["a", "b", "^a", "return", "^", "n"]).unwrap();
            let records = [
                format!("c {line} {line} f"),
                format!("c {line} 0 {name}"),
                format!("r {line}"),
                format!("{} {line}", self.0.choice(["l", "l", "e", "y", "C", "r"]).unwrap()),
                format!("v {name} {value}"),
                format!("v a {value}"),
                format!("{} {value}", self.0.choice(["a", "i", "o", "w", "z"]).unwrap()),
                format!("o {line} \"{value}\\n\""),
            ];
            take(&self.0.choice(records).unwrap());
        }
        take(
            self.0
                .choice(["z \"Finished\"", "z \"Finished\"", "z \"Finished\"", "z {\"Limit\": \"Events\"}", ""])
                .unwrap(),
        );
    }
}

#[test]
fn a_forged_trace_gets_a_verdict_whose_place_exists() {
    for seed in 0..300 {
        let heard = hear(
            &common::instruction(Python, "if a: return", 1 + seed as usize % 5, Wishes::default()),
            &mut Forger(fastrand::Rng::with_seed(seed)),
        );
        if let Some(finding) = &heard.verdict().finding {
            let end = heard.recordings.last().unwrap().end();
            assert!(finding.place.step <= end.step && finding.place.moment <= end.moment, "seed {seed}");
        }
    }
}
