use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::command::{COMMANDS, Command, Mistake};
use crate::game::testing::{code, seeded};
use crate::game::{EventId, Options, Rules, Score, UserId};

const BOARD: RepliesTo = RepliesTo::Board { game: EventId(7), asks_for_score: false };

fn in_a_server(prefix: &str) -> ChatParser<'_> {
    ChatParser::new(prefix).or_mention(UserId(42))
}

/// What a message is taken for, in a word.
fn verdict(parser: ChatParser, text: &str) -> &'static str {
    let is_1234 = |entry: Entry| entry.code(&Rules::STANDARD) == Ok(code("1234"));
    match parser.parse(text) {
        None => "chat",
        Some(Ok(Command::Greet)) => "greeting",
        Some(Ok(Command::Guess(entry))) => ["bad guess", "guess"][usize::from(is_1234(entry))],
        Some(Ok(Command::BareGuess(entry))) => ["bad code", "code"][usize::from(is_1234(entry))],
        Some(Ok(Command::Hint)) => "hint",
        Some(Ok(_)) => "command",
        Some(Err(_)) => "mistake",
    }
}

#[test]
fn each_way_to_address_the_bot_has_its_meaning() {
    let server = in_a_server("!");
    let dm = server.one_to_one();
    let to_board = server.replying_to(BOARD);
    let to_person = server.replying_to(RepliesTo::Person);
    for (parser, text, expected) in [
        (server, "!hint", "hint"),
        (server, "**!hint**", "hint"),
        (server, "<@42> hint", "hint"),
        (server, "hey <@42> 1234", "guess"),
        (server, "👋 Good morning, <@42>! hint", "hint"),
        (server, "Olá <@42> hint", "hint"),
        (server, "/mastermind", "command"),
        (server, "/guess code:1234", "guess"),
        (server, "/g", "chat"),
        (server, "/shrug", "chat"),
        (dm, "hint", "hint"),
        (dm, "why did <@42> stop?", "greeting"),
        (to_board, "hint", "hint"),
        (to_board, "!hint", "hint"),
        (to_board, "1234", "guess"),
        (to_board, "12 34", "bad guess"),
        (to_board, "so close", "greeting"),
        (to_board, "", "chat"),
        (to_person, "!guess 1234", "guess"),
        // A code and a mention
        (server, "1234 <@42>", "guess"),
        (server, "🔴🟠🟡🟢 <@42>", "guess"),
        (server, "1 2 3 4, <@42>!", "guess"),
        // A code alone
        (server, "1234", "code"),
        (server, "1234 🤞", "code"),
        (server, "0123", "bad code"),
        (server, "12 34", "bad code"),
        (to_person, "1234", "chat"),
        (server.with_bare_codes(false), "1234", "chat"),
        // Talk
        (server, "why did <@42> stop?", "greeting"),
        (server, "you can always ask <@42> hint", "greeting"),
        (server, "<@7> <@42> giveup", "greeting"),
        (server, "my pin is 1234 <@42>", "greeting"),
        (server, "1234 <@42> was my pin", "greeting"),
        (server, "stop <@42>", "greeting"),
        // Quotes
        (server, "> !giveup", "chat"),
        (server, "> 1234", "chat"),
        (server, "“!hint”", "chat"),
        (server, "(!hint)", "chat"),
        (server, "'!guess 1234' is how you do it", "chat"),
        (server, "~~!hint~~", "chat"),
        (server, "\"<@42> hint\"", "greeting"),
        (server, "!guess \"1234\"", "guess"),
        (dm, "(1 2 3 4)", "guess"),
        (server, "> <@42> stop", "chat"),
        (server, "> !guess 1234\nwhy that?", "chat"),
        (server, ">>> look:\n!giveup", "chat"),
        (dm, "> !giveup", "chat"),
        (to_board, "> 1234", "chat"),
        (server, "> try this\n!guess 1234\n> and then", "guess"),
    ] {
        assert_eq!(verdict(parser, text), expected, "{text:?}");
    }
}

