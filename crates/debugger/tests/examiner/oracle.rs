//! Runs programs in the machine's own `python3` and `node`, with no tracer, to learn what they really compute.

use std::io::Write;
use std::process::{Command, Stdio};

use nqueens_trace::Runtime;
use serde::de::DeserializeOwned;
use serde_json::Value;

const IN_PYTHON: &str = r#"
import json, sys
def value_of(source):
    try:
        names = {"__name__": "program"}
        exec(source, names)
        return eval(sys.argv[1], names)
    except Exception:
        return None
print(json.dumps([value_of(source) for source in json.load(sys.stdin)]))"#;

const IN_NODE: &str = r#"
function valueOf(source) {
  try {
    return vm.runInNewContext(`${source}\n;${process.argv[1]}`, {}, { timeout: 1000 });
  } catch {
    return null;
  }
}
console.log(JSON.stringify(JSON.parse(fs.readFileSync(0)).map(valueOf)));"#;

/// The value of `expression` after each of the sources, or `None` where that fails or gives another type. Starting an
/// interpreter takes longer than these programs do, so they share one, each with global variables of its own.
pub fn evaluate<T: DeserializeOwned>(runtime: Runtime, sources: &[String], expression: &str) -> Vec<Option<T>> {
    let (program, arguments) = match runtime {
        Runtime::Python => ("python3", ["-c", IN_PYTHON, expression]),
        _ => ("node", ["-e", IN_NODE, expression]),
    };
    let mut child = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&serde_json::to_vec(sources).unwrap()).unwrap();
    let values: Vec<Value> = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(values.len(), sources.len());
    values.into_iter().map(|value| serde_json::from_value(value).ok()).collect()
}
