//! The pages of help. Each fits a phone's screen.

use super::context::RenderContext;
use super::document::{Line, Marks, Span};
use super::label::Label;
use super::screen::{Control, Screen};
use super::words::say;
use super::{buttons, phrases, plain_text};
use crate::command::settings::{DM_KEYS, keys};
use crate::command::{BoardStyle, Button, COMMANDS, NewGame, PuzzleOptions, Spec, Topic, Verb};
use crate::game::{Dimension, Rules};
use crate::service::request::Venue;

/// The buttons under the greeting and the first page of help.
pub fn start_buttons() -> [Control; 3] {
    let puzzle = Button::New(NewGame::Puzzle(PuzzleOptions::default()));
    [buttons::new_game(), Label::Daily.on(Button::Daily), Label::Puzzle.on(puzzle)]
}

/// The help page for `topic`, or the first page if there is none.
pub fn screen(topic: Option<Topic>, context: RenderContext) -> Screen {
    let mut lines = vec![introduction(topic, context)];
    let is_listed = |spec: &&Spec| match (context.venue, spec.verb) {
        // In the terminal, help is read during a game, when no other game can be started.
        (Venue::Terminal, Verb::Start | Verb::Crack | Verb::Puzzle) => false,
        // The terminal has no Hint button, so its first page names the command.
        (Venue::Terminal, Verb::Hint) if topic.is_none() => true,
        _ => spec.topic == topic,
    };
    for spec in COMMANDS.iter().filter(is_listed) {
        if lines.len() == 1 {
            lines.push(Line::default());
        }
        lines.push(say!(
            context,
            "help-command",
            usage = plain_text::usage(spec, context),
            summary = plain_text::command_summary(spec, context.language)
        ));
    }
    if topic.is_some() {
        return Screen::of(lines);
    }
    lines.push(say!(context, "help-topics", topics = phrases::topics(context)));
    lines.extend(phrases::privacy_policy(context));
    Screen::of(lines).with_buttons(start_buttons())
}

/// The explanation at the top of a help page, above its list of commands.
fn introduction(topic: Option<Topic>, context: RenderContext) -> Line {
    match topic {
        None => {
            let basics =
                say!(context, "help-basics", in_place = Marks::IN_PLACE, out_of_place = Marks::OUT_OF_PLACE);
            if context.board_style == BoardStyle::Pegs {
                Span::Pegs(Rules::STANDARD.length(), basics).into()
            } else {
                basics
            }
        }
        Some(Topic::Options) => options(context),
        Some(Topic::Crack) if context.venue == Venue::Terminal => say!(context, "help-crack-terminal"),
        Some(Topic::Coach) => say!(context, "help-coach"),
        Some(Topic::Puzzle) => say!(context, "help-puzzle"),
        Some(Topic::Crack) => say!(context, "help-crack"),
        Some(Topic::Daily) => say!(context, "help-daily", zone = phrases::zone(context)),
        Some(Topic::Friends) => say!(context, "help-friends"),
        Some(Topic::Stats) => say!(context, "help-stats"),
        Some(Topic::Settings) if context.venue == Venue::Direct => {
            let lines = DM_KEYS.map(|key| phrases::setting_example(key, context));
            say!(context, "help-settings-dm", settings = Line::joined(lines, "\n"))
        }
        Some(Topic::Settings) => {
            let lines = keys().map(|key| phrases::setting_example(key, context));
            say!(context, "help-settings", settings = Line::joined(lines, "\n"))
        }
    }
}

/// The list of a new game's options.
fn options(context: RenderContext) -> Line {
    let size = |dimension: Dimension| {
        let (least, most) = dimension.range().into_inner();
        let usual = Rules::STANDARD;
        match dimension {
            Dimension::Digits => {
                say!(context, "help-digits", least = least, most = most, usual = usual.length())
            }
            Dimension::Rounds => {
                say!(context, "help-rounds", least = least, most = most, usual = usual.rounds())
            }
            Dimension::Colors => {
                say!(context, "help-colors", least = least, most = most, usual = usual.colors())
            }
        }
    };
    let (title, discord_switches) = match context.venue {
        Venue::Terminal => (say!(context, "help-options-title-terminal"), None),
        _ => (say!(context, "help-options-title"), Some(say!(context, "help-switches-discord"))),
    };
    let sizes = [Dimension::Digits, Dimension::Rounds, Dimension::Colors].map(size);
    Line::joined(
        [title].into_iter().chain(sizes).chain([say!(context, "help-switches")]).chain(discord_switches),
        "\n",
    )
}
