fn main() {
    nqueens::offer_watch();
}
