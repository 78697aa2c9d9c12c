//! From the text of a link to its state.

use std::collections::HashSet;

use nqueens_engine::{BoardSize, Square};
use percent_encoding::percent_decode_str;

use super::{Choice, Knob, Link, Mode, Place, RACERS, RUNS, Unit, View};
use crate::number;
use crate::text::{LANGUAGES, Language};

/// What is wrong with a link. Each holds the offending text.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    View(String),
    Size(String),
    Racers(String),
    Code,
    Runs(String),
    Knob(Knob, String),
    Choice { name: String, value: String, choices: Vec<&'static str> },
    Number { name: String, value: String, least: u64 },
    Square { name: String, value: String, size: BoardSize },
}

impl Link {
    /// Reads the part of an address from its `#`. A bad parameter is left out and reported. With a
    /// bad view or size the rest means nothing, so that is an error.
    pub fn parse(hash: &str) -> Result<(Self, Vec<Fault>), Fault> {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut link = Self::at_path(path)?;

        let parameters = parameters(query);
        let faults = parameters.iter().filter_map(|parameter| link.set(parameter).err()).collect();
        link.place = link.view.units().iter().find_map(|&unit| {
            let parameter = parameters.iter().find(|parameter| parameter.name == unit.word())?;
            Some(Place { unit, written: parameter.value.clone() })
        });
        link.in_detail |= link.place.as_ref().is_some_and(|place| place.unit == Unit::Try);
        if link.mode == Some(Mode::Intro) {
            let Self { place, in_detail, panels, page, mut placed, options, size, .. } = link;
            let introduction = Self::introduction(options);
            // Names of squares mean other squares at another size.
            placed.retain(|_| size == introduction.size);
            link = Self { place, in_detail, panels, page, placed, ..introduction };
        }
        Ok((link, faults))
    }

    fn at_path(path: &str) -> Result<Self, Fault> {
        let path = decode(path.strip_prefix('/').unwrap_or(path));
        let mut parts = path.splitn(2, '/');
        let mut link = Self::default();
        if !path.is_empty() {
            let view = parts.next().unwrap_or_default();
            link.view = View::from_word(view).ok_or_else(|| Fault::View(view.into()))?;
            if let Some(size) = parts.next().map(|size| size.trim_end_matches('/')) {
                link.size = number::board_size(size).ok_or_else(|| Fault::Size(size.into()))?;
            }
        }
        Ok(link)
    }

