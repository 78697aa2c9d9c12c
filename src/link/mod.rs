//! The state that lives after the `#`. `docs/links.md` describes it.

mod fault;
#[cfg(test)]
mod tests;

use std::fmt;

pub use fault::Fault;
use nqueens_engine::{Board, BoardSize, Square, Strategy};
use nqueens_worker::Goal;
use percent_encoding::percent_decode_str;

use crate::number;

/// How many boards race in Compare.
pub const RACERS: std::ops::RangeInclusive<usize> = 2..=4;
const USUAL_SEED: u64 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum View {
    #[default]
    Watch,
    Compare,
    Solve,
    Solutions,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Watch, Self::Compare, Self::Solve, Self::Solutions];

    /// The name of the module that holds it.
    pub fn module(self) -> &'static str {
        if self == Self::Watch { "watch" } else { self.path() }
    }

    fn path(self) -> &'static str {
        match self {
            Self::Watch => "n",
            Self::Compare => "compare",
            Self::Solve => "solve",
            Self::Solutions => "solutions",
        }
    }
}

/// What a position is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Try,
    Step,
    Solution,
    Work,
}

impl Unit {
    /// Those that a view knows, in order of precedence.
    fn of(view: View) -> &'static [Self] {
        match view {
            View::Watch => &[Self::Try, Self::Step, Self::Solution],
            View::Compare => &[Self::Work],
            View::Solve | View::Solutions => &[],
        }
    }

    fn parameter(self) -> &'static str {
        match self {
            Self::Try => "try",
            Self::Step => "step",
            Self::Solution => "solution",
            Self::Work => "work",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub view: View,
    pub size: BoardSize,
    /// The number is kept as written, because only the view knows its range.
    pub at: Option<(Unit, String)>,
    pub every_try: bool,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub algos: Vec<&'static str>,
    pub seed: Option<u64>,
    pub goal: Goal,
    pub workers: Option<usize>,
    pub language: Option<&'static str>,
    pub embed: bool,
}

impl Default for Link {
    fn default() -> Self {
        Self {
            view: View::default(),
            size: BoardSize::CHESS,
            at: None,
            every_try: false,
            queens: Vec::new(),
            blocked: Vec::new(),
            algos: Vec::new(),
            seed: None,
            goal: Goal::First,
            workers: None,
            language: None,
            embed: false,
        }
    }
}

impl Link {
    /// Reads the part of an address from its `#`. A bad parameter is left out and reported. With a
    /// bad view or size the rest means nothing, so that is an error.
    pub fn parse(hash: &str) -> Result<(Self, Vec<Fault>), Fault> {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut link = Self::default();
        let path = decode(path.strip_prefix('/').unwrap_or(path));
        let (view, size) = path.split_once('/').map_or((&*path, None), |(view, size)| (view, Some(size)));
        if !path.is_empty() {
            link.view = View::ALL.into_iter().find(|v| v.path() == view).ok_or_else(|| Fault::View(view.into()))?;
        }
        if let Some(size) = size.map(|size| size.trim_end_matches('/')) {
            link.size = number::board_size(size).ok_or_else(|| Fault::Size(size.into()))?;
        }

        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let value = |name: &str| pairs.clone().find(|pair| pair.0 == name).map(|pair| decode(pair.1));
        link.at = Unit::of(link.view).iter().find_map(|&unit| Some((unit, value(unit.parameter())?)));
        link.every_try = matches!(link.at, Some((Unit::Try, _)));
        let faults = ["detail", "queens", "blocked", "algo", "seed", "goal", "workers", "lang", "embed"]
            .into_iter()
            .filter_map(|name| link.set(name, &value(name)?).err())
            .collect();
        Ok((link, faults))
    }

    fn set(&mut self, name: &'static str, value: &str) -> Result<(), Fault> {
        let not_one_of = |choices: &str| Fault::Choice { name, value: value.into(), choices: choices.into() };
        let languages: Vec<_> = crate::text::keys::LANGUAGES.iter().map(|language| language.0).collect();
        match name {
            "detail" => match value {
                "tries" => self.every_try = true,
                "steps" => {}
                _ => return Err(not_one_of("tries, steps")),
            },
            "queens" => self.queens = squares(name, value, self.size)?,
            "blocked" => self.blocked = squares(name, value, self.size)?,
            "algo" => {
                let known = || Strategy::all(0).iter().map(|strategy| strategy.name()).collect::<Vec<_>>().join(", ");
                let algo = |word: &str| {
                    Self::algo(word.trim()).ok_or_else(|| Fault::Choice { name, value: word.into(), choices: known() })
                };
                self.algos = value.split(',').map(algo).collect::<Result<_, _>>()?;
                if self.algos.drain(self.algos.len().min(*RACERS.end())..).next().is_some() {
                    return Err(Fault::Racers(value.into()));
                }
            }
            "seed" => {
                self.seed =
                    Some(number::whole(value).ok_or_else(|| Fault::Number { name, value: value.into(), least: 0 })?)
            }
            "goal" => match value {
                "all" => self.goal = Goal::All,
                "first" => {}
                _ => return Err(not_one_of("first, all")),
            },
            "lang" => match languages
                .iter()
                .find(|code| value.split('-').next().is_some_and(|tag| tag.eq_ignore_ascii_case(code)))
            {
                None => return Err(not_one_of(&languages.join(", "))),
                code => self.language = code.copied(),
            },
            "embed" => match value {
                "1" => self.embed = true,
                "0" => {}
                _ => return Err(not_one_of("1, 0")),
            },
            "workers" => {
                let count = number::whole(value).filter(|&count| count > 0);
                let count = count.ok_or_else(|| Fault::Number { name, value: value.into(), least: 1 })?;
                self.workers = Some(count.try_into().unwrap_or(usize::MAX));
            }
            _ => {}
        }
        Ok(())
    }

