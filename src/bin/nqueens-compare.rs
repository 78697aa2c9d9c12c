fn main() {
    nqueens::offer_compare();
}
