//! The edits that keep a daily post up to date.

use std::time::Duration;

use serde_json::json;

use crate::support::{Discord, Failure, HOME, Post, Process, Seat, TICKS, execute, fresh_postgres};

/// A server whose daily post has just come.
struct PostedServer {
    discord: Discord,
    ada: Seat,
    post: Post,
}

impl PostedServer {
    async fn new(env: &[(&str, &str)]) -> (Self, Process) {
        let discord = Discord::new().await;
        let bot = discord.start(&[env, &[TICKS]].concat()).await;
        let ada = discord.seat("ada", discord.channel()).manager();
        ada.say("!settings daily 9am").await;
        discord.world().skip_to(9 * 60);
        discord.tell_the_time();
        let post = ada.next().await.says("The daily");
        discord.tick(&bot).await;
        (Self { discord, ada, post }, bot)
    }

    fn player(&self, name: &'static str) -> Seat {
        let mut seat = self.discord.seat(name, self.ada.channel);
        seat.nick = Some(name);
        seat
    }

    /// The post's edits in the next so many seconds.
    async fn edits_within(&self, bot: &Process, seconds: u64) -> Vec<Post> {
        for _ in 0..seconds / 10 {
            self.discord.tick(bot).await;
        }
        self.discord.world().post_edits.remove(&self.post.id).unwrap_or_default()
    }

    /// The one edit that the next minute brings.
    async fn next_edit(&self, bot: &Process) -> Post {
        let mut edits = self.edits_within(bot, 60).await;
        assert_eq!(edits.len(), 1);
        edits.remove(0)
    }
}

#[tokio::test]
async fn it_shows_who_has_finished_and_how_many_are_playing() {
    let (server, bot) = PostedServer::new(&[]).await;
    let database = server.discord.sqlite_url();
    let [ann, ben] = ["ann", "ben"].map(|name| server.player(name));
    assert!(server.edits_within(&bot, 40).await.is_empty());

    ben.click(&server.post, "Play").await;
    let begun = server.next_edit(&bot).await.says("Today\n⏳ 1 still playing");
    assert_eq!(begun.buttons().count(), 1);
    ann.say("!mm --solo").await;
    assert!(server.edits_within(&bot, 40).await.is_empty(), "the text is the same");

    // She plays in a DM, and the bot is killed before it can show that.
    server.discord.seat("ann", server.discord.dm()).crack_the_daily(&database, 1).await;
    drop(bot);
    let bot = server.discord.start(&[TICKS]).await;
    server.next_edit(&bot).await.says("1 finished\n👑 ann · 1/10 · ").says("%\n⏳ 1 still playing");

    server.ada.say(&format!("!top remove {}", ann.mention())).await;
    assert!(!server.next_edit(&bot).await.text().contains("ann"));
    server.ada.say(&format!("!top restore {}", ann.mention())).await;
    server.next_edit(&bot).await.says("ann");
    ann.say("!forget confirm").await;
    assert!(!server.next_edit(&bot).await.text().contains("ann"));

    server.discord.world().skip_to(60);
    let closed = server.next_edit(&bot).await;
    assert!(!closed.text().contains("playing") && !closed.text().contains("ben"));
}

#[tokio::test]
async fn its_edits_are_30_seconds_apart_even_across_a_restart() {
    let (server, bot) = PostedServer::new(&[]).await;
    server.player("ann").slash("daily", json!({})).await;
    assert_eq!(server.edits_within(&bot, 10).await.len(), 1);
    for name in ["ben", "cy"] {
        server.player(name).slash("daily", json!({})).await;
    }
    drop(bot);
    let bot = server.discord.start(&[TICKS]).await;
    assert!(server.edits_within(&bot, 10).await.is_empty());
    server.next_edit(&bot).await.says("3 still playing");
}

#[tokio::test]
async fn a_failed_or_refused_edit_is_made_later_unless_the_post_is_gone() {
    let refusals = [(404, 10_008), (404, 10_003), (403, 50_001), (400, 50_083), (429, 30_046)];
    for (status, code) in refusals {
        let (server, bot) = PostedServer::new(&[]).await;
        let fail = |failure| server.discord.world().post_edit_failures.push_back(failure);
        fail(Failure::Refuse(502, 0));
        server.player("ann").slash("daily", json!({})).await;
        server.next_edit(&bot).await.says("1 still playing");

        fail(Failure::Refuse(status, code));
        for name in ["ben", "cy"] {
            server.player(name).slash("daily", json!({})).await;
            assert!(server.edits_within(&bot, 60).await.is_empty());
        }
        server.discord.world().skipped += Duration::from_secs(5 * 60);
        if status == 404 {
            assert!(server.edits_within(&bot, 60).await.is_empty());
        } else {
            server.next_edit(&bot).await.says("3 still playing");
        }
    }
}

