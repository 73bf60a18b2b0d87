//! A model test: during weeks of random play, every leaderboard and streak is compared with a simple model of
//! the rules in the manual.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::time::Duration;

use proptest::prelude::*;

use super::{Chat, MANAGER, dm, usual_secret};
use crate::game::testing::seeded;
use crate::game::{Calendar, ChannelId, Day, GuildId, Period, UserId};
use crate::service::Service;
use crate::service::reply::Reply;
use crate::service::request::{Place, Venue};
use crate::store::{Location, Store, Write};

const SERVERS: [GuildId; 2] = [GuildId(1), GuildId(2)];

#[derive(Clone, Copy, Debug)]
enum Activity {
    /// Plays the daily in a server, or else in a DM.
    Daily {
        is_in_a_dm: bool,
        wrong_guesses: u64,
        ending: Ending,
    },
    StartAGame,
    AskForHelp,
    GetRemoved,
    GetRestored,
    Forget,
    Restart,
    Wait {
        days: u32,
        /// Whether the bot runs on the days in between.
        is_up: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Crack,
    GiveUp,
    WalkAway,
}

fn activities() -> impl Strategy<Value = Activity> {
    let endings =
        prop_oneof![4 => Just(Ending::Crack), 1 => Just(Ending::GiveUp), 1 => Just(Ending::WalkAway)];
    let daily = |(is_in_a_dm, wrong_guesses, ending)| Activity::Daily { is_in_a_dm, wrong_guesses, ending };
    prop_oneof![
        60 => (any::<bool>(), 0..3u64, endings).prop_map(daily),
        5 => Just(Activity::StartAGame),
        5 => Just(Activity::AskForHelp),
        6 => Just(Activity::GetRemoved),
        10 => Just(Activity::GetRestored),
        3 => Just(Activity::Forget),
        2 => Just(Activity::Restart),
        25 => Just(Activity::Wait { days: 1, is_up: true }),
        4 => Just(Activity::Wait { days: 3, is_up: false }),
        1 => Just(Activity::Wait { days: 29, is_up: true }),
    ]
}

/// One player's daily.
#[derive(Clone, Copy, Default)]
struct Attempt {
    points: u64,
    skill: u64,
    is_open: bool,
    has_guesses: bool,
}

/// A rank, a player, their points and their skill.
type Row = (usize, UserId, u64, Option<u64>);

#[derive(Default)]
struct Model {
    attempts: BTreeMap<(UserId, Day), Attempt>,
    /// The days on which each player started the daily. Unlike `attempts`, this is kept after `forget`.
    attempted: BTreeSet<(UserId, Day)>,
    last_used: BTreeMap<(GuildId, UserId), Day>,
    first_played: BTreeMap<(GuildId, UserId), Day>,
    removed: BTreeSet<(GuildId, UserId)>,
    won_days: BTreeSet<(GuildId, Day)>,
    days_down: BTreeSet<Day>,
}

impl Model {
    fn listed(&self, server: GuildId, today: Day) -> impl Iterator<Item = UserId> {
        (1..=4).map(UserId).filter(move |&player| {
            let is_active = self.last_used.get(&(server, player)).is_some_and(|&day| today <= day.plus(30));
            is_active && !self.removed.contains(&(server, player))
        })
    }

    fn join(&mut self, server: GuildId, player: UserId, today: Day) {
        self.last_used.insert((server, player), today);
        self.first_played.entry((server, player)).or_insert(today);
    }

    fn has_won(&self, player: UserId, day: Day) -> bool {
        self.attempts.get(&(player, day)).is_some_and(|attempt| attempt.points > 0)
    }

    /// How many days in a row before `day` were won, not counting those on which the bot was down.
    fn streak(&self, day: Day, is_won: impl Fn(Day) -> bool) -> u64 {
        let days_up = (1..).map(|days| day.minus(days)).filter(|day| !self.days_down.contains(day));
        days_up.take_while(|&day| is_won(day)).count() as u64
    }

