//! Reads lines that hold both values of a failed test, such as `assert 0 == 4` and `expected:<4> but was:<0>`.

use super::headings::{EXPECTED, OUTPUT, SEPARATORS};
use super::parts::{Part, PartKind};
use super::values;

/// The two values on a line, if it has them.
pub fn parts(line: &str, number: usize) -> Option<[Part; 2]> {
    let lowercase = line.to_ascii_lowercase();
    let part = |kind, (heading, value): (&str, &str)| Part::new(kind, heading, number, value);
    if let Some((output, expected)) = chai(line) {
        return Some([part(PartKind::Output, ("", output)), part(PartKind::Expected, ("", expected))]);
    }
    if let Some((left, right)) = sides(line, &lowercase) {
        return Some([part(PartKind::Left, ("", left)), part(PartKind::Right, ("", right))]);
    }
    let expected = named_value(line, &lowercase, EXPECTED)?;
    let output = named_value(line, &lowercase, OUTPUT)?;
    Some([part(PartKind::Output, output), part(PartKind::Expected, expected)])
}

/// Chai and Vitest put the program's value after the word "expected": `expected 0 to equal 4`.
fn chai(line: &str) -> Option<(&str, &str)> {
    let rest = line.split_once("expected ")?.1.trim_start_matches('+');
    let output = values::leading(rest)?;
    let rest = rest[output.len()..].strip_prefix(" to ")?;
    Some((output, values::leading(rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == ' ' || c == '+'))?))
}

/// The sides of pytest's `assert 0 == 4` and of unittest's `AssertionError: 0 != 4`.
fn sides<'a>(line: &'a str, lowercase: &str) -> Option<(&'a str, &'a str)> {
    let claim = &line[lowercase.find("assert")?..];
    let (before, after) = [" == ", " != ", " !== "].iter().find_map(|sign| claim.split_once(sign))?;
    let left = ["assert ", ": "].iter().find_map(|opening| before.rsplit_once(opening))?.1.trim();
    // A side that was cut short may have lost a bracket, so a list runs to the end of its side.
    let right = after.split(" : ").next()?.trim();
    let whole = |side: &'a str| if side.starts_with('[') { Some(side) } else { values::leading(side) };
    Some((whole(left)?, whole(right)?))
}

/// The first of these names that has a value after it, and that value.
fn named_value<'a>(line: &'a str, lowercase: &str, names: &[&str]) -> Option<(&'a str, &'a str)> {
    names.iter().filter(|name| lowercase.contains(**name)).find_map(|name| {
        lowercase.match_indices(name).find_map(|(start, _)| {
            let end = start + name.len();
            // The "output" of "expected output" is not the program's.
            let is_within_expected =
                || EXPECTED.iter().any(|longer| longer.len() > name.len() && lowercase[..end].ends_with(longer));
            let value = values::leading(line[end..].trim_start_matches(SEPARATORS).trim_start_matches('<'))?;
            // TestNG puts each value in square brackets of its own.
            let unwrapped = value.strip_prefix('[').and_then(|inner| inner.strip_suffix(']'));
            let value = unwrapped.filter(|_| lowercase.contains("] but found [")).unwrap_or(value);
            (!is_within_expected()).then_some((&line[start..end], value))
        })
    })
}

/// The side that holds the program's value, judging by a line of the test's source such as
/// `assert 4 == count(6)` or `self.assertEqual(count(6), 4)`.
pub fn computed_side(line: &str) -> Option<PartKind> {
    let arguments = line.split_once("assert")?.1.split_once([' ', '('])?.1;
    let first = arguments.split_once("==").or_else(|| arguments.split_once(','))?.0.trim();
    let is_given = values::leading(first).is_some()
        || first.contains(['"', '\''])
        || ["expect", "want", "known"].iter().any(|word| first.to_lowercase().contains(word));
    Some(if is_given { PartKind::Right } else { PartKind::Left })
}

/// The value that pytest traces to a call, in `+  where 0 = count(6)`.
pub fn traced_value(line: &str) -> Option<&str> {
    Some(line.split_once(" where ")?.1.split_once(" = ")?.0)
}
