impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search { n, full: (1 << n) - 1, queens: vec![0; n], boards: Vec::new() };
        search.solve(0, 0, 0, 0);
        search.boards
    }

    pub fn total_n_queens(n: i32) -> i32 {
        Self::solve_n_queens(n).len() as i32
    }
}

struct Search {
    n: usize,
    full: u32,
    queens: Vec<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    // @start
    fn solve(&mut self, r: usize, cols: u32, rise: u32, fall: u32) {
        if r == self.n {
            return self.found(); // @found
        }
        // @given if fixed(r) { return self.solve(r + 1, cols, rise >> 1, fall << 1); }
        // @test
        let mut free = self.full & !(cols | rise | fall);
        // @given free &= allowed(r);
        while free != 0 {
            let bit = free & free.wrapping_neg(); // @place
            self.queens[r] = bit.trailing_zeros() as usize;
            self.solve(r + 1, cols | bit, (rise | bit) >> 1, (fall | bit) << 1);
            free ^= bit; // @remove
        }
    } // @end

    fn found(&mut self) {
        let square = |i: usize, j: usize| if self.queens[i] == j { 'Q' } else { '.' };
        let board = (0..self.n).map(|i| (0..self.n).map(|j| square(i, j)).collect()).collect();
        self.boards.push(board);
    }
}