    /// The leaderboard, and its sharpest player.
    fn leaderboard(
        &self,
        server: GuildId,
        days: RangeInclusive<Day>,
        today: Day,
        has_skills: bool,
    ) -> (Vec<Row>, Option<UserId>) {
        let mut tallies = Vec::new();
        for player in self.listed(server, today) {
            let played = self.attempts.range((player, *days.start())..=(player, *days.end()));
            let played = played.filter(|&(&(_, day), _)| day >= self.first_played[&(server, player)]);
            let over = Vec::from_iter(
                played
                    .filter(|&(&(_, day), it)| !it.is_open || day < today && it.has_guesses)
                    .map(|(_, it)| it),
            );
            let points: u64 = over.iter().map(|it| it.points).sum();
            let skills: u64 = over.iter().map(|it| it.skill).filter(|_| has_skills).sum();
            if !over.is_empty() {
                tallies.push((player, points, skills * 1_000_000 / over.len() as u64, over.len()));
            }
        }
        tallies.sort_by_key(|&(player, points, skill, _)| (Reverse((points, skill)), player));
        let rows = tallies.iter().map(|&(player, points, skill, _)| {
            let rank = 1 + tallies.iter().filter(|other| other.1 > points).count();
            (rank, player, points, (has_skills && points > 0).then_some((skill + 500_000) / 1_000_000))
        });
        let sharpest = tallies.iter().filter(|it| it.3 >= 3).min_by_key(|it| Reverse(it.2));
        (rows.collect(), sharpest.map(|it| it.0))
    }
}

/// The service and the model, side by side.
struct Trial {
    chat: Chat,
    model: Model,
}

async fn open(database: &Location) -> std::sync::Arc<Service> {
    let store = Store::open(database).await.unwrap();
    store.commit(SERVERS.map(|server| Write::Server(server, None))).await.unwrap();
    Service::start(store, Box::new(usual_secret), false).await.unwrap()
}

fn channel_of(server: GuildId) -> Place {
    Place::new(ChannelId(server.0), Venue::Server(server))
}

impl Trial {
    fn today(&self) -> Day {
        Calendar::UTC.day(self.chat.now)
    }

    /// Sends a typed command and returns its reply. In the model, this renews the sender's membership.
    async fn say(&mut self, who: UserId, place: Place, text: &str) -> Reply {
        let today = self.today();
        if let Some(day) = place.guild().and_then(|server| self.model.last_used.get_mut(&(server, who))) {
            *day = today;
        }
        let request = self.chat.typed(who, place, text);
        self.chat.service.ask(request).await.unwrap()
    }

    async fn play_the_daily(&mut self, who: UserId, place: Place, wrong_guesses: u64, ending: Ending) {
        let today = self.today();
        let opened = self.say(who, place, "/daily").await;
        let is_first = self.model.attempted.insert((who, today));
        let has_a_board = is_first || self.model.attempts.contains_key(&(who, today));
        assert_eq!(matches!(opened, Reply::Board { .. }), has_a_board);
        if let Some(server) = place.guild().filter(|_| has_a_board) {
            self.model.join(server, who, today);
        }
        if !is_first {
            return;
        }
        for digit in 1..=wrong_guesses {
            self.say(who, place, &format!("/guess {digit}{}78", who.0)).await;
        }
        let mut attempt = Attempt {
            is_open: ending == Ending::WalkAway,
            has_guesses: wrong_guesses > 0,
            ..Attempt::default()
        };
        if ending == Ending::GiveUp {
            self.say(who, dm(who), "/giveup").await;
        } else if ending == Ending::Crack {
            let Reply::Board { game, .. } = self.say(who, place, "/guess 1225").await else { panic!() };
            attempt.points = 10 - wrong_guesses;
            attempt.skill = game.earned.unwrap().skill.unwrap();
        }
        self.model.attempts.insert((who, today), attempt);
    }

