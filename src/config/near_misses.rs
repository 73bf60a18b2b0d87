//! Hints about near misses: variables and files whose names are almost the ones that the bot reads. A hint
//! gives the name and never the value, which may be secret.

use std::path::Path;

/// Names that `.env` often ends up with when saved by Notepad, a browser or a file manager.
const MISNAMED_FILES: [&str; 4] = [".env.txt", "env.txt", "env", ".env.local"];

/// A hint for each name in `given` that resembles one in `unset`. `given` are the variables that are set, and
/// `unset` are the bot's settings that have no value.
pub fn misnamed_variables<'a>(given: impl IntoIterator<Item = &'a str>, unset: &[&str]) -> Vec<String> {
    let near_miss = |name: &str| {
        let meant = unset.iter().find(|setting| is_meant_as(name, setting))?;
        Some(format!("{name} is set, but the bot reads {meant}. Rename it, if that is what it is for."))
    };
    let mut found: Vec<_> = given.into_iter().filter_map(near_miss).collect();
    found.sort();
    found.dedup();
    found
}

/// A hint for each file in the current folder that was probably meant to be `.env`.
pub fn misnamed_files() -> impl Iterator<Item = String> {
    let present = MISNAMED_FILES.into_iter().filter(|name| Path::new(name).is_file());
    present.map(|name| {
        format!("There is a file named {name}, but the bot reads .env. Rename it, if that is what it is for.")
    })
}

/// Whether `name` is probably a mistake for `setting`.
fn is_meant_as(name: &str, setting: &str) -> bool {
    const TOKEN_WORDS: [&str; 6] = ["TOKEN", "BOT", "DISCORD", "MASTERMIND", "APP", "API"];
    let name = name.to_ascii_uppercase();
    match setting {
        // These belong to other programs, although they differ from the bot's setting only by a letter or by
        // case.
        "HTTPS_PROXY" if ["HTTP_PROXY", "HTTPS_PROXY"].contains(&&*name) => false,
        "DISCORD_TOKEN"
            if name.contains("TOKEN") && name.split('_').all(|word| TOKEN_WORDS.contains(&word)) =>
        {
            true
        }
        _ => strsim::osa_distance(&name, setting) <= 2,
    }
}
