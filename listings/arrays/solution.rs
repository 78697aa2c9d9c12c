impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let (cols, rise, fall) = (vec![false; n], vec![false; 2 * n - 1], vec![false; 2 * n - 1]);
        let mut search = Search { n, cols, rise, fall, queens: vec![0; n], boards: Vec::new() };
        search.solve(0);
        search.boards
    }

    pub fn total_n_queens(n: i32) -> i32 {
        Self::solve_n_queens(n).len() as i32
    }
}

struct Search {
    n: usize,
    cols: Vec<bool>,
    rise: Vec<bool>,
    fall: Vec<bool>,
    queens: Vec<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    // @start
    fn solve(&mut self, r: usize) {
        if r == self.n {
            return self.found(); // @found
        }
        // @given if fixed(r) { return self.solve(r + 1); }
        for c in 0..self.n {
            // @given if !allowed(r, c) { continue; }
            let (a, b) = (r + c, self.n - 1 - r + c);
            // @test
            if self.cols[c] || self.rise[a] || self.fall[b] {
                continue;
            }
            self.set(c, a, b, true); // @place
            self.queens[r] = c;
            self.solve(r + 1);
            self.set(c, a, b, false); // @remove
        }
    } // @end

    fn set(&mut self, c: usize, a: usize, b: usize, taken: bool) {
        (self.cols[c], self.rise[a], self.fall[b]) = (taken, taken, taken);
    }

    fn found(&mut self) {
        let square = |i: usize, j: usize| if self.queens[i] == j { 'Q' } else { '.' };
        let board = (0..self.n).map(|i| (0..self.n).map(|j| square(i, j)).collect()).collect();
        self.boards.push(board);
    }
}
