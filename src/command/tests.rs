//! Tests of the parser: guesses, options, settings, buttons and the ways to address the bot.

use proptest::prelude::*;

use super::*;
use crate::game::testing::{code, rules_with_codes, seeded};
use crate::game::{ChannelId, Code, Dimension, EventId, Fact, Level, Period, Reason, Rules, Scope};

fn parse(text: &str) -> Option<Result<Command, Mistake>> {
    ChatParser::new("!").or_mention(UserId(42)).or_role(Some(43)).parse(text)
}

fn guess(text: &str, rules: &Rules) -> Result<Code, Mistake> {
    match parse(text) {
        Some(Ok(Command::Guess(entry))) => entry.code(rules),
        other => panic!("{text:?} gave {other:?}"),
    }
}

fn mistake(text: &str) -> Mistake {
    match parse(text).unwrap().unwrap_err() {
        Mistake::InSettings(cause) => *cause,
        other => other,
    }
}

fn q(text: &str) -> Quote {
    Quote::new(text)
}

#[test]
fn a_guess_can_be_typed_in_many_ways() {
    let commands =
        ["!g 3778", "!G3778", "！ Guess: 3778", "<@42> guess 3778", "<@!42>, !g 3778", "\u{200b}!g\n3778"];
    let wrapped =
        ["`!guess 3778`", "**!guess** 3778", "||!g 3778||", "> why?\n!g 3778", "!g ```txt\n3 7 7 8\n```"];
    let codes = [
        "3,7, 7 ,8",
        "3-7-7-8",
        "3 – 7 – 7 – 8",
        "3.7.7.8",
        "3. 7. 7. 8.",
        "3/7;7|8",
        "[3, 7, 7, 8]",
        "(3)(7)(7)(8)",
        "<3778>",
        "“3778”",
        "„3 7 7 8“",
        "「３、７、７、８」",
        "٣٧٧٨",
        "۳ ۷ ۷ ۸",
        "३७७८",
        "𝟑𝟕𝟕𝟖",
        "③⑦⑦⑧",
        "三七七八",
        "❸❼➆➑",
        "code:3778",
        "3→7→7→8",
        "3️⃣7️⃣7️⃣8️⃣",
        "3\u{200d}7\u{feff}7\u{ad}8\u{200f}",
        "~~37~~__78__",
        "||3|| ||7|| ||7|| ||8||",
        "03 +7 007 8!",
        "Yellow, brown BROWN black",
        "🟡🟤🟤⚫️",
        "🟡 7 brown 8",
        "yellow, brown, brown & black",
        "3, 7, 7&8",
        "3778 🤞",
        "3778 ⤴️",
        "🙏🏽 3 7 7 8❤️‍🔥",
        "🤞🟡🟤🟤⚫🤞",
        "<a:dance:12> 3778 <:fingers_crossed:34> 🎉",
    ];
    for text in
        commands.into_iter().chain(wrapped).map(String::from).chain(codes.map(|code| format!("!g {code}")))
    {
        assert_eq!(guess(&text, &Rules::STANDARD), Ok(code("3778")), "{text:?}");
    }
    assert_eq!(guess("!g 01", &Rules::new(1, 9, 1).unwrap()), Ok(code("1")));
}

#[test]
fn each_bad_guess_has_its_own_mistake() {
    let rules = Rules::new(4, 6, 10).unwrap().with_repeats(false).unwrap();
    for (typed, expected) in [
        ("", Mistake::Length { given: 0, wanted: 4 }),
        ("123", Mistake::Length { given: 3, wanted: 4 }),
        ("1 2 3 4 5", Mistake::Length { given: 5, wanted: 4 }),
        ("12 34", Mistake::DigitTooHigh(q("12"), 6)),
        ("1237", Mistake::DigitTooHigh(q("7"), 6)),
        ("1 2 3 99999999999999999999", Mistake::DigitTooHigh(q("99999999999999999999"), 6)),
        ("1 2 3 -99999999999999999999", Mistake::DigitTooLow(q("-99999999999999999999"), 6)),
        ("1,−2,3,4", Mistake::DigitTooLow(q("-2"), 6)),
        ("0123", Mistake::DigitTooLow(q("0"), 6)),
        ("1.5 2 3 4", Mistake::NotADigit(q("1.5"), 6)),
        ("½ 3 4", Mistake::NotADigit(q("1⁄2"), 6)),
        ("1234 lol", Mistake::NotADigit(q("lol"), 6)),
        ("1 2 3 🔟", Mistake::DigitTooHigh(q("10"), 6)),
        ("12x4", Mistake::NotADigit(q("12x4"), 6)),
        ("🔴🟠🟡⚪", Mistake::DigitTooHigh(q("⚪"), 6)),
        ("red blue pink green", Mistake::NotADigit(q("pink"), 6)),
        ("1231", Mistake::RepeatedDigit(1)),
    ] {
        assert_eq!(guess(&format!("!guess {typed}"), &rules), Err(expected), "{typed:?}");
    }
}

