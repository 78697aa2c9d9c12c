// How the editor highlights and indents JavaScript.
import { javascriptLanguage } from "@codemirror/lang-javascript";

export default [javascriptLanguage];