    /// What the view is about. Links with the same subject differ only in where they stand in it.
    pub fn subject(&self) -> Self {
        Self { at: None, every_try: false, ..self.with_options_of(&Self::default()) }
    }

    /// An empty board. The choices that belong to a view last only within it.
    pub fn fresh(&self, view: View, size: BoardSize) -> Self {
        let base = if view == self.view { self.clone() } else { Self::default().with_options_of(self) };
        Self { view, size, at: None, queens: Vec::new(), blocked: Vec::new(), ..base }
    }

    /// This link, with the choices of `other` that hold in every view.
    pub fn with_options_of(&self, other: &Self) -> Self {
        Self { workers: other.workers, language: other.language, embed: other.embed, ..self.clone() }
    }

    /// The name of a strategy, if there is one called so.
    pub fn algo(name: &str) -> Option<&'static str> {
        Strategy::all(0).into_iter().map(Strategy::name).find(|&known| known == name)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(USUAL_SEED)
    }

    fn strategies(&self) -> impl Iterator<Item = Strategy> {
        self.algos
            .iter()
            .filter_map(|&name| Strategy::all(self.seed()).into_iter().find(|strategy| strategy.name() == name))
    }

    /// The strategy in Watch.
    pub fn strategy(&self) -> Strategy {
        self.strategies().next().unwrap_or_default()
    }

    /// The strategies in Compare. One alone gets a rival.
    pub fn racers(&self) -> Vec<Strategy> {
        match self.strategies().collect::<Vec<_>>()[..] {
            [] => vec![Strategy::Scan, Strategy::Arrays, Strategy::Mrv],
            [Strategy::Arrays] => vec![Strategy::Arrays, Strategy::Mrv],
            [one] => vec![one, Strategy::Arrays],
            ref several => several.to_vec(),
        }
    }

    pub fn board(&self) -> Board {
        Board { size: self.size, queens: self.queens.clone(), blocked: self.blocked.clone() }
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Keeps the order, which says how recently each queen was placed, and drops repeats.
fn squares(name: &'static str, list: &str, size: BoardSize) -> Result<Vec<Square>, Fault> {
    let mut seen = vec![false; size.get() * size.get()];
    let mut squares = Vec::new();
    for word in list.split([',', ' ']).filter(|word| !word.is_empty()) {
        let square = Square::from_name(word, size).ok_or_else(|| Fault::Square { name, value: word.into(), size })?;
        if !std::mem::replace(&mut seen[square.offset(size)], true) {
            squares.push(square);
        }
    }
    Ok(squares)
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}/{}", self.view.path(), self.size.get())?;
        let mut separator = '?';
        let mut put = |name: &str, value: Option<String>| match value.filter(|value| !value.is_empty()) {
            Some(value) => write!(f, "{}{name}={value}", std::mem::replace(&mut separator, '&')),
            None => Ok(()),
        };
        let names = |squares: &[Square]| Some(squares.iter().map(|s| s.name(self.size)).collect::<Vec<_>>().join(","));
        put("algo", Some(self.algos.join(",")))?;
        put("seed", self.seed.map(|seed| seed.to_string()))?;
        put("goal", (self.goal == Goal::All).then(|| "all".into()))?;
        put("queens", names(&self.queens))?;
        put("blocked", names(&self.blocked))?;
        if let Some((unit, text)) = &self.at {
            put(unit.parameter(), number::whole(text).map(|number| number.to_string()))?;
        }
        put("detail", (self.every_try && !matches!(self.at, Some((Unit::Try, _)))).then(|| "tries".into()))?;
        put("workers", self.workers.map(|count| count.to_string()))?;
        put("lang", self.language.map(String::from))?;
        put("embed", self.embed.then(|| "1".into()))
    }
}
