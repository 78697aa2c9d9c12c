//! Reads the program out of a Jupyter notebook, which is a JSON file of cells.

use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: CellSource,
}

/// A cell's source is either one string, or a list of lines that keep their line ends.
#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Whole(String),
    Lines(Vec<String>),
}

impl CellSource {
    fn into_text(self) -> String {
        match self {
            Self::Whole(text) => text,
            Self::Lines(lines) => lines.concat(),
        }
    }
}

/// The code cells with a blank line between them, or `None` if the text is no notebook.
pub fn code_cells(text: &str) -> Option<String> {
    // Serde would also take a JSON list for a notebook, and a pasted `[[]]` is not one.
    let notebook: Notebook = serde_json::from_str(text).ok().filter(|_| text.trim_start().starts_with('{'))?;
    let cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| cell.source.into_text());
    let cells = cells.filter(|code| !code.trim().is_empty()).map(|code| format!("{}\n", code.trim_end()));
    Some(cells.collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notebook_gives_its_code_cells_and_neither_prose_nor_output() {
        let notebook = r#"{"nbformat": 4, "cells": [
            {"cell_type": "markdown", "source": ["Queens"]},
            {"cell_type": "code", "source": ["n = 4\n", "m = 5"], "outputs": [{"text": ["2"]}]},
            {"cell_type": "code", "source": []},
            {"cell_type": "code", "source": "print(n)\n"}
        ]}"#;
        assert_eq!(code_cells(notebook).as_deref(), Some("n = 4\nm = 5\n\nprint(n)\n"));
    }

    #[test]
    fn other_texts_are_no_notebooks() {
        for text in ["print(4)", "[[]]", "{}", r#"{"cells": [1, 2]}"#] {
            assert_eq!(code_cells(text), None, "{text}");
        }
    }
}
