//! The choices that are remembered between visits. `docs/links.md` describes the stored format.

pub const STORAGE_KEY: &str = "nqueens.settings";
const HEADER: &str = "version=1";

/// How squares are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    Indices,
    Chess,
}

/// Only what the user has chosen is held, so defaults can improve. Unknown names are kept too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(Vec<(String, String)>);

/// A setting that is on or off.
#[derive(Clone, Copy)]
pub struct Switch {
    pub name: &'static str,
    pub default: bool,
}

pub const ATTACKS: Switch = Switch { name: "attacks", default: true };
pub const LINGER: Switch = Switch { name: "linger", default: true };
pub const LABELS: &str = "labels";
pub const LANGUAGE: &str = "language";
pub const THEME: &str = "theme";

impl Settings {
    /// `None` if the text is damaged.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        lines.next().filter(|&line| line == HEADER)?;
        lines
            .map(|line| line.split_once('=').map(|(name, value)| (name.into(), value.into())))
            .collect::<Option<_>>()
            .map(Self)
    }

    pub fn to_text(&self) -> String {
        self.0.iter().fold(HEADER.into(), |text, (name, value)| format!("{text}\n{name}={value}"))
    }

    /// Empty if it was never chosen.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|entry| entry.0 == name).map_or("", |entry| &entry.1)
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|entry| entry.0 != name);
        self.0.push((name.into(), value.into()));
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match self.get(switch.name) {
            "on" => true,
            "off" => false,
            _ => switch.default,
        }
    }

    pub fn labels(&self) -> Option<Labels> {
        match self.get(LABELS) {
            "indices" => Some(Labels::Indices),
            "chess" => Some(Labels::Chess),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let stored = "version=1\nattacks=off\nlabels=chess\ntheme=dark\nlater=kept";
        let settings = Settings::parse(stored).unwrap();
        assert!(!settings.is_on(ATTACKS) && settings.is_on(LINGER));
        assert_eq!((settings.labels(), settings.get(THEME)), (Some(Labels::Chess), "dark"));
        assert_eq!(settings.to_text(), stored);
    }

    #[test]
    fn damage_is_noticed() {
        for stored in ["", "{}", "version=1\nattacks"] {
            assert_eq!(Settings::parse(stored), None);
        }
    }
}
