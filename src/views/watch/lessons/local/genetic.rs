//! The lesson for the genetic algorithm: the population, how its fittest board was bred, and fitness over time.

use maud::{Markup, html};
use nqueens_engine::local::{Birth, Change, Generation, Individual, Tuning};

use super::{LocalLesson, RunAtStep, over_time};
use crate::i18n::sentences;
use crate::widgets::Tone;

pub struct GeneticLesson;

fn generation<'a>(now: &'a RunAtStep, step: usize) -> Option<&'a Generation> {
    match &now.run.steps[step].change {
        Change::Generation(generation) => Some(generation),
        _ => None,
    }
}

/// The number of pairs of queens. That is the fitness of a solution, in which no pair attacks.
fn pairs(now: &RunAtStep) -> u32 {
    let n = now.names.size.get() as u32;
    n * (n - 1) / 2
}

fn fitness(now: &RunAtStep) -> u32 {
    pairs(now) - now.h()
}

/// The row that a gene stands for. There is one gene for each row that has no fixed queen.
fn row_of_gene(now: &RunAtStep, gene: usize) -> u8 {
    now.queens[now.problem.fixed().len() + gene].row
}

/// Writes a board as its string of genes, with a CSS class for each gene, followed by its fitness.
fn string(now: &RunAtStep, board: &Individual, class: &dyn Fn(usize) -> &'static str) -> Markup {
    let separator = if now.names.size.get() > 9 { " " } else { "" };
    html! {
        td.genes {
            @for (gene, &col) in board.genes.iter().enumerate() {
                span class=(class(gene)) { (now.names.col_label(col)) (separator) }
            }
        }
        td { (board.fitness) }
    }
}

fn population(now: &RunAtStep, generation: &Generation) -> Markup {
    // A board's chance, in percent, of being drawn as a parent is its share of the breeders' total fitness.
    let odds = |place: usize, board: &Individual| match generation.breeders_fitness {
        _ if place >= generation.breeders => 0,
        0 => 100 * u32::from(place == 0),
        total => (100 * board.fitness + total / 2) / total,
    };
    html! {
        table.population {
            tr {
                th scope="col" { (t!(fittest_of, shown = generation.fittest.len(), count = now.tuning.population)) }
                th scope="col" { (t!(fitness)) }
                th scope="col" { (t!(parent_odds)) }
            }
            @for (place, board) in generation.fittest.iter().enumerate() {
                tr { (string(now, board, &|_| "")) td { (odds(place, board)) "%" } }
            }
        }
    }
}

fn family(now: &RunAtStep, child: &Individual, Birth { parents, cut, mutated }: &Birth) -> Markup {
    let source = |gene: usize| if gene < *cut { "first" } else { "second" };
    let given_by = |parent: &'static str| move |gene| if source(gene) == parent { parent } else { "unused" };
    html! {
        table.family {
            tr { th scope="col" colspan="2" { (t!(birth_title)) } th scope="col" { (t!(fitness)) } }
            tr { th scope="row" { (t!(parent)) } (string(now, &parents[0], &given_by("first"))) }
            tr { th scope="row" { (t!(parent)) } (string(now, &parents[1], &given_by("second"))) }
            tr {
                th scope="row" { (t!(child)) }
                (string(now, child, &|gene| if Some(gene) == *mutated { "mutated" } else { source(gene) }))
            }
        }
    }
}

impl LocalLesson for GeneticLesson {
    fn title(&self) -> String {
        t!(population)
    }

    fn panel(&self, now: &RunAtStep) -> Markup {
        let best = |step| Some(generation(now, step)?.fittest[0].fitness.into());
        let mean = |step| Some(f64::from(generation(now, step)?.total_fitness) / f64::from(now.tuning.population));
        html! {
            @if let Some(generation) = generation(now, now.step) {
                (population(now, generation))
                @match &generation.birth {
                    Some(birth) => (family(now, &generation.fittest[0], birth)),
                    None => p.note { (t!(genetic_rule, count = generation.breeders, order = now.names.order)) },
                }
            }
            (over_time::chart(&t!(fitness_title), &[&best, &mean], now.run.steps.len() - 1, now.step))
            @if !now.problem.fixed().is_empty() { p.note { (t!(genetic_fixed, order = now.names.order)) } }
        }
    }

    fn sentence(&self, now: &RunAtStep) -> (Tone, String) {
        let (fitness, pairs) = (fitness(now), pairs(now));
        let Some(birth) = generation(now, now.step).and_then(|generation| generation.birth.as_ref()) else {
            let count = now.tuning.population;
            return (Tone::Here, t!(say_first_population, count = count, fitness = fitness, pairs = pairs));
        };
        let born = t!(say_born, generation = now.step, fitness = fitness, pairs = pairs, cut = birth.cut);
        let mutation = birth.mutated.map(|gene| t!(say_mutated, row = now.names.row(row_of_gene(now, gene))));
        (Tone::Here, sentences([born].into_iter().chain(mutation)))
    }

    fn reason_to_give_up(&self, now: &RunAtStep) -> String {
        t!(say_last_generation, fitness = fitness(now), pairs = pairs(now))
    }

    fn figures(&self, now: &RunAtStep) -> Vec<(String, u64)> {
        vec![(t!(generations), now.step as u64), (t!(fitness), fitness(now).into())]
    }

    fn textbook(&self) -> Option<(Tuning, &'static [&'static str])> {
        Some((Tuning { population: 4, ..Tuning::default() }, &["24748552", "32752411", "24415124", "32543213"]))
    }
}
