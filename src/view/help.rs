//! The pages of help. Each fits a phone's screen.

use super::mistake::{flag, range};
use super::{Screen, Voice};
use crate::command::{COMMANDS, Topic};
use crate::game::{Dimension, Rules};

pub fn screen(topic: Option<Topic>, voice: Voice) -> Screen {
    let listed = COMMANDS.iter().filter(|spec| spec.topic == topic).map(|spec| {
        format!("{} {}", voice.command(format!("{} {}", spec.name, spec.usage).trim_end()), spec.summary)
    });
    let mut lines: Vec<_> = [introduction(topic, voice)].into_iter().chain(listed).collect();
    if topic.is_none() {
        lines.push(format!("Topics: {}", topics()));
    }
    Screen::of(lines.join("\n"))
}

pub fn topics() -> String {
    Topic::ALL.map(|(_, name)| name).join(", ")
}

fn introduction(topic: Option<Topic>, voice: Voice) -> String {
    let command = |text| voice.command(text);
    let Some(topic) = topic else {
        return "**Mastermind**\n\
                Crack a hidden code of digits 1–9. Each guess is told how many digits are in place (●) and how many \
                are in the code but out of place (○). No digit counts twice.\n\n\
                If the code is `1 2 2 5`:\n\
                `3 1 2 2` → 1 in place, 2 out of place\n\
                `2 2 2 2` → 2 in place, 0 out of place\n"
            .into();
    };
    let size = |dimension, what: &str, default: u8| {
        format!("`{}` {what}, {} ({default})", flag(dimension), range(dimension))
    };
    match topic {
        Topic::Options => format!(
            "**Options**, as in {}\n{}\n{}\n{}\n\
             `--no-repeats` no digit twice\n\
             `--hard` guesses must fit all clues\n\
             `--solo` a game of your own\n\
             `--shared` anyone here may guess\n\
             `--repeats` and `--no-hard` undo a server's defaults.",
            command(if voice.is_slash() { "mastermind digits:5" } else { "mastermind -n 5 -r 8" }),
            size(Dimension::Digits, "digits", Rules::STANDARD.digits()),
            size(Dimension::Rounds, "rounds", Rules::STANDARD.rounds()),
            size(Dimension::Colors, "highest digit", Rules::STANDARD.colors()),
        ),
        Topic::Coach => "**Coaching**\n\
             A hint costs no round, but the game is then not ranked. In a review, skill is how much your guesses \
             could tell, beside the bot's. Luck is how much more the answers told than expected: each bit \
             means half as many codes left.\n"
            .into(),
        Topic::Crack => "**The bot guesses**\n\
             Think of a code. Answer each of my guesses with two numbers: digits in place, then out of place.\n"
            .into(),
        Topic::Daily => "**The daily**\n\
             One code a day (UTC) for everyone, and one attempt each, with no hints. Your board is private, and \
             follows you to any server or DM. Win on days in a row for a streak.\n"
            .into(),
        Topic::Friends => "**With friends**\n\
             In a race, all get the same code on private boards. Fewest guesses wins, then least time. Name the \
             racers, or nobody to let anyone join.\n"
            .into(),
        Topic::Stats => "**Statistics**\n\
             Dailies are ranked, and so are solo games with the standard rules and no hint. Giving up is a loss, \
             and so is leaving a game for 30 days.\n"
            .into(),
        Topic::Settings => format!(
            "**Settings**, for those with Manage Server\n{}\n{}\n{} or `all`\n{}\n\
             New defaults replace all the old ones. If you forget the prefix, mention me in its place.\n",
            command("settings prefix ?"),
            command("settings defaults -n 5 --solo"),
            command("settings channels #a #b"),
            command("settings reset"),
        ),
    }
}
