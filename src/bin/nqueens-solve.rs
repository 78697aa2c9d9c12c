fn main() {
    nqueens::offer_solve();
}
