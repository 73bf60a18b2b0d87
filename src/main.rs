//! The `mastermind` program.

fn main() -> std::process::ExitCode {
    mastermind::run()
}
