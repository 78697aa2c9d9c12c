//! The words with which judges and test runners name the parts of a result.

use super::parts::PartKind;
use crate::text::read::words::{is_any_of, is_digits, is_prose};

#[rustfmt::skip]
const INPUT: &[&str] = &[
    "input", "your input", "for input", "input data", "stdin", "last executed input", "sample input",
    "输入", "輸入", "用例输入", "测试输入", "最后执行的输入", "样例输入", "输入样例",
    "입력", "입력값", "예제 입력", "入力",
];
#[rustfmt::skip]
pub const OUTPUT: &[&str] = &[
    "output", "your output", "my output", "user output", "output data", "actual output", "program output",
    "participant's output", "your code's output is", "your answer", "my answer", "actual", "received", "got",
    "returned", "but was", "but found", "but got",
    "输出", "輸出", "实际输出", "你的输出", "我的输出", "你的答案", "实际结果", "实际",
    "출력", "출력값", "내 출력", "나의 출력", "실제 출력", "실제 결과", "실제값", "실행한 결괏값", "실행한 결과값", "出力",
];
#[rustfmt::skip]
pub const EXPECTED: &[&str] = &[
    "expected", "expected output", "expected answer", "expected result", "expected value", "correct output",
    "correct answer", "jury's answer", "it's correct output is", "sample output", "want", "wanted",
    "预期结果", "預期結果", "预期输出", "期望输出", "期望结果", "期望答案", "正确答案", "正确输出", "样例输出", "输出样例", "预期", "期望",
    "기댓값", "기대값", "기대 출력", "기대 결과", "예상 출력", "예상 결과", "정답 출력", "예제 출력", "期待される出力",
];
/// Headings that are not known to be the user's or the judge's. `Answer` is the judge's on some panels, but many
/// programs print that word too.
#[rustfmt::skip]
const ASIDE: &[&str] = &[
    "stdout", "std out", "debug output", "console output", "answer", "标准输出", "標準輸出", "答案", "표준 출력", "정답",
];
/// Headings whose sections never hold an answer.
const REMARKS: &[&str] =
    &["stderr", "checker log", "checker comment", "compiler message", "explanation", "解释", "diff"];
const CASES: &[&str] =
    &["case", "test", "test case", "testcase", "example", "테스트", "테스트 케이스", "测试用例", "示例"];
#[rustfmt::skip]
const FAILURES: &[&str] = &[
    "wrong answer", "runtime error", "time limit exceeded", "memory limit exceeded", "output limit exceeded",
    "解答错误", "答案错误", "执行出错", "超出时间限制", "틀렸습니다", "오답", "시간 초과", "런타임 에러",
];
/// The signs that may stand between a heading and its value.
pub const SEPARATORS: [char; 7] = [':', '：', '=', '〉', '>', ' ', '\t'];

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Input,
    Part(PartKind),
    Remark,
}

pub struct Heading<'a> {
    pub section: Section,
    pub name: &'a str,
    /// The rest of the heading's line.
    pub rest: &'a str,
}

/// The heading that a line starts with, as in `Output`, `Your Output (stdout):` or `Expected: 92`.
pub fn heading(line: &str) -> Option<Heading<'_>> {
    let (name, rest) = split_name(line);
    // In a listing of the test's source, `expected = [...]` is an assignment.
    if line.starts_with([' ', '\t']) && rest.starts_with('=') {
        return None;
    }
    let sections = [
        (INPUT, Section::Input),
        (OUTPUT, Section::Part(PartKind::Output)),
        (EXPECTED, Section::Part(PartKind::Expected)),
        (ASIDE, Section::Part(PartKind::Aside)),
        (&["left"], Section::Part(PartKind::Left)),
        (&["right"], Section::Part(PartKind::Right)),
        (REMARKS, Section::Remark),
    ];
    let (_, section) = sections.into_iter().find(|(names, _)| is_any_of(name, names))?;
    let rest = ["(stdout)", "(stdin)"].iter().find_map(|stream| rest.strip_prefix(stream)).unwrap_or(rest);
    let rest = without_serial_number(name, rest).trim_start_matches(SEPARATORS).trim_end();
    Some(Heading { section, name, rest: rest.trim_start_matches(['<', '*']).trim_end_matches('>') })
}

/// Splits a line after its opening words, and drops any Markdown around them.
fn split_name(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches([' ', '\t', '#', '*']);
    let end = line.find(|c: char| !c.is_alphabetic() && c != ' ' && c != '\'').unwrap_or(line.len());
    (line[..end].trim_end_matches([' ', '\'']), line[end..].trim_start_matches('*'))
}

/// Removes the number in `Output #1`, `Output 1:` or `Sample Output 1`, which numbers the case and is not an answer.
fn without_serial_number<'a>(name: &str, rest: &'a str) -> &'a str {
    let after_number = rest.trim_start_matches('#').trim_start_matches(|c: char| c.is_ascii_digit());
    let is_sample = ["sample", "예제", "样例"].iter().any(|word| name.to_lowercase().contains(word));
    if is_sample || rest.starts_with('#') || after_number.starts_with([':', '：']) { after_number } else { rest }
}

/// Whether the line is the title of a test case, as judges, pytest, unittest, Jest, JUnit and cargo write one.
pub fn starts_a_case(line: &str) -> bool {
    let (name, rest) = split_name(line);
    let line = line.trim_start();
    let is_numbered = line.split_once(") ").is_some_and(|(number, _)| is_digits(number));
    let has_bullet = ["___", "FAIL: ", "● ", "✖ ", "---- ", "--- FAIL"].iter().any(|bullet| line.starts_with(bullet));
    is_any_of(name, CASES) && rest.starts_with(|c: char| c == '#' || c.is_ascii_digit())
        || (is_numbered || has_bullet) && line.contains(char::is_alphabetic) && is_prose(line)
}

/// Whether the line is a judge's verdict against the program.
pub fn is_failure(line: &str) -> bool {
    is_any_of(split_name(line).0, FAILURES)
}

/// Whether the line says that the test passed. For a passed test, the Korean judge Programmers shows this line in
/// place of the output.
pub fn is_pass_without_output(line: &str) -> bool {
    line.contains("테스트를 통과하였습니다")
}
