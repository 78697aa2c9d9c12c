//! What the words in a program's output say about it.

/// A number beside any of these words is a count of solutions.
const COUNT_WORDS: &[&str] = &[
    "solutions",
    "solution(s)",
    "ways",
    "placements",
    "arrangements",
    "soluciones",
    "soluções",
    "lösungen",
    "решений",
    "个解",
    "种解",
    "解的",
    "解法",
    "方案",
    "해의",
    "해는",
    "경우의 수",
];
/// These words also mark a count, but only if the label's other words are all in `FILLER`: "the total is" does, and
/// "total cells" does not.
const TOTAL_WORDS: &[&str] = &["total", "count", "answer", "ans", "result", "output"];
const FILLER: &[&str] = &["the", "is", "for", "n", "number", "of", "queens", "x", "board", "solution", "final"];
/// A number beside a word that begins with one of these measures the search, as in `3 ms`, and is not its answer.
const MEASURES: &[&str] = &[
    "time",
    "ms",
    "sec",
    "millis",
    "elapsed",
    "took",
    "node",
    "step",
    "call",
    "iteration",
    "backtrack",
    "attempt",
    "tri",
    "check",
    "test",
    "visit",
    "explor",
    "expand",
    "generat",
    "evaluat",
    "conflict",
    "move",
    "restart",
    "memory",
    "partial",
    "candidate",
    "recurs",
    "compar",
    "operation",
    "state",
    "cost",
    "fitness",
    "first",
    "show",
    "print",
    "more",
    "max",
    "expect",
    "space",
];
const DENIALS: &[&str] = &[
    "no solution",
    "not exist",
    "n't exist",
    "not possible",
    "impossible",
    "not found",
    "no valid",
    "no possible",
    "unsolvable",
    "cannot be",
    "无解",
    "没有解",
    "해가 없",
];
const OF_LOCAL_SEARCH: &[&str] =
    &["conflict", "stuck", "local m", "local o", "heuristic", "fitness", "attacking", "climb", "fail"];

/// What a printed number means, going by the words around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberMeaning {
    Bare,
    Count,
    Measure,
    Unknown,
}

pub fn label(text: &str) -> NumberMeaning {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_total = words.iter().any(|word| TOTAL_WORDS.contains(word))
        && words.iter().all(|word| TOTAL_WORDS.contains(word) || FILLER.contains(word));
    if words.is_empty() {
        NumberMeaning::Bare
    } else if words.iter().any(|word| MEASURES.iter().any(|measure| word.starts_with(measure))) {
        NumberMeaning::Measure
    } else if is_total || has_any(&text, COUNT_WORDS) {
        NumberMeaning::Count
    } else {
        NumberMeaning::Unknown
    }
}

pub fn denies_solution(line: &str) -> bool {
    has_any(&line.to_lowercase(), DENIALS)
}

pub fn speaks_of_local_search(line: &str) -> bool {
    has_any(&line.to_lowercase(), OF_LOCAL_SEARCH)
}

fn has_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}
