//! Prints the milliseconds that it takes natively to find and verify a solution, for each of seven seeds.

use std::time::Instant;

use nqueens_engine::large;

fn main() {
    let n = std::env::args().nth(1).and_then(|n| n.parse().ok()).unwrap_or(large::MAX);
    for seed in 0..7 {
        let began = Instant::now();
        assert!(large::search(n, seed, &mut |_| {}).is_some_and(|columns| large::is_solution(&columns)));
        println!("{}", began.elapsed().as_secs_f64() * 1000.0);
    }
}
