//! The real binary under load from the fake Discord, on loopback: `cargo bench --bench load`.
//!
//! PostgreSQL is measured too if `TEST_POSTGRES_URL` is set, as it is under `.ci/with-postgres`.

#![allow(
    clippy::print_stdout,
    clippy::unwrap_used,
    reason = "a benchmark reports, and may stop on any error"
)]

mod compare;
mod crowd;
mod housekeeping;
mod measure;
mod play;
mod posts;
mod records;
mod soak;
#[path = "../../tests/support/mod.rs"]
mod support;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    if wants("guesses") {
        play::guesses("SQLite", "data/mastermind.db").await;
        match std::env::var_os("TEST_POSTGRES_URL") {
            Some(_) => play::guesses("PostgreSQL", &support::fresh_postgres().await).await,
            None => println!("PostgreSQL: skipped, since TEST_POSTGRES_URL is not set"),
        }
    }
    if wants("taps") {
        play::taps().await;
    }
    if wants("crowd") {
        crowd::lively_channel().await;
        crowd::rush_on_a_slow_disk().await;
    }
    if wants("reviews") {
        play::reviews().await;
    }
    if wants("compare") {
        compare::run().await;
    }
    if wants("coaching") {
        play::coaching().await;
    }
    if wants("records") {
        records::run().await;
    }
    if wants("posts") {
        posts::run().await;
    }
    if wants("housekeeping") {
        housekeeping::run().await;
    }
    if wants("soak") {
        soak::run().await;
    }
}
