/// The settings of the local searches. Each reads only its own.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tuning {
    /// Hill climbing: how many moves in a row may leave h as it is.
    pub sideways: u32,
    /// Hill climbing: how many fresh starts may follow the first.
    pub restarts: u32,
    /// Annealing: the first temperature.
    pub temperature: f64,
    /// Annealing: the factor by which each step multiplies the temperature.
    pub cooling: f64,
    /// Genetic search: the boards in a generation. At least two.
    pub population: u32,
    /// Genetic search: the chance that a child has one queen moved at random.
    pub mutation: f64,
    /// Genetic search: the generations after which it gives up.
    pub generations: u32,
}

impl Tuning {
    /// Annealing gives up below this temperature, where it takes one worse move in 500 million.
    pub const FROZEN: f64 = 0.05;
}

/// Links leave out a setting that has its default, so a change here changes what they open.
impl Default for Tuning {
    fn default() -> Self {
        Self {
            sideways: 0,
            restarts: 0,
            temperature: 1.0,
            cooling: 0.9995,
            population: 50,
            mutation: 0.8,
            generations: 2000,
        }
    }
}
