fn main() {
    nqueens::report_panics();
    leptos::mount::mount_to_body(nqueens::Shell);
}