    async fn act(&mut self, who: UserId, server: GuildId, activity: Activity) {
        let today = self.today();
        let channel = channel_of(server);
        match activity {
            Activity::Daily { is_in_a_dm, wrong_guesses, ending } => {
                self.play_the_daily(who, if is_in_a_dm { dm(who) } else { channel }, wrong_guesses, ending)
                    .await
            }
            Activity::StartAGame => {
                self.say(who, channel, "!mm --solo").await;
                self.say(who, channel, "!giveup").await;
                self.model.join(server, who, today);
            }
            Activity::AskForHelp => drop(self.say(who, channel, "!help").await),
            Activity::GetRemoved => {
                self.say(MANAGER, channel, &format!("!top remove <@{who}>")).await;
                if self.model.last_used.contains_key(&(server, who)) {
                    self.model.removed.insert((server, who));
                    if self.model.has_won(who, today) {
                        self.model.won_days.remove(&(server, today));
                    }
                }
            }
            Activity::GetRestored => {
                self.say(MANAGER, channel, &format!("!top restore <@{who}>")).await;
                self.model.removed.remove(&(server, who));
            }
            Activity::Forget => {
                self.say(who, dm(who), "!forget confirm").await;
                self.model.attempts.retain(|&(player, _), _| player != who);
                self.model.last_used.retain(|&(_, player), _| player != who);
                self.model.first_played.retain(|&(_, player), _| player != who);
            }
            Activity::Wait { days, is_up } => {
                self.chat.now = self.chat.now.plus(days * Duration::from_secs(86_400));
                let between = (1..days).map(|days| today.plus(days.into()));
                let (up, down): (Vec<_>, Vec<_>) = between.partition(|_| is_up);
                self.model.days_down.extend(down);
                let days_up = [today].into_iter().chain(up).chain([self.today()]);
                self.chat.service.state.commit(&Vec::from_iter(days_up.map(Write::Uptime))).await.unwrap();
            }
            Activity::Restart => {}
        }
        for server in SERVERS {
            if self.model.listed(server, today).any(|player| self.model.has_won(player, today)) {
                self.model.won_days.insert((server, today));
            }
        }
    }

    async fn restart(self, database: &Location) -> Self {
        let Self { chat: Chat { service, now }, model } = self;
        service.finish().await;
        service.state.store.close().await;
        drop(service);
        Self { chat: Chat { service: open(database).await, now }, model }
    }

    /// Asserts that the server's leaderboards and streak, and every player's streak, match the model.
    async fn check(&mut self, server: GuildId) {
        let today = self.today();
        for period in [Period::Today, Period::Yesterday, Period::Week, Period::Month, Period::All] {
            let Reply::Top(leaderboards) =
                self.say(MANAGER, channel_of(server), &format!("!top {period}")).await
            else {
                panic!()
            };
            let shown = Vec::from_iter(
                leaderboards[0].points.iter().map(|row| (row.rank, row.player.id, row.total, row.skill)),
            );
            let (rows, sharpest) =
                self.model.leaderboard(server, period.days(today), today, period != Period::All);
            assert_eq!(shown, rows, "{period}");
            assert_eq!(
                leaderboards[0].sharpest.as_ref().map(|it| it.player.id),
                sharpest.filter(|_| period == Period::Week)
            );
        }
        for day in [today.minus(3), today, today.next()] {
            let streak = self.chat.service.state.store.server_streak(server, day, &Calendar::UTC).await;
            assert_eq!(
                streak.unwrap(),
                self.model.streak(day, |day| self.model.won_days.contains(&(server, day)))
            );
        }
        for player in (1..=4).map(UserId) {
            let streak = self.chat.service.state.store.player_streak(player, today, &Calendar::UTC).await;
            let has_finished = self.model.attempts.get(&(player, today)).is_some_and(|it| !it.is_open);
            let expected =
                self.model.streak(today.plus(has_finished.into()), |day| self.model.has_won(player, day));
            assert_eq!(streak.unwrap().current, expected);
        }
    }
}

async fn play(steps: Vec<(u64, usize, Activity)>) {
    let folder = tempfile::tempdir().unwrap();
    let database = Location::File(folder.path().join("a.db"));
    let chat = Chat { service: open(&database).await, now: Calendar::UTC.at(Day(20_000), 12 * 60) };
    let mut trial = Trial { chat, model: Model::default() };
    for (who, server, activity) in steps {
        if matches!(activity, Activity::Restart) {
            trial = trial.restart(&database).await;
        }
        trial.act(UserId(who), SERVERS[server], activity).await;
        trial.check(SERVERS[server]).await;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 100, ..seeded(3) })]

    #[test]
    fn every_leaderboard_and_streak_follows_the_manual(steps in prop::collection::vec((1..=4u64, 0..2usize, activities()), 150)) {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(play(steps));
    }
}