#[test]
fn an_unknown_colour_gets_the_list_of_the_games_colours() {
    let rules = Rules::new(4, 6, 10).unwrap();
    for text in [
        "!g pink teal cyan grey",
        "!g red light-blue red red",
        "!g 🔴 🩷 🔵 🟢",
        "<@42> red pink blue green",
        "!mm pink red red teal",
    ] {
        let Some(Ok(Command::Guess(entry))) = parse(text) else { panic!("{text}") };
        let told = entry.code(&rules).unwrap_err().to_string();
        assert!(told.ends_with("1 to 6, or red, orange, yellow, green, blue, purple."), "{told}");
    }
    assert_eq!(guess("!g 1 2 y 5", &rules), Err(Mistake::NotADigit(q("y"), 6)));
    assert_eq!(guess("!g 1, 2, 2 and 5", &rules), Ok(code("1225")));
}

#[test]
fn options_can_be_typed_in_many_ways() {
    let wanted = Options { digits: Some(5), rounds: Some(8), repeats: Some(false), ..Options::default() };
    for typed in [
        "-n 5 -r 8 --no-repeats",
        "—no-repeats –r8 −n=5",
        "--Digits=05, --ROUNDS: +8 -no_repeats",
        "- n ５ -r “8” `--no-repeats`",
    ] {
        assert_eq!(parse(&format!("!mm {typed}")), Some(Ok(Command::Start(wanted))), "{typed:?}");
    }
}

#[test]
fn classic_gives_the_sizes_that_no_other_option_does() {
    let sized = |digits| Options { digits: Some(digits), colors: Some(6), ..Options::default() };
    for (typed, expected) in [
        ("!mm Classic", Command::Start(sized(4))),
        ("!mm --classic -n 5", Command::Start(sized(5))),
        ("!crack -n 5 classic", Command::Crack(sized(5))),
        ("!race <@1> classic", Command::Race(vec![UserId(1)], sized(4))),
    ] {
        assert_eq!(parse(typed), Some(Ok(expected)), "{typed}");
    }
}

#[test]
fn each_bad_option_has_its_own_mistake() {
    for (typed, expected) in [
        ("-x", Mistake::UnknownOption(q("-x"))),
        ("hard", Mistake::UnknownOption(q("hard"))),
        ("5", Mistake::BareNumber(q("5"))),
        ("-n 5 --digits 5", Mistake::RepeatedOption(q("--digits"))),
        ("--hard --hard", Mistake::RepeatedOption(q("--hard"))),
        ("-n -r 8", Mistake::MissingValue(Dimension::Digits)),
        ("-c six", Mistake::NotANumber(Dimension::Colors, q("six"))),
        ("-r-3", Mistake::OutOfRange(Dimension::Rounds, q("-3"))),
        ("-r 356", Mistake::OutOfRange(Dimension::Rounds, q("356"))),
        ("--solo --shared", Mistake::Contradiction(q("--solo"), q("--shared"))),
    ] {
        assert_eq!(mistake(&format!("!mm {typed}")), expected, "{typed:?}");
    }
}

