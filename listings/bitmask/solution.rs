impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut search = Search { full: (1 << n) - 1, queens: vec![0; n as usize], boards: Vec::new() };
        search.solve(0, 0, 0, 0);
        search.boards
    }

    pub fn total_n_queens(n: i32) -> i32 {
        Self::solve_n_queens(n).len() as i32
    }
}

struct Search {
    full: u32,
    queens: Vec<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    // @start
    fn solve(&mut self, r: usize, cols: u32, rise: u32, fall: u32) {
        if cols == self.full {
            return self.found(); // @found
        }
        let mut free = self.full & !(cols | rise | fall); // @test
        while free != 0 {
            let bit = free & free.wrapping_neg(); // @place
            self.queens[r] = bit.trailing_zeros() as usize;
            self.solve(r + 1, cols | bit, (rise | bit) >> 1, (fall | bit) << 1);
            free ^= bit; // @remove
        }
    } // @end

    fn found(&mut self) {
        let row = |&c: &usize| ".".repeat(c) + "Q" + &".".repeat(self.queens.len() - 1 - c);
        self.boards.push(self.queens.iter().map(row).collect());
    }
}
