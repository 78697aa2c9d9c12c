//! Tests that the user's answer in a judge's panel or a failed test is checked, and not the expected one beside it.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::BoardSize;
use nqueens_engine::text::paste::CaseFinding::{
    self, CutShort, NeedsPart, NeedsSize, NoAnswer, OtherForm, Right, Unchecked, Wrong,
};
use nqueens_engine::text::paste::{self, PartKind, Pick, TextReading};
use nqueens_engine::text::{Diagnosis, Refusal};

const FOUR: &str = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;
const SIX: &str = "[[1,3,5,0,2,4],[2,5,1,4,0,3],[3,0,4,1,5,2],[4,2,0,5,3,1]]";

/// Reads a text in which `FOUR` and `SIX` stand for the right lists.
fn read_with(text: &str, size: BoardSize, pick: Pick) -> TextReading {
    paste::check(&text.replace("FOUR", FOUR).replace("SIX", SIX), size, None, pick, &|_| {})
}

fn read(text: &str) -> TextReading {
    read_with(text, BoardSize::CHESS, Pick::default())
}

/// Checks the size and the finding of each case in each text.
#[track_caller]
fn assert_found(texts: &[(&str, &[(usize, CaseFinding)])]) {
    let mut misjudged = Vec::new();
    for &(text, expected) in texts {
        let cases = read(text).cases;
        if !cases.iter().map(|case| (case.size.get(), case.finding)).eq(expected.iter().copied()) {
            misjudged.push(format!("{text}\n{cases:?}"));
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n\n"));
}

#[test]
fn a_panel_is_judged_by_its_output() {
    assert_found(&[
        (
            "Wrong Answer\n3 / 9 testcases passed\nInput\nn =\n4\nUse Testcase\nStdout\nFOUR\nOutput\n[]\nExpected\nFOUR",
            &[(4, Wrong)],
        ),
        (
            "Accepted\nRuntime: 0 ms\nCase 1\nCase 2\nInput\nn =\n4\nOutput\nFOUR\nExpected\nFOUR\nContribute a testcase",
            &[(4, Right)],
        ),
        ("Output 90\nExpected 92", &[(8, Wrong)]),
        ("Input: n = 4\r\nOutput: FOUR\r\nExplanation: There exist two distinct solutions", &[(4, Right)]),
        ("通过\n输入\nn =\n6\n标准输出\n7\n输出\n4\n预期结果\n4", &[(6, Right)]),
        ("用例输入：5\n预期输出：10\n实际输出：12", &[(5, Wrong)]),
        ("입력\n6\n정답\n4\n내 출력\n0", &[(6, Wrong)]),
        ("Input (stdin)\n7\nYour Output (stdout)\n41\nExpected Output\n40", &[(7, Wrong)]),
        ("For Input: 4\nYour Output: [2 4 1 3 ] [3 1 4 2 ]\nExpected Output: [2 4 1 3 ] [3 1 4 2 ]", &[(4, Right)]),
        ("Test: #3, time: 15 ms\nInput\n9\nOutput\n350\nAnswer\n352\nChecker Log\nwrong answer", &[(9, Wrong)]),
        ("**Input:** 5\n**Output:** FOUR\n**Expected:** FOUR", &[(5, Wrong)]),
    ]);
}

#[test]
fn an_output_that_a_judge_rejects_is_never_right() {
    let unjoined =
        FOUR.replace('"', "").replace("[.", "[[.").replace(".]", ".]]").replace(".,", ".],[").replace("Q,", "Q],[");
    assert_found(&[
        ("Input\n4\nOutput\nnull\nExpected\nFOUR", &[(4, NoAnswer)]),
        ("Input\n4\nStdout\nFOUR\nOutput\n\nExpected\nFOUR", &[(4, NoAnswer)]),
        ("Input\n4\nOutput\n2\nExpected\nFOUR", &[(4, OtherForm)]),
        ("Input\n4\nOutput\n[[1,3,0,2],[2,0,3,1]]\nExpected\nFOUR", &[(4, OtherForm)]),
        (&format!("Input\n4\nOutput\n{unjoined}\nExpected\nFOUR"), &[(4, OtherForm)]),
        ("Input\n4\nOutput\n[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\nExpected\nFOUR", &[(4, Wrong)]),
        ("Input\n3\nOutput\nnull\nExpected\n[]", &[(3, NoAnswer)]),
        ("Output: 92\nExpected: 90", &[(8, NeedsSize)]),
    ]);
}

#[test]
fn a_right_case_of_a_failed_run_is_not_a_right_answer() {
    let reading = read("Wrong Answer\nCase 1\nCase 2\nInput\nn =\n1\nOutput\n[[\"Q\"]]\nExpected\n[[\"Q\"]]");
    assert_eq!((reading.cases[0].finding, reading.is_right(Some(true))), (Right, None));
}

#[test]
fn each_case_is_checked_at_its_own_size() {
    let programmers = "테스트 1\n입력값 〉\t4\n기댓값 〉\t2\n실행 결과 〉\t테스트를 통과하였습니다.\n\
        테스트 2\n입력값 〉\t5\n기댓값 〉\t10\n실행 결과 〉\t실행한 결괏값 0이 기댓값 10과 다릅니다.\n출력 〉\t10";
    assert_found(&[
        (
            "Input\n4\nOutput\nFOUR\nExpected\nFOUR\nInput\n1\nOutput\n[[\"Q\"]]\nExpected\n[[\"Q\"]]",
            &[(4, Right), (1, Right)],
        ),
        ("Your input\n4\n1\nOutput\nFOUR\n[[\"Q\"]]\nExpected\nFOUR\n[[\"Q\"]]", &[(4, Right), (1, Right)]),
        ("Your input\n4\n5\nOutput\n2\n12\nExpected\n2\n10", &[(4, Right), (5, Wrong)]),
        (programmers, &[(4, Right), (5, Wrong)]),
        ("n = 4\nFOUR\nn = 6\nSIX", &[(4, Right), (6, Right)]),
        ("FOUR\nFound 2 for n=4\nSIX\nFound 4 for n=6", &[(4, Right), (6, Right)]),
        ("FOUR\n[[\"Q\"]]", &[(4, Right), (1, Right)]),
        ("n = 4\n2\nn = 5\n12", &[(4, Right), (5, Wrong)]),
        ("N=3: 0\nN=4: 2\nN=5: 11", &[(3, Right), (4, Right), (5, Wrong)]),
        (">>> totalNQueens(5)\n10\n>>> totalNQueens(6)\n4", &[(5, Right), (6, Right)]),
        ("n=4 expected=2 got=2\nn=5 expected=10 got=9", &[(4, Right), (5, Wrong)]),
        ("n = 4\nExpected: 2\nGot: 2\nn = 5\nExpected: 10\nGot: 9", &[(4, Right), (5, Wrong)]),
    ]);
    assert_eq!(read(programmers).shown, 1);
}

#[test]
fn a_stated_size_wins_over_the_size_on_the_page() {
    for text in ["n = 9\n352", "9\n352", "Enter N: 9\nTotal: 352", "Found 352 solutions for 9 queens", "9x9: 352"] {
        assert_found(&[(text, &[(9, Right)])]);
    }
    assert_found(&[("n = 9\n92", &[(9, Wrong)]), ("n = 5\nFOUR", &[(5, Wrong)]), ("n = 3\n[]", &[(3, Right)])]);
}

#[test]
fn a_failed_test_is_judged_by_the_value_that_the_program_gave() {
    let pytest = "____ test_six ____\n\n    def test_six():\n        assert count(4) == 2\n>       assert count(6) == 4\n\
        E       assert 0 == 4\nE        +  where 0 = count(6)\n\ntest_q.py:5: AssertionError\nFAILED test_q.py::test_six - assert 0 == 4";
    let unittest = "FAIL: test_six (t.Queens)\nTraceback (most recent call last):\n  File \"t.py\", line 7, in test_six\n    \
        self.assertEqual(4, count(6))\nAssertionError: 4 != 5\n\nRan 1 test in 0.001s";
    let jest = "● counts\n\n    expect(received).toBe(expected)\n\n    Expected: 10\n    Received: 12\n\n      \
        3 |   expect(count(4)).toBe(2);\n    > 4 |   expect(count(5)).toBe(10);\n        |                    ^";
    let jest_diff = "    - Expected  - 6\n    + Received  + 0\n\n      Array [\n        Array [\n          \".Q..\",\n          \
        \"...Q\",\n          \"Q...\",\n          \"..Q.\",\n        ],\n    -   Array [\n    -     \"..Q.\",\n    -     \"Q...\",\n    \
        -     \"...Q\",\n    -     \".Q..\",\n    -   ],\n      ]\n\n    > 4 | expect(solve(4)).toEqual(all);";
    assert_found(&[
        (pytest, &[(6, Wrong)]),
        (unittest, &[(6, Wrong)]),
        (jest, &[(5, Wrong)]),
        (jest_diff, &[(4, Wrong)]),
        ("E   assert [] == FOUR", &[(4, Wrong)]),
        ("E   assert 92 == 90\nE    +  where 92 = count(8)", &[(8, Right)]),
        ("E   assert 4 == 0\nE    +  where 0 = count(6)", &[(6, Wrong)]),
        ("AssertionError: Lists differ: [] != FOUR\n\n- []\n+ FOUR", &[(4, Wrong)]),
        (
            "java.lang.AssertionError: expected:<4> but was:<92>\n\tat org.junit.Assert.fail(Assert.java:89)",
            &[(6, Wrong)],
        ),
        (
            "AssertionFailedError: expected: <[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]> but was: <[]>",
            &[(4, Wrong)],
        ),
        ("AssertionError: expected [10] but found [9]", &[(5, Wrong)]),
        ("AssertionError: expected 9 to equal 10", &[(5, Wrong)]),
        ("q_test.go:9: Count(7) got 41, want 40", &[(7, Wrong)]),
        ("assertion `left == right` failed\n  left: 0\n right: 40", &[(7, Wrong)]),
    ]);
    assert_eq!(read(jest_diff).summary().unwrap().boards, 1);
}

#[test]
fn a_value_that_was_cut_short_is_not_judged() {
    assert_found(&[
        ("E   assert [['.Q..', '......Q.', '.Q..']] == FOUR", &[(4, CutShort)]),
        ("AssertionError: Lists differ: [['.Q[35 chars]..']] != FOUR", &[(4, CutShort)]),
        ("Input\n4\nOutput\n[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..\nView all\nExpected\nFOUR", &[(4, CutShort)]),
    ]);
}

#[test]
fn she_is_asked_where_the_text_does_not_show_which_part_is_hers() {
    for text in [
        "assert FOUR == []",
        "AssertionError: 92 != 90",
        "Mine\n[]\nTheirs\nFOUR",
        "Total: 90\nExpected: 92",
        "Expected\nFOUR",
    ] {
        let reading = read(text);
        assert_eq!(reading.cases.iter().map(|case| case.finding).collect::<Vec<_>>(), [NeedsPart], "{text}");
        assert!(reading.summary.is_none() && reading.is_right(None).is_none());
    }
}

#[test]
fn she_can_pick_another_part_or_the_whole_text() {
    let pick = |text, pick| read_with(text, BoardSize::CHESS, pick);
    let part = |kind| Pick { part: Some(kind), ..Pick::default() };
    assert_eq!(pick("assert FOUR == []", part(PartKind::Right)).is_right(None), Some(false));
    let panel = "Input\n4\nStdout\nFOUR\nOutput\n[]\nExpected\nFOUR";
    assert_eq!(pick(panel, part(PartKind::Aside)).is_right(None), Some(true));
    assert_eq!(pick(panel, Pick { whole_text: true, ..Pick::default() }).summary().unwrap().boards, 4);
}

#[test]
fn lines_keep_their_numbers_in_the_whole_text() {
    let Some(Err(Refusal::Malformed(fault))) = read("Input\n4\nOutput\n.Q..\n..Q\nQ...\n..Q.\nExpected\nFOUR").summary
    else {
        panic!("the short row was not refused");
    };
    assert_eq!(fault.line, 5);
}

#[test]
fn ordinary_output_is_one_answer() {
    for text in
        ["FOUR", "Output:\nFOUR", "Answer: 1\nq(1,2) q(2,4) q(3,1) q(4,3)", "92", "Population size: 50\n[1, 3, 0, 2]"]
    {
        assert_found(&[(text, &[])]);
    }
    assert_found(&[("N = 4\n.Q..\n...Q\nQ...\n..Q.", &[(4, Unchecked)])]);
    let program = read("def solve(n):\n    return []\nn = 4\nprint(solve(8))");
    assert!(program.cases.is_empty() && program.summary == Some(Err(Refusal::SourceCode)));
    let leftovers = read(&format!("[[\"Q\"],{}", &FOUR[1..])).summary().unwrap().report.clone().unwrap();
    assert_eq!(leftovers.diagnosis, Some(Diagnosis::EarlierSize(BoardSize::MIN)));
}

#[test]
fn no_mixture_of_headings_and_values_panics() {
    let pieces = [
        "Input",
        "Output",
        "Expected",
        "输出",
        "assert ",
        " == ",
        " where ",
        " = ",
        "+ Received",
        "n = ",
        "got ",
        "expected ",
        "solve(",
        ")",
        "[",
        "]",
        "4",
        "2",
        "\n",
        "\n",
        " ",
        ":",
        "'",
        "-",
        "é",
        "FOUR",
        "Case 1",
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..5000 {
        read(&(0..rng.usize(..14)).map(|_| pieces[rng.usize(..pieces.len())]).collect::<String>());
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_reference_answer_gets_its_verdict() {
    let folder = std::env::var("NQUEENS_REFERENCE").expect("NQUEENS_REFERENCE names the reference folder");
    for line in std::fs::read_to_string(format!("{folder}/answers.jsonl")).unwrap().lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let size = BoardSize::new(record["size"].as_u64().unwrap() as usize).unwrap();
        let reading = read_with(record["text"].as_str().unwrap(), size, Pick::default());
        assert_eq!(reading.is_right(None), Some(record["verdict"] == "right"), "{record}");
    }
}
