//! Conversations with the service, in which every code is 1 2 2 5 unless a test says otherwise.

mod compare;
mod conversations;
mod leaderboards;
mod secrecy;

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use super::{SecretSource, Service};
use crate::command::{Button, ChatParser, Command, Form, Mistake, Press, Prompt, Target};
use crate::discord::plan::{BoardStatus, Effect, PressedMessage, plan};
use crate::discord::render::markdown::Style;
use crate::game::{
    Calendar, ChannelId, Code, Day, EventId, GuildId, MessageId, Name, Rules, Secret, Time, UserId,
};
use crate::service::reply::{Audience, GameView, Reply, WasSaved};
use crate::service::request::{Place, Preceding, Request, Venue, Via};
use crate::store::{Location, Store};
use crate::view::{Control, Invocation, RenderContext, Screen};

const NAMES: [&str; 5] = ["ann", "ben", "cy", "dee", "ada"];
const MANAGER: UserId = UserId(5);
const SERVER: Place = Place::new(ChannelId(1), Venue::Server(GuildId(1)));
const GROUP: Place = Place::new(ChannelId(2), Venue::UserInstall(None));

fn dm(player: UserId) -> Place {
    Place::new(ChannelId(100 + player.0), Venue::Direct)
}

/// The digits 1 2 2 5, repeated or cut to the length of the code.
fn usual_secret(rules: &Rules) -> Secret {
    let digits: Vec<_> = [1, 2, 2, 5].into_iter().cycle().take(rules.length().into()).collect();
    Secret::new(Code::new(&digits, rules).unwrap())
}

/// A service on an in-memory database, with a simulated clock.
struct Chat {
    service: Arc<Service>,
    now: Time,
}

impl Chat {
    async fn new(secret_source: Box<SecretSource>) -> Self {
        let service = Service::start(Store::open(&Location::Memory).await.unwrap(), secret_source, false)
            .await
            .unwrap();
        Self { service, now: Calendar::UTC.at(Day(20_000), 12 * 60) }
    }

    /// Builds a request, and advances the clock by a second.
    fn request(
        &mut self,
        who: UserId,
        place: Place,
        via: Via,
        command: Result<Command, Mistake>,
        target: Option<Target>,
    ) -> Request {
        self.now = self.now.plus(Duration::from_secs(1));
        Request {
            id: EventId::first_at(self.now),
            who,
            name: NAMES.get(who.0 as usize - 1).and_then(|name| Name::new(name)),
            is_manager: who == MANAGER,
            place,
            via,
            command,
            target,
            preceding: Preceding::default(),
            can_become_post_home: false,
            post_home_category: None,
        }
    }

    /// The request for a typed command. A leading `/` makes it a slash command.
    fn typed(&mut self, who: UserId, place: Place, text: &str) -> Request {
        let via = if text.starts_with('/') { Via::Slash } else { Via::Text };
        let parser = ChatParser::new(if via == Via::Slash { "/" } else { "!" });
        let parser = if place.venue == Venue::Direct { parser.one_to_one() } else { parser };
        self.request(who, place, via, parser.parse(text).unwrap(), None)
    }

    /// The request for a button press. If the button opens a form, `value` is submitted in it.
    fn pressed(
        &mut self,
        who: UserId,
        place: Place,
        (button, audience): (Button, Audience),
        value: &str,
    ) -> Request {
        let (command, target) = match button.press(who) {
            Press::Open(Prompt { form, .. }) => (form.submit(value), form.target()),
            Press::Run(command, target) => (Ok(command), target),
        };
        self.request(who, place, Via::Press { message: MessageId(1), audience }, command, target)
    }

    /// Sends a request, and returns the reply and the new messages that show it.
    async fn send(&self, request: Request) -> (Reply, Vec<Screen>) {
        let (reply, effects) = self.plan(request).await;
        (reply, shown_by(&effects))
    }

