fn main() {
    nqueens::offer_solutions();
}
