//! The pages of help. Each fits a phone's screen.

use super::context::Voice;
use super::document::{Line, Marks, Span};
use super::screen::Screen;
use super::words::say;
use super::{controls, phrases};
use crate::command::settings::KEYS;
use crate::command::{Button, COMMANDS, Look, Spec, Topic, Verb};
use crate::game::{Dimension, Rules};
use crate::request::Venue;

pub fn screen(topic: Option<Topic>, voice: Voice) -> Screen {
    let mut lines = vec![introduction(topic, voice)];
    // The terminal plays the one game that it was started for.
    let works =
        |spec: &Spec| voice.venue != Venue::Terminal || !matches!(spec.verb, Verb::Start | Verb::Crack);
    for spec in COMMANDS.iter().filter(|spec| spec.topic == topic && works(spec)) {
        lines.extend((lines.len() == 1).then(Line::default));
        lines.push(say!(
            voice,
            "help-command",
            usage = controls::usage(spec, voice),
            summary = controls::command_summary(spec, voice.language)
        ));
    }
    lines.extend(topic.is_none().then(|| say!(voice, "help-topics", topics = phrases::topics(voice))));
    Screen::of(lines)
        .with_buttons([Button::Start, Button::NamedDaily].into_iter().filter(|_| topic.is_none()))
}

fn introduction(topic: Option<Topic>, voice: Voice) -> Line {
    match topic {
        None => {
            let basics =
                say!(voice, "help-basics", in_place = Marks::IN_PLACE, out_of_place = Marks::OUT_OF_PLACE);
            if voice.look == Look::Pegs {
                Span::Pegs(Rules::STANDARD.digits(), basics).into()
            } else {
                basics
            }
        }
        Some(Topic::Options) => options(voice),
        Some(Topic::Crack) if voice.venue == Venue::Terminal => say!(voice, "help-crack-terminal"),
        Some(Topic::Coach) => say!(voice, "help-coach"),
        Some(Topic::Crack) => say!(voice, "help-crack"),
        Some(Topic::Daily) => say!(voice, "help-daily", zone = phrases::zone(voice)),
        Some(Topic::Friends) => say!(voice, "help-friends"),
        Some(Topic::Stats) => say!(voice, "help-stats"),
        Some(Topic::Settings) => {
            let lines = KEYS.iter().map(|key| phrases::setting_example(key, voice));
            say!(voice, "help-settings", settings = Line::joined(lines, "\n"))
        }
    }
}

fn options(voice: Voice) -> Line {
    let size = |dimension: Dimension| {
        let ((least, most), usual) = (dimension.range().into_inner(), Rules::STANDARD);
        match dimension {
            Dimension::Digits => {
                say!(voice, "help-digits", least = least, most = most, usual = usual.digits())
            }
            Dimension::Rounds => {
                say!(voice, "help-rounds", least = least, most = most, usual = usual.rounds())
            }
            Dimension::Colors => {
                say!(voice, "help-colors", least = least, most = most, usual = usual.colors())
            }
        }
    };
    let (title, for_company) = match voice.venue {
        Venue::Terminal => (say!(voice, "help-options-title-terminal"), None),
        _ => (say!(voice, "help-options-title"), Some(say!(voice, "help-switches-discord"))),
    };
    let sizes = [Dimension::Digits, Dimension::Rounds, Dimension::Colors].map(size);
    Line::joined(
        [title].into_iter().chain(sizes).chain([say!(voice, "help-switches")]).chain(for_company),
        "\n",
    )
}