    /// Sends a request, and returns the reply and the Discord effects planned for it. A pressed message is
    /// treated as `BoardStatus::Unknown`.
    async fn plan(&self, request: Request) -> (Reply, Vec<Effect>) {
        let context = context(&request);
        let pressed = match request.via {
            Via::Press { audience, .. } => Some(PressedMessage {
                audience,
                target: request.target,
                merged_text: None,
                is_newest: false,
                needs_token: false,
                board: BoardStatus::Unknown,
            }),
            Via::Text | Via::Slash => None,
        };
        let reply = self.service.ask(request).await.unwrap();
        let effects = plan(&reply, context, pressed.as_ref());
        (reply, effects)
    }
}

/// The screens that `effects` show: the answer, and any separate announcement after it.
fn shown_by(effects: &[Effect]) -> Vec<Screen> {
    let shown = effects.iter().filter_map(|effect| match effect {
        Effect::Send { screen, .. } | Effect::Update(screen) => Some(screen.clone()),
        Effect::Announce { result, is_in_the_answer: false } => Some(result.clone()),
        _ => None,
    });
    shown.collect()
}

fn context(request: &Request) -> RenderContext<'static> {
    let invocation = if request.via == Via::Text { Invocation::Prefix("!") } else { Invocation::Slash };
    RenderContext { invocation, venue: request.place.venue, via: request.via, ..RenderContext::TERMINAL }
}

/// A screen's markdown, with ordinary spaces in place of no-break ones.
fn content(screen: &Screen) -> String {
    Style::TEXT.render(screen).replace('\u{a0}', " ")
}

/// A screen's enabled buttons, each with the audience of its message.
fn buttons_of(screen: &Screen) -> Vec<(Button, Audience)> {
    screen
        .buttons
        .iter()
        .flatten()
        .filter(|it| it.is_enabled)
        .map(|it| (Button::parse(&it.button.to_string()).expect("an id that reads back"), screen.audience))
        .collect()
}

/// Plays a script, and returns it with the answers. A line is `ann: !guess 1225`, `ann in dm: /daily`,
/// `ben: [Guess] 1225` for the newest such button that ben can see, or `wait 11 minutes`.
async fn conversation(script: &str) -> String {
    let mut chat = Chat::new(Box::new(usual_secret)).await;
    let mut log = String::new();
    let mut buttons = Vec::new();
    let names = || NAMES.into_iter().zip(1..).map(|(name, id)| (format!("@{name}"), format!("<@{id}>")));
    for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
        writeln!(log, "{line}").unwrap();
        let Some((speaker, said)) = line.split_once(": ") else {
            let [_, count, unit] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let unit = [("seconds", 1), ("minutes", 60), ("hours", 3600), ("days", 86_400)]
                .into_iter()
                .find(|it| it.0 == unit)
                .unwrap()
                .1;
            chat.now = chat.now.plus(Duration::from_secs(count.parse::<u64>().unwrap() * unit));
            continue;
        };
        let (name, place) = speaker.split_once(" in ").unwrap_or((speaker, ""));
        let who = UserId(1 + NAMES.iter().position(|known| *known == name).unwrap() as u64);
        let place =
            [("", SERVER), ("dm", dm(who)), ("group", GROUP)].into_iter().find(|it| it.0 == place).unwrap().1;
        let request = match said.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((label, value)) => {
                let is_it = |(reader, _, text): &&(Option<UserId>, _, String)| {
                    reader.is_none_or(|it| it == who) && text == label
                };
                chat.pressed(who, place, buttons.iter().rfind(is_it).expect(line).1, value)
            }
            None => chat.typed(
                who,
                place,
                &names().fold(said.to_owned(), |text, (name, id)| text.replace(&name, &id)),
            ),
        };
        let (reply, screens) = chat.send(request).await;
        for mut screen in screens {
            if matches!(reply, Reply::Comparison(_)) {
                screen.drop_picture();
            }
            let label = |control: &Control| {
                if control.is_enabled {
                    format!("[{}]", control.label.text(screen.language))
                } else {
                    "[ ]".into()
                }
            };
            let rows = screen.buttons.iter().map(|row| row.iter().map(label).collect::<Vec<_>>().join(" "));
            let text = names().fold(content(&screen), |text, (name, id)| text.replace(&id, &name));
            let text = rows.fold(text, |text, row| text + "\n" + &row);
            let is_private = screen.audience == Audience::Sender || place.venue == Venue::Direct;
            let margin = if is_private { "  (private)" } else { "  |" };
            text.trim_end()
                .lines()
                .for_each(|line| writeln!(log, "{}", format!("{margin} {line}").trim_end()).unwrap());
            let labels = screen
                .buttons
                .iter()
                .flatten()
                .filter(|it| it.is_enabled)
                .map(|it| it.label.text(screen.language));
            buttons.extend(
                buttons_of(&screen)
                    .into_iter()
                    .zip(labels)
                    .map(|(button, label)| (is_private.then_some(who), button, label)),
            );
        }
    }
    log
}