#[test]
fn letter_case_never_matters() {
    let in_turkish_capitals = |text: &str| text.replace('i', "İ").to_uppercase();
    for text in [
        "!hint",
        "!giveup",
        "!mastermind classic --digits 5",
        "!mm leaderboard",
        "!top this week",
        "!help daily",
        "!hilfe",
        "!forget confirm",
        "!score 2 out of place, 1 in place",
        "!settings board plain daily <#1> midnight",
    ] {
        let expected = parse(text).unwrap().unwrap();
        let capitals = in_turkish_capitals(text);
        for typed in [text.to_uppercase(), text.replace('i', "ı"), capitals.to_lowercase(), capitals] {
            assert_eq!(parse(&typed), Some(Ok(expected.clone())), "{typed}");
        }
    }
    assert_eq!(guess("!g WEIẞ weiß WEISS GRÜN", &Rules::STANDARD), Ok(code("9994")));
    for typed in ["ıhint", "Ihint", "İhint"] {
        assert_eq!(ChatParser::new("ı").parse(typed), Some(Ok(Command::Hint)), "{typed}");
    }
}

#[test]
fn a_scores_words_say_which_number_is_which() {
    for typed in [
        "1 2",
        "1 in place, 2 out of place",
        "2 out of place, 1 in place",
        "out 2 in 1",
        "out-of-place:2 in-place:1",
        "1 in place and 2",
        "1, 2 out of place",
        "2 and 1 in place",
        "out of place: 2, 1",
    ] {
        let expected = Command::Score(Score { in_place: 1, out_of_place: 2 });
        assert_eq!(parse(&format!("!score {typed}")), Some(Ok(expected)), "{typed}");
    }
    for typed in ["1 in 2 in", "1 out of place 2", "2 out of place", "1 black 2 white", "⚫⚪"] {
        assert_eq!(mistake(&format!("!score {typed}")), Mistake::BadScore, "{typed}");
    }
}

#[test]
fn a_leaderboard_takes_the_usual_words_for_its_period() {
    for (period, ways) in [
        (Period::Today, "today|daily|day"),
        (Period::Week, "week|Weekly|this week|--week"),
        (Period::Month, "month|monthly|this month"),
        (Period::All, "all|alltime|all time|All-Time"),
    ] {
        for typed in ways.split('|') {
            let expected = Command::Top(Some(period));
            assert_eq!(parse(&format!("!top {typed}")), Some(Ok(expected)), "{typed}");
        }
    }
    for (typed, stray) in [("last week", "last"), ("this year", "year"), ("week month", "month")] {
        assert_eq!(mistake(&format!("!top {typed}")), Mistake::Unexpected("top", q(stray)));
    }
}

#[test]
fn a_manager_may_name_a_player_by_id() {
    for named in ["<@77>", "<@!77>", "77", "`77`"] {
        assert_eq!(parse(&format!("!top remove {named}")), Some(Ok(Command::Remove(UserId(77)))));
        assert_eq!(parse(&format!("!top restore {named}")), Some(Ok(Command::Restore(UserId(77)))));
    }
    assert_eq!(mistake("!top remove ann"), Mistake::NotAMention(q("ann")));
}

#[test]
fn other_talk_is_not_ours() {
    for text in ["", "!", "guess 1234", "!guessing", "!g2g", "!top10", "!top-songs", "<@7> help", "?g 1"] {
        assert_eq!(parse(text), None, "{text:?}");
    }
}

#[test]
fn whoever_addresses_the_bot_may_use_any_word_for_a_command() {
    for (tried, meant) in [
        ("guess 1234", "!guess 1234"),
        ("start", "!mm"),
        ("Play!", "!mm"),
        ("new game", "!mm"),
        ("start a new game, please", "!mm"),
        ("start -n 7", "!mm -n 7"),
        ("start -n 77", "!mm -n 77"),
        ("play classic", "!mm classic"),
        ("play the daily", "!daily"),
        ("classic", "!mm classic"),
        ("rules?", "!help"),
        ("leaderboard", "!top"),
        ("settings prefix ?", "!settings prefix ?"),
    ] {
        for lead in ["<@42> ", "<@&43>, ", "hey <@42> ", "!mm ", "<@42> !"] {
            assert_eq!(parse(&format!("{lead}{tried}")), parse(meant), "{lead}{tried}");
        }
        assert_eq!(ChatParser::new("!").one_to_one().parse(tried), parse(meant), "{tried}");
    }
    for text in ["<@42> stop", "hey <@&43>, Stop the game!", "!mm stop"] {
        assert_eq!(parse(text), Some(Ok(Command::GiveUpOrAsk { always_asks: false })), "{text}");
    }
    for text in ["<@42> 1234", "<@&43> red orange yellow green", "1 2 3 4 <@42>", "!mm 1234"] {
        let Some(Ok(Command::Guess(entry))) = parse(text) else { panic!("{text}") };
        assert_eq!(entry.code(&Rules::STANDARD), Ok(code("1234")));
    }
}