    fn set(&mut self, parameter: &Parameter) -> Result<(), Fault> {
        match (parameter.name, self.view) {
            ("queens", _) => self.queens = parameter.squares(self.size)?,
            ("blocked", _) => self.blocked = parameter.squares(self.size)?,
            ("algo", _) => {
                self.algos = parameter.choices()?;
                if self.algos.len() > *RACERS.end() {
                    self.algos.truncate(*RACERS.end());
                    return Err(Fault::Racers(parameter.value.clone()));
                }
            }
            ("seed", _) => self.seed = Some(parameter.number(0)?),
            ("order", View::Watch | View::Compare) => self.order = parameter.choice()?,
            ("start", View::Watch) => self.starts = parameter.boards(self.size)?,
            ("runs", View::Compare) => match number::whole(&parameter.value) {
                Some(runs) if RUNS.contains(&runs) => self.runs = Some(runs),
                _ => return Err(Fault::Runs(parameter.value.clone())),
            },
            ("goal", _) => self.goal = parameter.choice()?,
            ("detail", _) => match parameter.value.as_str() {
                word if word == self.view.detail_word() => self.in_detail = true,
                "steps" => {}
                value => return Err(parameter.not_one_of(value, vec![self.view.detail_word(), "steps"])),
            },
            ("workers", _) => self.options.workers = Some(parameter.number(1)?),
            ("lang", _) => self.options.language = Some(parameter.language()?),
            ("labels", _) => self.options.labels = Some(parameter.choice()?),
            ("embed", _) => self.options.embed = parameter.choice()?,
            ("mode", View::Watch) => self.mode = Some(parameter.choice()?),
            ("panels", View::Watch) => match parameter.value.as_str() {
                "" | "none" => self.panels = Some(Vec::new()),
                _ => self.panels = Some(parameter.choices()?),
            },
            ("boards", View::Watch) => self.tree_has_boards = parameter.choice()?,
            ("break", View::Watch) => self.break_lines = parameter.choices()?,
            ("watch", View::Watch) => self.break_squares = parameter.squares(self.size)?,
            ("page", View::Watch) => self.page = Some(parameter.number(1)?),
            ("placed", View::Watch) => self.placed = parameter.squares(self.size)?,
            ("pane", View::Compare) => self.compare_pane = parameter.choice()?,
            ("table", View::Compare) => self.growth_as_table = parameter.choice()?,
            ("rows", View::Compare) => self.rows = Some(parameter.number(1)?),
            ("shuffle", View::Compare) => self.shuffle = Some(parameter.number(0)?),
            ("given", View::Solve) => self.given = parameter.squares(self.size)?,
            ("uses", View::Solve) => self.show_uses = parameter.choice()?,
            ("pane", View::Solutions) => self.solutions_pane = parameter.choice()?,
            ("unique", View::Solutions) => self.unique_only = parameter.choice()?,
            ("pane", View::Debug) => self.debug_pane = parameter.choice()?,
            ("runtime", View::Debug) => self.runtime = Some(parameter.choice()?),
            ("code", View::Debug) => self.code = Some(parameter.base64url()?),
            (name, View::Watch | View::Compare) => {
                if let Some(knob) = Knob::from_word(name) {
                    knob.set(&mut self.tuning, &parameter.value)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

struct Parameter<'a> {
    name: &'a str,
    value: String,
}

/// Of several with one name, the first counts.
fn parameters(query: &str) -> Vec<Parameter<'_>> {
    let mut seen = HashSet::new();
    query
        .split('&')
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
        .filter(|&(name, _)| seen.insert(name))
        .map(|(name, value)| Parameter { name, value: decode(value) })
        .collect()
}

fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

impl Parameter<'_> {
    fn choice<C: Choice>(&self) -> Result<C, Fault> {
        self.choice_of(&self.value)
    }

    fn choices<C: Choice>(&self) -> Result<Vec<C>, Fault> {
        self.value.split(',').map(|word| self.choice_of(word)).collect()
    }

    fn choice_of<C: Choice>(&self, word: &str) -> Result<C, Fault> {
        C::from_word(word.trim())
            .ok_or_else(|| self.not_one_of(word, C::ALL.iter().map(|choice| choice.word()).collect()))
    }

    fn language(&self) -> Result<&'static Language, Fault> {
        Language::of_tag(&self.value)
            .ok_or_else(|| self.not_one_of(&self.value, LANGUAGES.iter().map(|language| language.code).collect()))
    }

    fn not_one_of(&self, value: &str, choices: Vec<&'static str>) -> Fault {
        Fault::Choice { name: self.name.into(), value: value.into(), choices }
    }

    fn number(&self, least: u64) -> Result<u64, Fault> {
        match number::whole(&self.value) {
            Some(number) if number >= least => Ok(number),
            _ => Err(Fault::Number { name: self.name.into(), value: self.value.clone(), least }),
        }
    }

    fn base64url(&self) -> Result<String, Fault> {
        let text = self.value.trim_end_matches('=');
        let is_sound = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_');
        if is_sound { Ok(text.into()) } else { Err(Fault::Code) }
    }

    fn squares(&self, size: BoardSize) -> Result<Vec<Square>, Fault> {
        self.squares_in(&self.value, size)
    }

    /// Lists of squares, with semicolons between them.
    fn boards(&self, size: BoardSize) -> Result<Vec<Vec<Square>>, Fault> {
        self.value.split(';').filter(|list| !list.trim().is_empty()).map(|list| self.squares_in(list, size)).collect()
    }

    /// Keeps the order, which says how recently each queen was placed, and drops repeats.
    fn squares_in(&self, list: &str, size: BoardSize) -> Result<Vec<Square>, Fault> {
        let mut is_seen = vec![false; size.get() * size.get()];
        let mut squares = Vec::new();
        for word in list.split([',', ' ']).filter(|word| !word.is_empty()) {
            let Some(square) = Square::from_name(word, size) else {
                return Err(Fault::Square { name: self.name.into(), value: word.into(), size });
            };
            if !is_seen[square.offset(size)] {
                is_seen[square.offset(size)] = true;
                squares.push(square);
            }
        }
        Ok(squares)
    }
}