#[tokio::test]
async fn the_readmes_exchange_is_real() {
    let block = include_str!("../../../README.md").split("```").nth(1).unwrap();
    let exchange = Vec::from_iter(block.lines().skip(1));
    let script = Vec::from_iter(exchange.iter().copied().filter(|line| !line.starts_with("bot: ")));
    let log = conversation(&script.join("\n")).await.replace("**", "").replace("  | ", "bot: ");
    // The README leaves out the boards, so its lines must appear in order among the real ones.
    let mut real = log.lines();
    for line in exchange {
        assert!(real.any(|it| it == line), "{line:?} is not in:\n{log}");
    }
    assert!(log.contains("cracked it"));
}

#[tokio::test]
async fn a_panic_in_one_command_harms_no_other() {
    let secret_source =
        |rules: &Rules| if rules.length() == 5 { panic!("an injected fault") } else { usual_secret(rules) };
    let mut chat = Chat::new(Box::new(secret_source)).await;
    let requests =
        ["!mm", "!mm -n 5 --solo", "!board", "!g 1225"].map(|text| chat.typed(UserId(1), SERVER, text));
    let [start, fatal, board, guess] = requests;
    chat.service.submit(start, drop);
    let (fatal, (), guess) = tokio::join!(
        biased;
        chat.send(fatal),
        async { chat.service.submit(board, |_| panic!("an injected fault in a front end")) },
        chat.send(guess)
    );
    assert!(matches!(fatal.0, Reply::Fault(WasSaved::No)));
    assert!(content(&guess.1[0]).contains("cracked it"));
}

#[tokio::test]
async fn of_two_right_guesses_at_once_one_wins() {
    let mut chat = Chat::new(Box::new(usual_secret)).await;
    let [start, first, second] =
        [(1, "!mm"), (2, "!g 1225"), (3, "!g 1225")].map(|(who, text)| chat.typed(UserId(who), SERVER, text));
    let (_, first, second) = tokio::join!(biased; chat.send(start), chat.send(first), chat.send(second));
    assert!(matches!((first.0, second.0), (Reply::Board { .. }, Reply::Refused(_))));
}

#[tokio::test]
async fn a_busy_solver_changes_nothing_and_holds_up_no_guess() {
    let mut chat = Chat::new(Box::new(usual_secret)).await;
    let [start, hint, guess] = ["!mm", "!hint", "!g 1111"].map(|text| chat.typed(UserId(1), SERVER, text));
    let _job_in_progress = chat.service.state.solver.admit(UserId(1), super::solver_job::Effort::Small);
    chat.send(start).await;
    assert!(content(&chat.send(hint).await.1[0]).contains("busy, try again"));
    assert!(matches!(chat.send(guess).await.0, Reply::Board { game, .. } if !game.assisted));
}

