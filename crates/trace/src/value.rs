//! The value of a variable or an answer. Every runtime writes values in the same syntax, which is JSON:
//!
//! | Written | Meaning |
//! |---|---|
//! | `null`, `true`, `7`, `0.5`, `"Q"` | As in JSON. A number that is whole in its language has no fraction. |
//! | `[1, 3]` | A list or an array |
//! | `{"tuple": [1, 3]}`, `{"set": [1, 3]}` | A tuple, a set |
//! | `{"map": [[0, 1], [1, 3]]}` | A dictionary, as pairs of a key and a value |
//! | `{"object": "Queen", "fields": [["row", 1]]}` | An object with its class, which may be `""` |
//! | `{"long": 5000, "start": [1, 2]}` | A variable with too many items to write, and the first few. An answer is never cut. |
//! | `{"other": "NaN"}` | Anything else, as it should be shown: `undefined`, a function, a huge number |

use serde_json::Value as Json;

use crate::ProgrammingLanguage;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Nothing,
    Truth(bool),
    Number(i64),
    /// A number with a decimal point, as it is written.
    Fraction(String),
    Text(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Set(Vec<Value>),
    Map(Vec<(Value, Value)>),
    Object {
        class: String,
        fields: Vec<(Value, Value)>,
    },
    Long {
        length: u64,
        start: Vec<Value>,
    },
    Other(String),
}

impl Value {
    /// Parses a value. A text that is not in this syntax gives [`Value::Other`].
    pub fn parse(text: &str) -> Self {
        serde_json::from_str(text).map_or_else(|_| Self::unknown(), Self::from_json)
    }

    pub fn unknown() -> Self {
        Self::Other("?".into())
    }

    fn from_json(json: Json) -> Self {
        match json {
            Json::Null => Self::Nothing,
            Json::Bool(truth) => Self::Truth(truth),
            Json::Number(number) => number.as_i64().map_or_else(|| Self::Fraction(number.to_string()), Self::Number),
            Json::String(text) => Self::Text(text),
            Json::Array(items) => Self::List(items.into_iter().map(Self::from_json).collect()),
            Json::Object(parts) => Self::from_tagged(parts).unwrap_or_else(Self::unknown),
        }
    }

    fn from_tagged(mut parts: serde_json::Map<String, Json>) -> Option<Self> {
        let mut take = |tag: &str| parts.remove(tag).map(Self::from_json);
        if let Some(Self::List(items)) = take("tuple") {
            Some(Self::Tuple(items))
        } else if let Some(Self::List(items)) = take("set") {
            Some(Self::Set(items))
        } else if let Some(entries) = take("map") {
            Some(Self::Map(entries.pairs()?))
        } else if let Some(Self::Text(class)) = take("object") {
            Some(Self::Object { class, fields: take("fields")?.pairs()? })
        } else if let Some(Self::Number(length)) = take("long") {
            Some(Self::Long { length: length.try_into().ok()?, start: take("start")?.items()?.to_vec() })
        } else if let Some(Self::Text(shown)) = take("other") {
            Some(Self::Other(shown))
        } else {
            None
        }
    }

    fn pairs(&self) -> Option<Vec<(Value, Value)>> {
        let pair = |entry: &Value| match entry.items()? {
            [key, value] => Some((key.clone(), value.clone())),
            _ => None,
        };
        self.items()?.iter().map(pair).collect()
    }

    /// The items of a list, a tuple or a set.
    pub fn items(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => Some(items),
            _ => None,
        }
    }

    /// The items of a list or a tuple, whose order has a meaning.
    pub fn sequence(&self) -> Option<&[Value]> {
        self.items().filter(|_| !matches!(self, Self::Set(_)))
    }

    /// The entries of a dictionary, or the fields of an object.
    pub fn entries(&self) -> Option<&[(Value, Value)]> {
        match self {
            Self::Map(entries) | Self::Object { fields: entries, .. } => Some(entries),
            _ => None,
        }
    }

    /// The whole number that the value stands for. That includes `2.0`, and a key such as `"2"`.
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Fraction(text) => text.strip_suffix(".0")?.parse().ok(),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// The value as a programmer of this language would write it.
    pub fn show(&self, language: &ProgrammingLanguage) -> String {
        let list = |items: &[Value]| items.iter().map(|item| item.show(language)).collect::<Vec<_>>().join(", ");
        let entries = |entries: &[(Value, Value)], show_key: &dyn Fn(&Value) -> String| {
            let entry = |(key, value): &(Value, Value)| format!("{}: {}", show_key(key), value.show(language));
            entries.iter().map(entry).collect::<Vec<_>>().join(", ")
        };
        match self {
            Self::Nothing => language.nothing.into(),
            Self::Truth(true) => language.yes.into(),
            Self::Truth(false) => language.no.into(),
            Self::Number(number) => number.to_string(),
            Self::Fraction(text) | Self::Other(text) => text.clone(),
            Self::Text(text) => Json::from(text.as_str()).to_string(),
            Self::List(items) => format!("[{}]", list(items)),
            Self::Tuple(items) if items.len() == 1 => format!("({},)", list(items)),
            Self::Tuple(items) => format!("({})", list(items)),
            Self::Set(items) => format!("{{{}}}", list(items)),
            Self::Map(pairs) => format!("{{{}}}", entries(pairs, &|key| key.show(language))),
            Self::Object { class, fields } => {
                let bare_name =
                    |key: &Value| if let Self::Text(name) = key { name.clone() } else { key.show(language) };
                format!("{class}{{{}}}", entries(fields, &bare_name))
            }
            Self::Long { length, start } => format!("[{}, …] ({length})", list(start)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Runtime;

    #[test]
    fn one_syntax_is_shown_in_each_languages_own_way() {
        let value =
            Value::parse(r#"[{"tuple": [-1]}, true, null, "a\n", {"object": "Queen", "fields": [["row", 2.0]]}]"#);
        let shown = |runtime: Runtime| value.show(runtime.language().unwrap());
        assert_eq!(shown(Runtime::Python), r#"[(-1,), True, None, "a\n", Queen{row: 2.0}]"#);
        assert_eq!(shown(Runtime::JavaScript), r#"[(-1,), true, null, "a\n", Queen{row: 2.0}]"#);
    }

    #[test]
    fn a_text_that_is_cut_too_deep_or_wrongly_tagged_is_no_value() {
        for text in ["[1, 2", &"[".repeat(9999), r#"{"map": [[1]]}"#, r#"{"row": 1}"#, ""] {
            assert_eq!(Value::parse(text), Value::unknown(), "{text}");
        }
    }
}