#[tokio::test]
async fn a_refused_edit_still_takes_a_forgotten_name_out_after_the_next_post() {
    let (server, bot) = PostedServer::new(&[]).await;
    let ann = server.player("ann");
    ann.crack_the_daily(&server.discord.sqlite_url(), 1).await;
    server.edits_within(&bot, 60).await.pop().unwrap().says("ann");
    server.discord.world().post_edit_failures.extend([Failure::Refuse(400, 50_083); 9]);
    ann.say("!forget confirm").await;
    assert!(server.edits_within(&bot, 60).await.is_empty());
    server.discord.world().skip_to(9 * 60);
    server.discord.tell_the_time();
    ann.next().await.says("The daily");
    server.discord.tick(&bot).await;

    server.discord.world().post_edit_failures.clear();
    server.discord.world().skipped += Duration::from_secs(5 * 60);
    assert!(!server.next_edit(&bot).await.text().contains("ann"));
}

#[tokio::test]
async fn an_edit_that_was_cut_off_is_undone_for_a_player_who_is_then_forgotten() {
    let (server, bot) = PostedServer::new(&[]).await;
    let ann = server.player("ann");
    server.discord.world().post_edit_failures.push_back(Failure::Hang);
    ann.slash("daily", json!({})).await;
    server.discord.world().skipped += Duration::from_secs(10);
    server.discord.tell_the_time();
    server.discord.until("the edit", |world| world.post_edits.remove(&server.post.id).is_some()).await;
    drop(bot);
    let bot = server.discord.start(&[TICKS]).await;
    ann.say("!forget confirm").await;
    assert_eq!(server.next_edit(&bot).await.text(), server.post.text());
}

#[tokio::test]
async fn a_removed_players_wins_keep_the_streak_so_far_and_do_not_mend_it_later() {
    let (server, bot) = PostedServer::new(&[]).await;
    let PostedServer { discord, ada, .. } = &server;
    let [ann, alone] = [ada.channel, discord.dm()].map(|channel| discord.seat("ann", channel));
    let next_post = async || {
        discord.tick(&bot).await;
        discord.world().skip_to(9 * 60);
        discord.tell_the_time();
        ada.next().await
    };
    ann.crack_the_daily(&discord.sqlite_url(), 1).await;
    next_post().await.says("1 day streak");
    ada.say(&format!("!top remove {}", ann.mention())).await;
    alone.crack_the_daily(&discord.sqlite_url(), 1).await;
    assert!(!next_post().await.text().contains("streak"));
    ada.say(&format!("!top restore {}", ann.mention())).await;
    ann.crack_the_daily(&discord.sqlite_url(), 1).await;
    next_post().await.says("1 day streak");
}

#[tokio::test]
async fn it_fits_a_phone_with_thousands_of_players() {
    let (server, bot) = PostedServer::new(&[]).await;
    let database = server.discord.sqlite_url();
    let today = server.discord.world().today();
    let fill = format!(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 8999) \
         INSERT INTO results SELECT i, 1 + i % 3000, 'daily', {today} - i / 3000, 1, 4, 100, 7 FROM n; \
         INSERT INTO members (community, player, name, listed_until) SELECT DISTINCT {HOME}, player, 'player ' || player, {today} FROM results"
    );
    execute(&database, &fill).await;
    server.ada.say("!top").await.says("3,000 players");
    server.player("ann").crack_the_daily(&database, 1).await.says("#1 of 3,001");
    server.player("ben").slash("daily", json!({})).await;
    server.discord.world().skipped += Duration::from_secs(60);
    let text = server
        .edits_within(&bot, 60)
        .await
        .pop()
        .unwrap()
        .says("3,001 finished\n👑 ann")
        .says("1 still")
        .text();
    assert!(text.lines().count() <= 22 && text.lines().all(|line| line.chars().count() <= 40), "{text}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn it_shows_a_daily_that_was_played_through_another_process() {
    const AWAY: u64 = 3 << 22;
    let url = fresh_postgres().await;
    let shard = |id| [("DATABASE_URL", url.as_str()), ("SHARD_COUNT", "2"), ("SHARD_IDS", id)];
    let (server, bot) = PostedServer::new(&shard("0")).await;
    server.discord.world().guilds.push(AWAY);
    let _other = server.discord.start(&shard("1")).await;
    server.player("ann").say("!mm --solo").await;
    let elsewhere = server.discord.world().channel(Some(AWAY), true);
    server.discord.seat("ann", elsewhere).crack_the_daily(&url, 1).await;
    server.edits_within(&bot, 60).await.pop().unwrap().says("👑 ann · 1/10");
}
