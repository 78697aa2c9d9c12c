// How the editor highlights and indents Python.
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";

export default [pythonLanguage, indentUnit.of("    ")];