#[test]
fn with_no_command_they_are_greeted_and_a_near_miss_is_named() {
    for text in
        ["<@42>", "<@&43>", "<@42> hello", "thanks <@42>!", "<@42> stop spamming", "<@42> 2 questions"]
    {
        assert_eq!(parse(text), Some(Ok(Command::Greet)), "{text}");
    }
    for (text, word, name) in [
        ("<@42> hlep", "hlep", "help"),
        ("!mm dialy", "dialy", "daily"),
        ("<@42> Leaderbord", "Leaderbord", "top"),
        ("!mastermnd", "mastermnd", "mastermind"),
        ("!gues 1234", "gues", "guess"),
    ] {
        assert_eq!(parse(text), Some(Err(Mistake::NearMiss(q(word), name))), "{text}");
    }
}

#[test]
fn a_bare_code_needs_one_separator_throughout() {
    let separated = [
        "1 2  3 4",
        "1,2,3,4",
        "1, 2, 3, 4",
        "1.2.3.4",
        "1. 2. 3. 4.",
        "1-2-3-4",
        "1 – 2 – 3 – 4",
        "１、２、３、４。",
    ];
    let colours = [
        "red orange yellow green",
        "Red-orange-yellow-green",
        "red.orange.yellow.green",
        "red, orange, yellow and green",
        "red, orange, yellow & green",
        "🔴🟠🟡🟢",
        "レッド、オレンジ、イエロー、グリーン",
    ];
    let wrapped =
        ["`1234`", "***1234***.", "**1234.**", "||1 2 3 4||", "```\n1234\n```", "```txt\n1234\n```"];
    for text in [&["1234", "1234.", "１２３４", "1️⃣2️⃣3️⃣4️⃣"][..], &separated, &colours, &wrapped].concat()
    {
        let Some(Ok(Command::BareGuess(entry))) = parse(text) else { panic!("{text}") };
        assert_eq!(entry.code(&Rules::STANDARD), Ok(code("1234")));
    }
    let talk = [
        "<3333",
        "1+2+3=6",
        "2-1, 3-1",
        "1234?",
        "1234!",
        "1234...",
        "+1234",
        "-1234",
        "~1234",
        "*1234",
        "(1234)",
        "\"1234\"",
        "12:34",
        "1/2/3/4",
        "1*2*3*4",
        "1→2→3→4",
        "1 2, 3 4",
        "01 02 03 04",
        "4\n3\n2\n1",
        "1, 2, 3 and 4",
    ];
    let other_bots =
        ["!play", "!start", "!stop", "!new", "!rules", "!leaderboard", "!guest", "!hlep", "!1234"];
    for text in other_bots.into_iter().chain(talk).chain([
        "",
        "nice!",
        "1234 lol",
        "red alert",
        "<@1234>",
        "<@&42>",
        "<@43> help",
    ]) {
        assert_eq!(parse(text), None, "{text}");
    }
}

#[test]
fn one_to_one_needs_no_prefix() {
    let parse = |text| ChatParser::new("!").one_to_one().parse(text);
    assert_eq!(parse("[1225]"), Some(Ok(Command::Guess(Entry::new("[1225]")))));
    assert_eq!(parse("Give up"), Some(Ok(Command::GiveUp)));
    assert_eq!(parse("!board 2"), Some(Ok(Command::Board(2))));
    assert_eq!(parse("good game"), Some(Ok(Command::Greet)));
}

#[test]
fn a_prefix_may_look_like_markdown() {
    for prefix in ["*", ">", "-", "__", "mm!", "m"] {
        assert_eq!(
            ChatParser::new(prefix).parse(&format!("{prefix}hint")),
            Some(Ok(Command::Hint)),
            "{prefix}"
        );
    }
}

#[test]
fn talk_about_a_command_does_not_run_it() {
    assert_eq!(mistake("!giveup is how you quit"), Mistake::Unexpected("giveup", q("quit")));
    for code in [" 1225", "1225", " 1 2 2 5", " red blue", " to 1225", " -c 6 1225"] {
        assert_eq!(mistake(&format!("!setcode{code}")), Mistake::CodeInPublic, "{code}");
    }
    assert_eq!(mistake("!setcode colors:6"), Mistake::UnknownOption(q("colors")));
}

