//! Message nonces, and the detection of a second process that uses the bot's token.
//!
//! Discord shows only one message for each nonce, which makes it safe to retry a request. But two processes
//! that used the same nonces would suppress each other's messages, and the second process would go unnoticed.
//! So each process starts its nonces with its own random tag.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// The random start of this process's nonces. Together with an id in hexadecimal, it fits Discord's 25
/// characters.
static PROCESS_TAG: LazyLock<String> = LazyLock::new(|| format!("{:08x}-", rand::random::<u32>()));

const DAILY_POST_TAG: &str = "post-";

const BETWEEN_WARNINGS: Duration = Duration::from_secs(600);

/// The nonce of the message that this process sends in response to the event with this id.
pub fn for_event(id: u64) -> String {
    format!("{}{id:x}", *PROCESS_TAG)
}

/// The nonce of a daily post. It is made from a stored number, since the post may be retried after a restart.
pub fn for_daily_post(stored: u64) -> String {
    format!("{DAILY_POST_TAG}{stored:x}")
}

/// Whether a message from the bot's own account with this nonce must have been sent by another process.
pub fn is_from_another_process(nonce: &str) -> bool {
    !nonce.starts_with(&*PROCESS_TAG) && !nonce.starts_with(DAILY_POST_TAG)
}

/// Tells the host that another process answers as this bot. It logs at most once in `BETWEEN_WARNINGS`.
pub fn warn_of_another_process() {
    static LAST_WARNING: Mutex<Option<Instant>> = Mutex::new(None);
    let mut last_warning = LAST_WARNING.lock();
    if last_warning.is_none_or(|then| then.elapsed() >= BETWEEN_WARNINGS) {
        *last_warning = Some(Instant::now());
        tracing::error!(
            "Another process is using this bot's token, so players get two answers from two different games. Stop one \
             of them. If you cannot find the other, reset the token in the Developer Portal."
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn own_nonces_fit_discords_limit_and_are_recognised() {
        for nonce in [for_event(u64::MAX), for_daily_post(u64::MAX)] {
            assert!(nonce.len() <= 25 && !is_from_another_process(&nonce), "{nonce}");
        }
        assert!(is_from_another_process("1588889606374293657"));
    }
}
