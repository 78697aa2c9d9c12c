//! A genetic algorithm. A board is the string of its queens' columns, and its *fitness* is the number of
//! pairs that do not attack. Each child takes the start of one parent and the rest of another, and may mutate.
//!
//! Parents are drawn in proportion to their fitness. That alone hardly tells boards apart, whose fitness
//! at N=8 is nearly always from 20 to 27, so only the fittest part of a generation may breed (culling).
//!
//! Links carry seeds: any change to the choices made here changes what they open.

use std::cmp::Reverse;

use crate::Square;
use crate::local::{Change, LocalQueens, LocalSearch, RunLog, Tuning};
use crate::random::SplitMix64;
use crate::recipe::Recipe;

/// One board of a population.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Individual {
    /// The column of each queen that is not fixed, from the top.
    pub genes: Vec<u8>,
    /// The pairs of queens that do not attack each other, fixed ones included.
    pub fitness: u32,
}

/// Where a child came from.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Birth {
    /// The parent that gave the genes before the cut, and the parent that gave the rest.
    pub parents: [Individual; 2],
    /// How many genes the first parent gave.
    pub cut: usize,
    /// The gene that was then drawn afresh, if any was.
    pub mutated: Option<usize>,
}

/// What is kept of a population.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Generation {
    /// The population's few fittest boards, fittest first.
    pub fittest: Vec<Individual>,
    /// The fitness of all its boards together.
    pub total_fitness: u32,
    /// How many of the boards may breed.
    pub breeders: usize,
    /// The total fitness of the boards that may breed.
    pub breeders_fitness: u32,
    /// How the fittest board was bred. The first population has no such record.
    pub birth: Option<Birth>,
}

/// How many boards of each generation are kept to be shown.
const SHOWN: usize = 6;
/// One board in this many may breed, but never fewer than `FEWEST_BREEDERS` boards.
const BOARDS_PER_BREEDER: usize = 4;
const FEWEST_BREEDERS: usize = 4;

pub struct Genetic {
    tuning: Tuning,
    starts: Vec<Vec<Square>>,
    /// The number of pairs of queens, which is the fitness of a solution.
    pairs: u32,
}

/// A board, with the places of its parents in the generation before, its cut and its mutated gene.
struct Child {
    individual: Individual,
    origin: Option<([usize; 2], usize, Option<usize>)>,
}

impl Genetic {
    pub fn new(recipe: &Recipe) -> Self {
        let n = recipe.problem.size().get() as u32;
        Self { tuning: recipe.tuning, starts: recipe.starts.clone(), pairs: n * (n - 1) / 2 }
    }

    /// The first population starts with the board in `queens`. The rest are the recipe's starts in turn, or random
    /// boards if it has none.
    fn first_population(&self, queens: &mut LocalQueens, random: &mut SplitMix64) -> Vec<Child> {
        let mut population = Vec::new();
        for number in 0..self.tuning.population as usize {
            if number > 0 {
                let start = self.starts.get(number % self.starts.len().max(1));
                queens.set_up(start.map_or(&[], Vec::as_slice), random);
            }
            let genes = queens.variables.iter().map(|variable| variable.col).collect();
            let individual = Individual { genes, fitness: self.pairs - queens.conflicts() };
            population.push(Child { individual, origin: None });
        }
        fittest_first(population)
    }

    fn breed(&self, breeders: &[Child], queens: &mut LocalQueens, random: &mut SplitMix64) -> Child {
        let parents = [select(breeders, random), select(breeders, random)];
        let [first, second] = parents.map(|parent| &breeders[parent].individual.genes);
        let cut = 1 + random.below(first.len() - 1);
        let mut genes = [&first[..cut], &second[cut..]].concat();
        let mut mutated = None;
        if random.fraction() < self.tuning.mutation {
            let gene = random.below(genes.len());
            genes[gene] = queens.variables[gene].random_column(random);
            mutated = Some(gene);
        }
        show(&genes, queens);
        let individual = Individual { genes, fitness: self.pairs - queens.conflicts() };
        Child { individual, origin: Some((parents, cut, mutated)) }
    }
}

impl LocalSearch for Genetic {
    fn run(&mut self, queens: &mut LocalQueens, random: &mut SplitMix64, log: &mut RunLog) {
        let mut population = self.first_population(queens, random);
        show(&population[0].individual.genes, queens);
        log.start(queens, || summary(&population, &[]));
        for _ in 0..self.tuning.generations {
            if !log.wants_more(queens) {
                return;
            }
            let parents = population;
            let children = parents.iter().map(|_| self.breed(breeders(&parents), queens, random));
            population = fittest_first(children.collect());
            show(&population[0].individual.genes, queens);
            log.step(queens, population.len() * queens.variables.len(), || summary(&population, &parents));
        }
    }
}

/// Puts a board's queens on their squares.
fn show(genes: &[u8], queens: &mut LocalQueens) {
    for (variable, &col) in genes.iter().enumerate() {
        if queens.variables[variable].col != col {
            queens.assign(variable, col);
        }
    }
}

/// Sorts the boards by falling fitness. Equally fit boards keep their order.
fn fittest_first(mut population: Vec<Child>) -> Vec<Child> {
    population.sort_by_key(|child| Reverse(child.individual.fitness));
    population
}

fn breeders(population: &[Child]) -> &[Child] {
    &population[..(population.len() / BOARDS_PER_BREEDER).max(FEWEST_BREEDERS).min(population.len())]
}

fn total_fitness(boards: &[Child]) -> u32 {
    boards.iter().map(|child| child.individual.fitness).sum()
}

/// Draws a lottery in which each board holds as many tickets as its fitness. If none has any, the first wins.
fn select(breeders: &[Child], random: &mut SplitMix64) -> usize {
    let winning_ticket = random.below(total_fitness(breeders) as usize) as u32;
    let mut tickets = 0;
    for (place, child) in breeders.iter().enumerate() {
        tickets += child.individual.fitness;
        if winning_ticket < tickets {
            return place;
        }
    }
    0
}

fn summary(population: &[Child], before: &[Child]) -> Change {
    let birth = population[0].origin.map(|(parents, cut, mutated)| Birth {
        parents: parents.map(|parent| before[parent].individual.clone()),
        cut,
        mutated,
    });
    Change::Generation(Box::new(Generation {
        fittest: population.iter().take(SHOWN).map(|child| child.individual.clone()).collect(),
        total_fitness: total_fitness(population),
        breeders: breeders(population).len(),
        breeders_fitness: total_fitness(breeders(population)),
        birth,
    }))
}
