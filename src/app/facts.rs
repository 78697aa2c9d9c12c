/// The state that `<main>` carries for outside checks. Each figure is absent until it is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Facts {
    pub step: Option<u64>,
    pub steps: Option<u64>,
    pub solutions: Option<u64>,
    pub total: Option<u64>,
    pub tries: Option<u64>,
    pub unique: Option<u64>,
    pub verdict: Option<&'static str>,
    pub completions: Option<u64>,
}