#[tokio::test]
async fn a_late_hint_shows_the_board_as_it_is_now() {
    let mut chat = Chat::new(Box::new(usual_secret)).await;
    let start = chat.typed(UserId(1), SERVER, "!mm -n 12");
    chat.send(start).await;
    for (overtaker, expected) in
        [("!g 111111111111", "from before `1 1 1 1 1 1 1 1 1 1 1 1`"), ("!giveup", "That game is over")]
    {
        let [hint, overtaker] = ["!hint", overtaker].map(|text| chat.typed(UserId(1), SERVER, text));
        let (hint, _) = tokio::join!(biased; chat.send(hint), chat.send(overtaker));
        let shown = content(&hint.1[0]);
        assert!(shown.contains(expected) && !shown.contains("10 rounds left"), "{shown}");
    }
}

#[tokio::test]
async fn an_open_race_takes_25_and_its_screens_fit() {
    let mut chat = Chat::new(Box::new(usual_secret)).await;
    let racer = |number: u64| UserId(i64::MAX as u64 - number);
    let host = chat.typed(racer(0), GROUP, "/race -n 12 -r 100");
    let [join, end] = buttons_of(&chat.send(host).await.1[0])[..] else { panic!() };
    let mut shown = Vec::new();
    for number in 0..26 {
        let press = chat.pressed(racer(number), GROUP, join, "");
        let (reply, _) = chat.send(press).await;
        assert_eq!(matches!(reply, Reply::Refused(_)), number == 25);
        let Reply::Board { game: GameView { id: game, .. }, .. } = reply else { continue };
        let rules = Rules::new(12, 9, 100).unwrap();
        let wrong = rules.codes().take(if number == 24 { 99 } else { 0 }).map(|code| code.compact());
        for (turn, digits) in (0..).zip(wrong.chain(["122512251225".into()])) {
            let press = chat.pressed(
                racer(number),
                GROUP,
                (
                    Button::Enter {
                        form: Form::Guess(game, turn),
                        rules,
                        draft: Default::default(),
                        owner: None,
                    },
                    Audience::Sender,
                ),
                &digits,
            );
            shown.extend(chat.send(press).await.1);
        }
    }
    let press = chat.pressed(racer(0), GROUP, end, "");
    shown.extend(chat.send(press).await.1);
    assert_eq!(content(shown.last().unwrap()).matches("guess").count(), 25);
    assert!(shown.iter().all(|screen| Style::TEXT.fits(screen)));
}

#[tokio::test]
async fn a_move_in_a_daily_holds_up_nobody_in_its_channel() {
    let mut chat = Chat::new(Box::new(usual_secret)).await;
    let start = chat.typed(UserId(1), SERVER, "/daily");
    let enter = *buttons_of(&chat.send(start).await.1[0])
        .iter()
        .find(|it| matches!(it.0, Button::Enter { .. }))
        .unwrap();
    let slow = [chat.pressed(UserId(1), SERVER, enter, "1225"), chat.typed(UserId(2), SERVER, "/daily")];
    // In a DM the order is kept.
    let in_a_dm = chat.typed(UserId(3), dm(UserId(3)), "daily");
    for (request, is_overtaken) in slow.into_iter().map(|it| (it, true)).chain([(in_a_dm, false)]) {
        let bystander = chat.request(UserId(4), request.place, Via::Text, Err(Mistake::BadScore), None);
        // Without a server, the bystander's request reads nothing from the database.
        let bystander = Request { place: Place::new(request.place.channel, Venue::Direct), ..bystander };
        let (answers, mut answered) = tokio::sync::mpsc::unbounded_channel();
        for (request, is_bystander) in [(request, false), (bystander, true)] {
            let answers = answers.clone();
            chat.service.submit(request, move |_| answers.send(is_bystander).unwrap());
        }
        assert_eq!([answered.recv().await, answered.recv().await], [is_overtaken, !is_overtaken].map(Some));
    }
}
