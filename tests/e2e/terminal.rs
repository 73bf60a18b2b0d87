//! The game at a prompt, and the other offline commands.

use std::io::Write;
use std::process::{Command, Stdio};

use insta::assert_snapshot;

use crate::support::BINARY;

/// Runs the program with these arguments and input, and returns its exit status and output. It must leave no
/// file behind.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ')).current_dir(&folder).env_clear();
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// The output with each typed line after its prompt, as a person would see it.
fn transcript(arguments: &str, lines: &[&str]) -> String {
    let (status, output) = run(arguments, lines.join("\n"));
    assert_eq!(status, 0, "{output}");
    lines.iter().fold(output, |shown, line| shown.replacen("> \n", &format!("> {line}\n"), 1))
}

#[test]
fn a_game_with_a_mistake_a_hint_and_a_review() {
    assert_snapshot!(transcript(
        "play --secret 1225",
        &["3 1 2 2", "12 25", "daily", "!hint", "1225", "review"]
    ));
}

#[test]
fn the_bot_cracks_a_code_and_finds_a_wrong_answer() {
    assert_snapshot!(transcript("crack -n 2 -c 3", &["1 1", "score 0 1", "undo", "0 0", "0 0", "reveal 23"]));
}

#[test]
fn a_puzzle_has_a_plain_hint_and_a_worked_solution() {
    let shown = transcript("puzzle hard -n 3 --no-repeats", &["hint", "quit", "review"]);
    let step = shown.lines().find_map(|line| Some(line.strip_prefix("💡 Step 1 of ")?.split_once(": ")?.1));
    assert!(
        step.is_some_and(|step| shown.lines().any(|line| line == format!("1) {step}")))
            && !shown.contains("Try "),
        "{shown}"
    );
    assert!(
        shown.contains("Hard puzzle · 3 digits, 1–9, no repeats") && shown.contains("The code was"),
        "{shown}"
    );
}

#[test]
fn help_lists_only_what_works_here() {
    assert_snapshot!(transcript("play --secret 1225", &["help", "help options", "help crack", "help daily"]));
    assert!(!run("--help", "").1.contains("book"));
}

#[test]
fn the_manuals_transcript_is_real() {
    let shown = include_str!("../../docs/playing.md").split("```console\n$ mastermind ").nth(1).unwrap();
    let (arguments, shown) = shown.split("```").next().unwrap().split_once('\n').unwrap();
    let typed: Vec<_> = shown.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    assert_eq!(transcript(arguments, &typed).trim_end(), shown.trim_end());
}

#[test]
fn game_options_alone_play_and_the_end_of_input_gives_up() {
    let (status, output) = run("-n 5 -r 8 --secret=12345", "");
    assert!(
        status == 0 && output.contains("8 rounds left") && output.contains("The code was 1 2 3 4 5"),
        "{output}"
    );
}

#[test]
fn bad_arguments_get_their_message_and_the_usage() {
    for (arguments, phrase) in [
        ("-n 13", "1 to 12"),
        ("play -x", "not an option"),
        ("play --secret 12345", "--secret must fit"),
        ("play --secret 1225 --no-repeats", "no repeats"),
        ("play --secret", "Too few"),
        ("crack --secret 1225", "not an option"),
        ("puzzle -n 9", "3 to 5 digits"),
        ("puzzle --secret 1225", "not an option"),
        ("strategy -n 6", "too large"),
        ("strategy -c 6 --opening 1237", "1 to 6"),
        ("dance", "unrecognized"),
    ] {
        let (status, output) = run(arguments, "");
        assert!(status == 2 && output.contains(phrase) && output.contains("Usage:"), "{arguments}: {output}");
    }
    for (arguments, phrase) in
        [("--help", "--digits"), ("play -n 5 --help", "--secret"), ("--version", env!("CARGO_PKG_VERSION"))]
    {
        let (status, output) = run(arguments, "");
        assert!(status == 0 && output.contains(phrase), "{arguments}: {output}");
    }
}