#[test]
fn a_prefix_counts_only_where_it_is_not_formatting() {
    for prefix in ["*", "_", "~", "-", ">", "**", "__", "~~", "||", "#"] {
        let parser = in_a_server(prefix);
        for command in [format!("{prefix}hint"), format!("`{prefix}hint`")] {
            assert_eq!(verdict(parser, &command), "hint", "{command}");
        }
        for text in [
            "*hint*",
            "***hint***",
            "_hint_",
            "**_hint_**",
            "~~hint~~",
            "||hint||",
            "- hint",
            "* hint",
            "> hint",
        ] {
            assert_eq!(verdict(parser, text), "chat", "{text} with the prefix {prefix}");
        }
        assert_eq!(verdict(parser, &format!("{prefix}settings prefix {}", &prefix[..1])), "command");
    }
    let no_repeats = Options { repeats: Some(false), ..Options::default() };
    assert_eq!(in_a_server("_").parse("_mm --no_repeats"), Some(Ok(Command::Start(no_repeats))));
    assert_eq!(verdict(in_a_server("*"), "*guess **1234**"), "guess");
    assert_eq!(verdict(in_a_server("'"), "'hint"), "hint");
}

#[test]
fn a_reply_to_a_board_names_its_game_and_may_be_a_score() {
    assert_eq!(in_a_server("!").target(), None);
    let asking = in_a_server("!").replying_to(RepliesTo::Board { game: EventId(7), asks_for_score: true });
    assert_eq!(asking.target().map(|target| target.game), Some(EventId(7)));
    let score = Ok::<_, Mistake>(Command::Score(Score { in_place: 1, out_of_place: 2 }));
    assert_eq!(asking.parse("1 in place, 2 out"), Some(score));
}

/// Any command, synonym or code that would change a game if it were obeyed.
fn order() -> impl Strategy<Value = &'static str> {
    let others = ["stop", "new game", "give up", "1234", "guess 1234", "red blue red blue", "score 1 2"];
    select(Vec::from_iter(COMMANDS.iter().map(|spec| spec.name).chain(others)))
}

/// One to four words of ordinary chat, none of which is a greeting.
fn chat() -> impl Strategy<Value = String> {
    let words = [
        "why", "did", "you", "can", "ask", "ben,", "lol", "I", "think", "just", "never", "said", "(or", "so:",
    ];
    prop::collection::vec(select(words.to_vec()), 1..5).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Only a command that parses can change a game, and a greeting is the one that changes nothing.
    #[test]
    fn no_chat_around_a_mention_a_quote_or_formatting_changes_a_game(
        prefix in select(vec!["!", "*", "_", "~", "-", ">"]),
        order in order(),
        (before, after) in (chat(), chat()),
        mark in select(vec!["*", "**", "***", "_", "__", "~~", "||"]),
        end in select(vec!["", "?", "!", ".", " 🙂"]),
        is_reply in any::<bool>(),
    ) {
        let server = in_a_server(prefix);
        let anywhere = [
            format!("{before} <@42> {order}{end}"),
            format!("{before} <@42> {prefix}{order} {after}{end}"),
            format!("{before} {order} <@42>{end}"),
            format!("{mark}{before}{mark} <@42> {order}"),
            format!("> {prefix}{order}{end}"),
            format!("> <@42> {order}\n{after}{end}"),
            format!("{before}\n> {prefix}{order}"),
            format!(">>> {before}\n{prefix}{order}"),
        ];
        let parser = if is_reply { server.replying_to(BOARD) } else { server };
        for text in anywhere {
            prop_assert!(matches!(parser.parse(&text), None | Some(Ok(Command::Greet))), "{:?}", text);
        }
        for (open, close) in [("\"", "\""), ("„", "“"), ("«", "»"), ("(", ")"), ("~~", "~~")] {
            for text in [format!("{open}{prefix}{order}{close}{end}"), format!("{open}<@42> {order}{close} {after}")] {
                prop_assert!(matches!(server.parse(&text), None | Some(Ok(Command::Greet))), "{:?}", text);
            }
        }
        // A formatted code alone is still a code alone, which the service may play.
        for text in [format!("{mark}{order}{mark}{end}"), format!("{mark}{order}{mark} {after}"), format!("- {order}")] {
            prop_assert!(matches!(server.parse(&text), None | Some(Ok(Command::BareGuess(_)))), "{:?}", text);
        }
    }
}