#[test]
fn a_mode_refuses_what_it_cannot_use() {
    assert_eq!(mistake("!race <@1> ben"), Mistake::NotAMention(q("ben")));
    assert_eq!(mistake("!race --solo"), Mistake::Unexpected("race", q("--solo")));
    assert_eq!(mistake("!crack--shared"), Mistake::Unexpected("crack", q("--shared")));
}

#[test]
fn settings_are_checked() {
    let changes = vec![Setting::Prefix("*".into()), Setting::Channels(vec![ChannelId(1), ChannelId(2)])];
    assert_eq!(parse("!settings prefix `*` channels <#1>, <#2><#1>"), Some(Ok(Command::Settings(changes))));
    for text in ["prefix", "prefix a b", "prefix toolong", "prefix /", "prefix @x"] {
        assert_eq!(mistake(&format!("!settings {text}")), Mistake::BadPrefix, "{text}");
    }
    for text in ["channels", "channels #general", "channels <#0>", "channels all <#1>"] {
        assert_eq!(mistake(&format!("!settings {text}")), Mistake::BadChannels, "{text}");
    }
    assert!(matches!(mistake("!settings defaults -n 12 --no-repeats"), Mistake::Rules(_)));
}

#[test]
fn each_setting_comes_back_from_its_stored_form() {
    let typed = "!settings prefix `\"a\"` channels <#1> <#2> defaults -n 5 -c 6 -r 7 --no-repeats --hard --solo --turns";
    let Some(Ok(Command::Settings(changes))) = parse(typed) else { panic!() };
    let mut loaded = Settings::default();
    for change in &changes {
        let (key, value) = change.stored_form(ChannelId(9)).unwrap();
        loaded.load(key, &value).unwrap();
    }
    let Settings { prefix: Some(prefix), channels, defaults, .. } = loaded.clone() else { panic!() };
    assert_eq!(changes, [Setting::Prefix(prefix), Setting::Channels(channels), Setting::Defaults(defaults)]);
    assert_eq!([loaded.load("newer", "1"), loaded.load("defaults", "--newer")], [None; 2]);
    assert_eq!(loaded.defaults, defaults);
}

#[test]
fn a_slash_options_value_cannot_reach_into_another() {
    let slash = |name, given: &[(&str, &str)]| {
        let value_of = |param: &Param| given.iter().find(|it| it.0 == param.name).map(|it| it.1.to_owned());
        parse_slash(Spec::named(name).unwrap(), value_of)
    };
    for (option, value, cause) in [
        ("prefix", "? reset", Mistake::BadPrefix),
        ("defaults", "-n 5 reset", Mistake::UnknownOption(q("reset"))),
        ("channels", "all prefix ?", Mistake::BadChannels),
    ] {
        assert_eq!(slash("settings", &[(option, value)]), Err(Mistake::InSettings(cause.into())));
    }
    let prefix = || Setting::Prefix("reset".into());
    assert_eq!(
        slash("settings", &[("prefix", "reset"), ("reset", "")]),
        Ok(Command::Settings(vec![prefix()]))
    );
    assert_eq!(
        slash("settings", &[("prefix", "reset"), ("reset", "reset")]),
        Ok(Command::Settings(vec![Setting::Reset, prefix()]))
    );
    assert_eq!(slash("race", &[("players", "<@1> -n"), ("digits", "5")]), Err(Mistake::NotAMention(q("-n"))));
}