#[test]
fn odd_input_is_a_mistake_and_costs_no_round() {
    let long_line = [b"1225", &[b' '; 3_000_000][..], b"9\n"].concat();
    let (status, output) =
        run("play --secret 1225", [b"\xff\xfe\n\x1b[2J\n\n", &long_line[..], b"1111\r\n"].concat());
    assert_eq!((status, output.matches('⚠').count()), (0, 3), "{output}");
    assert!(output.contains("9 rounds left") && !output.contains('\x1b'), "{output}");
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_is_a_failure() {
    for arguments in ["play", "strategy -n 2", "book -n 2", "doctor", "--help", "--version"] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(BINARY);
        command.args(arguments.split(' ')).current_dir(&folder).env_clear().stdin(Stdio::null());
        let output = command.stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains("No space left"), "{arguments}: {said}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for task in ["play", "strategy"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(BINARY)
            .args([task, "-n", "2"])
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
fn strategy_prints_knuths_totals() {
    assert_snapshot!(run("strategy -n 4 -c 6 --rule minimax --opening 1122", "").1);
}

#[test]
fn strategy_proves_the_optimum_or_says_which_boards_it_takes() {
    assert!(run("strategy --no-repeats --rule optimal", "").1.starts_with("total guesses: 14914\n"));
    let (status, said) = run("strategy -n 5 -c 4 --rule optimal", "");
    assert!(status == 2 && said.contains("every board of up to 4 digits"), "{said}");
}

#[test]
fn it_is_english_unless_the_host_says_otherwise() {
    let play = |file: &str, env: &[(&str, &str)]| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(".env"), file).unwrap();
        let mut command = Command::new(BINARY);
        command.arg("play").current_dir(&folder).env_clear().envs(env.iter().copied()).stdin(Stdio::null());
        command
            .output()
            .map(|output| String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
            .unwrap()
    };
    assert!(play("TIME_ZONE=nowhere\n'", &[("LANG", "de_DE.UTF-8")]).contains("The code was"));
    assert!(play("TIME_ZONE=nowhere\nDEFAULT_LANGUAGE=ru", &[]).contains("од"));
    assert!(play("DEFAULT_LANGUAGE=ru", &[("DEFAULT_LANGUAGE", "en_GB")]).contains("The code was"));
    assert!(
        play("", &[("DEFAULT_LANGUAGE", "klingon")])
            .contains("must be one of en, es, pt, fr, de, ru, tr, ja.")
    );
}

#[test]
fn the_manuals_command_draws_the_readmes_picture() {
    let written = include_str!("../../docs/architecture.md")
        .split('`')
        .find_map(|it| it.strip_prefix("cargo run -- picture "));
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("docs")).unwrap();
    let status =
        Command::new(BINARY).arg("picture").args(written.unwrap().split(' ')).current_dir(&folder).status();
    assert!(status.unwrap().success());
    // The header has its size. The pixels' last bits differ between processors.
    let drawn = std::fs::read(folder.path().join("docs/compare.png")).unwrap();
    assert_eq!(drawn[..26], include_bytes!("../../docs/compare.png")[..26]);
}

/// What a window of 40 columns shows while `lines` are typed, each at its prompt. `script` provides the
/// terminal.
#[cfg(target_os = "linux")]
fn in_a_window(arguments: &str, term: &str, lines: &[&str]) -> String {
    use std::io::Read;

    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("script");
    command.args(["-qec", &format!("stty cols 40 rows 24; '{BINARY}' {arguments}"), "/dev/null"]);
    command.current_dir(&folder).env_remove("NO_COLOR").env_remove("DEFAULT_LANGUAGE").env("TERM", term);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keys = child.stdin.take().unwrap();
    let mut screen = child.stdout.take().unwrap();
    let mut shown = Vec::new();
    for line in lines {
        let typed_at = shown.len();
        // The prompt that follows an answer, and not the one that the editor redraws while a line is typed.
        while !String::from_utf8_lossy(&shown[typed_at..])
            .split_once('\n')
            .is_some_and(|(_, rest)| rest.ends_with("> "))
        {
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
        writeln!(keys, "{line}").unwrap();
    }
    screen.read_to_end(&mut shown).unwrap();
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_gets_wrapped_help_and_another_game_and_a_dumb_one_no_escape_codes() {
    let typed = ["help", "1234567", "review", "!mastermind", "1234567", "quit", ""];
    let shown = in_a_window("play -n 7 --secret 1234567", "dumb", &typed);
    assert!(!shown.contains('\x1b') && shown.lines().all(|line| line.chars().count() <= 40), "{shown}");
    assert!(shown.contains("!hint") && shown.contains("Skill"), "{shown}");
    assert!(shown.contains("9 rounds left"), "the second game has the same rules and another code:\n{shown}");
    assert_eq!(shown.matches("starts another game").count(), 3);
    assert!(in_a_window("play --secret 1225", "xterm", &["1225", ""]).contains("\x1b[1m"));
}

#[cfg(target_os = "linux")]
#[test]
fn every_guess_of_a_paste_counts() {
    let shown = in_a_window("play --secret 1225", "xterm", &["1111\n2222\n1225\n"]);
    assert!(shown.contains("in 3 guesses"), "{shown}");
}