#[test]
fn every_button_comes_back_from_its_id() {
    let game = EventId(7);
    let rules = Rules::new(5, 6, 8).unwrap().with_hard(true);
    let tapped = KeypadState { draft: code("12").into(), hint: code("1225").into(), reason: None };
    let hinted = |fact| Pad {
        game,
        turn: 3,
        tapped: KeypadState {
            reason: Some(Reason::new(fact, &[0, 2]).merged_with(Reason::new(Fact::Absent(3), &[0, 2]))),
            ..tapped
        },
    };
    let enter = |form| Button::Enter { form, rules, draft: tapped.draft, owner: Some(UserId(3)) };
    let mut buttons = vec![
        enter(Form::Guess(game, 2)),
        enter(Form::Score(game, 2)),
        enter(Form::Reveal(game)),
        Button::Pad(Pad { game, turn: 2, tapped }, Key::Digit(9)),
        Button::Pad(Pad { game, turn: 2, tapped: KeypadState::default() }, Key::GiveUp),
        Button::Pad(hinted(Fact::Absent(8)), Key::Erase),
        Button::Pad(hinted(Fact::Present(5)), Key::Erase),
        Button::Pad(hinted(Fact::At { position: 4, digit: 5 }), Key::Erase),
        Button::ConfirmGuess(game, tapped.hint, UserId(3)),
        Button::Undo(game, 2),
        Button::Board(game, 2),
        Button::Review(game, 2),
        Button::Compare(game, 2),
        Button::WithRules(rules, Scope::Solo),
        Button::WithRules(rules, Scope::Shared),
        Button::WithRules(rules.with_turns(true), Scope::Shared),
        Button::Daily,
        Button::Share(game),
        Button::Race(rules.into()),
        Button::Join(game),
        Button::EndRace(game),
        Button::Top(Period::Week),
        Button::Forget(UserId(7)),
    ];
    let puzzles = [PuzzleOptions::default(), PuzzleOptions::like(&rules, Level::Hard, Scope::Shared)];
    let others = [Options::default(), rules.into()]
        .map(|it| [NewGame::Random(it), NewGame::SetByPlayer(it), NewGame::Crack(it)]);
    for next in others.into_iter().flatten().chain(puzzles.map(NewGame::Puzzle)) {
        buttons.extend([Button::New(next), Button::StartAnew(game, next)]);
    }
    for &button in &buttons {
        assert_eq!(Button::parse(&button.to_string()), Ok(button));
    }
    let kinds = std::collections::HashSet::<_>::from_iter(buttons.iter().map(std::mem::discriminant));
    assert_eq!(kinds.len(), <Button as strum::EnumCount>::COUNT, "list each new button");
    for id in [
        "",
        "join",
        "join:0",
        "join:-1",
        "join:7:1",
        "join:18446744073709551615",
        "start:-n 13",
        "pad:7:2:10::1",
        "pad:7:2:1111111111111::1",
        "pad:7:2:::0",
        "pad:7:2::1225-no:1",
        "pad:7:2::1225-no-8-0-1-2-3:1",
        "enter:5:6:8:1:1::0:daily",
        "enter:5:6:8:1:1:",
    ] {
        assert_eq!(Button::parse(id), Err(Mistake::UnknownButton), "{id}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_code_survives_any_separator_and_script(
        (rules, codes) in rules_with_codes(12, 9, 1..2),
        separator in prop::sample::select(vec!["", " ", ",", ", ", "-", " - ", ".", "/", "\u{a0}", "\n", "、"]),
        zero in prop::sample::select(vec!['0', '０', '٠', '०', '๐', '𝟘']),
    ) {
        let digit = |&digit: &u8| char::from_u32(zero as u32 + u32::from(digit)).unwrap().to_string();
        let typed = codes[0].digits().iter().map(digit).collect::<Vec<_>>().join(separator);
        prop_assert_eq!(guess(&format!("!guess {typed}"), &rules), Ok(codes[0]));
    }

    #[test]
    fn every_message_to_the_bot_is_answered(text in "(?s)(.|[ ,!0-9🔴]|<@|<@42>|mm |start |new ){0,20}") {
        prop_assert!(ChatParser::new("!").or_mention(UserId(42)).one_to_one().parse(&text).is_some());
        let mentioned = format!("{text} <@42>");
        prop_assert!(parse(&mentioned).is_some());
    }

    #[test]
    fn no_text_panics_or_escapes_its_quote(
        spec in prop::sample::select(COMMANDS.iter().map(|spec| spec.name).collect::<Vec<_>>()),
        rest in "(?s)(.|[-+0-9 <@#>`nrc=.]|prefix |channels ){0,40}",
    ) {
        let found = match parse(&format!("!{spec} {rest}")).unwrap() {
            Ok(Command::Guess(entry)) => entry.code(&Rules::STANDARD).err(),
            other => other.err(),
        };
        let shown = format!("{found:?}");
        prop_assert!(!shown.contains('`') && shown.chars().count() < 400, "{}", shown);
    }
}
