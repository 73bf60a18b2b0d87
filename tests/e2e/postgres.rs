//! PostgreSQL, and two processes on it. `.ci/with-postgres cargo test -- --ignored` runs these.

use std::sync::atomic::Ordering;
use std::time::Instant;

use serde_json::json;

use crate::support::{
    BINARY, Discord, HTTP, Kind, Relay, Seat, TICKS, TIMEOUT, connect, execute, fresh_postgres, long_guess,
    numbers, until,
};

const WAITING_FOR_A_LOCK: &str =
    "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_player_who_reaches_two_processes_is_still_one_player() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    discord.world().guilds.push(3 << 22);
    let start =
        async |id| discord.start(&[("DATABASE_URL", &url), ("SHARD_COUNT", "2"), ("SHARD_IDS", id)]).await;
    let _bots = tokio::join!(start("0"), start("1-1"));
    let near = discord.channel();
    let far = discord.world().channel(Some(3 << 22), true);

    for name in ["ann", "ben", "cy", "dee"] {
        let here = discord.seat(name, near);
        let there = discord.seat(name, far);
        let boards = tokio::join!(here.slash("daily", json!({})), there.slash("daily", json!({})));
        let secret = numbers(&url, "SELECT CAST(secret AS BIGINT) FROM daily_codes").await[0].to_string();
        let (one, other) =
            tokio::join!(here.guess_by_form(&boards.0, &secret), there.guess_by_form(&boards.1, &secret));
        // The later of the two is deferred, so that its board can be brought up to date too.
        let (won, late) = if one.kind == Kind::Deferral { (other, &here) } else { (one, &there) };
        won.says("cracked it");
        late.next().await.refuses("daily is over");
        there.say("!stats").await.says("1 ranked game, 100% won");
    }

    // The far process has played these games, and must not bring the player back when they end.
    let here = discord.seat("ann", near);
    let there = discord.seat("ann", far);
    let ben = discord.seat("ben", far);
    ben.say("!mm -n 12").await;
    there.say(&format!("!g {}", long_guess(1))).await;
    there.say("!mm --solo").await;
    here.say("!forget confirm").await.says("deleted");
    ben.say("!giveup").await.says("someone");
    there.say("!giveup").await.refuses("no open game");
    there.slash("daily", json!({})).await.refuses("had your attempt");
    let traces = "SELECT owner AS who FROM games UNION SELECT player FROM moves UNION SELECT player FROM results \
                  UNION SELECT player FROM members";
    assert_eq!(
        numbers(&url, &format!("SELECT COUNT(*) FROM ({traces}) t WHERE who = {}", here.user)).await,
        [0]
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn play_resumes_by_itself_after_an_outage() {
    let discord = Discord::new().await;
    let relay = Relay::to(&fresh_postgres().await).await;
    let _bot = discord.start(&[("DATABASE_URL", &relay.url)]).await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm -n 12").await;
    relay.is_up.send_replace(false);
    ann.say(&format!("!g {}", long_guess(1))).await.refuses("did not count");
    relay.is_up.send_replace(true);
    ann.say(&format!("!g {}", long_guess(1))).await.says("9 rounds left");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_move_whose_commit_gets_no_answer_is_not_said_to_have_failed() {
    for (is_stored, rounds_left) in [(true, "9 rounds left"), (false, "10 rounds left")] {
        let discord = Discord::new().await;
        let url = fresh_postgres().await;
        let relay = Relay::to(&url).await;
        let _bot = discord.start(&[("DATABASE_URL", &relay.url)]).await;
        let ann = discord.seat("ann", discord.channel());
        ann.say("!mm -n 12").await;
        send_and_cut_the_commit(&ann, &format!("!g {}", long_guess(1)), "moves", is_stored, &url, &relay)
            .await;
        ann.say("!board").await.says(rounds_left);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_setting_whose_commit_gets_no_answer_applies_if_it_was_stored() {
    for (is_stored, prefix) in [(true, "?"), (false, "!")] {
        let discord = Discord::new().await;
        let url = fresh_postgres().await;
        let relay = Relay::to(&url).await;
        let bot = discord.start(&[("DATABASE_URL", &relay.url), TICKS]).await;
        let ada = discord.seat("ada", discord.channel()).manager();
        send_and_cut_the_commit(&ada, "!settings prefix ?", "settings", is_stored, &url, &relay).await;
        discord.tick(&bot).await;
        ada.say(&format!("{prefix}settings")).await.says(&format!("Prefix: {prefix}"));
    }
}

/// Sends a command that inserts into `table`, and cuts the bot off from the database while that commits. The
/// commit then succeeds or fails, as `is_stored` says.
async fn send_and_cut_the_commit(
    seat: &Seat,
    command: &str,
    table: &str,
    is_stored: bool,
    url: &str,
    relay: &Relay,
) {
    // A deferred trigger runs during the commit. It waits there for a lock that this test holds.
    let ending = if is_stored { "RETURN NULL" } else { "RAISE 'rolled back'" };
    let trigger = format!(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 \
         AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); {ending}; END $$; \
         CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON {table} INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stall()"
    );
    execute(url, &trigger).await;
    let mut blocker = connect(url).await;
    sqlx::raw_sql("BEGIN; SELECT COUNT(*) FROM pg_advisory_xact_lock(1)")
        .execute(&mut blocker)
        .await
        .unwrap();
    seat.send(command);
    while numbers(url, WAITING_FOR_A_LOCK).await == [0] {
        assert!(!seat.has_unread(), "the commit did not wait for the lock");
    }
    relay.is_cut_silently.store(true, Ordering::Relaxed);
    relay.is_up.send_replace(false);
    seat.next().await.refuses("cannot tell whether that counted");
    sqlx::raw_sql("ROLLBACK").execute(&mut blocker).await.unwrap();
    // This waits until the commit has ended.
    execute(url, &format!("DROP TRIGGER stall ON {table}")).await;
    relay.is_up.send_replace(true);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_providers_url_works_and_a_late_server_is_waited_for() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let relay = Relay::to(&url).await;
    relay.is_up.send_replace(false);
    let decorated = format!("{}?channel_binding=s3cret", relay.url);
    let bot = discord.spawn(&[BINARY], &[("DATABASE_URL", &decorated), HTTP]);
    bot.logs("Waiting up to").await;
    assert_eq!([bot.get("healthz").await.status(), bot.get("readyz").await.status()], [200, 503]);
    relay.is_up.send_replace(true);
    bot.logs("is connected").await;
    let ann = discord.seat("ann", discord.channel());
    ann.say("!mm").await;
    let log = bot.stop("TERM").await;
    assert!(log.matches("channel_binding").count() == 1 && !log.contains("s3cret"), "{log}");

    let folder: String =
        sqlx::query_scalar("SHOW unix_socket_directories").fetch_one(&mut connect(&url).await).await.unwrap();
    let socket = format!("{}?host={folder}", url.replace("127.0.0.1", ""));
    let _bot = discord.start(&[("DATABASE_URL", &socket)]).await;
    ann.say("!board").await.says("10 rounds left");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_doctor_passes_only_a_role_that_could_start_the_bot() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let role = url.rsplit('/').next().unwrap();
    execute(&url, &format!("CREATE ROLE {role} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")).await;
    let limited = url.replace("postgres@", &format!("{role}@"));
    let run = |task| discord.spawn(&[BINARY, task], &[("DATABASE_URL", &limited)]);
    for task in ["doctor", "serve"] {
        assert!(run(task).exits(1).await.contains("GRANT ALL ON SCHEMA"));
    }
    execute(&url, &format!("GRANT ALL ON SCHEMA public TO {role}")).await;
    run("doctor").exits(0).await;
    assert_eq!(numbers(&url, "SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'").await, [0]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_racers_guess_that_crosses_their_forget_gives_no_second_board() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let _bot = discord.start(&[("DATABASE_URL", &url)]).await;
    let ben = discord.seat("ben", discord.group_chat());
    let card = discord.seat("ann", ben.channel).slash("race", json!({})).await;
    ben.click(&card, "Play").await;

    // This connection stands for another process, which is in the middle of storing ben's guess.
    let mut other = connect(&url).await;
    let guess =
        "BEGIN; INSERT INTO moves SELECT id, 0, id + 1, owner, 'guess 1111' FROM games WHERE mode = 'racer'";
    sqlx::raw_sql(guess).execute(&mut other).await.unwrap();
    let dm = discord.seat("ben", discord.dm());
    dm.send("forget confirm");
    while numbers(&url, WAITING_FOR_A_LOCK).await == [0] {
        assert!(!dm.has_unread(), "the deletion did not wait for the guess");
    }
    sqlx::raw_sql("COMMIT").execute(&mut other).await.unwrap();
    dm.next().await.says("deleted");
    ben.click(&card, "Play").await.refuses("had your attempt");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_second_process_waits_for_its_shard_and_takes_over() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let database = ("DATABASE_URL", &*url);
    let ada = discord.seat("ada", discord.channel()).manager();
    let old = discord.start(&[database]).await;
    // One shard of two has some of the same servers as the only one.
    let part = discord.spawn(&[BINARY], &[database, ("SHARD_COUNT", "2"), ("SHARD_IDS", "1")]);
    let new = discord.spawn(&[BINARY], &[database, HTTP]);
    for waiting in [&part, &new] {
        waiting.logs("holds this one's shards").await;
    }
    part.stop("TERM").await;
    assert_eq!([new.get("healthz").await.status(), new.get("readyz").await.status()], [200, 503]);
    ada.say("!settings prefix ?").await;
    ada.say("?mm").await;
    assert_eq!(discord.world().identifies, 1);

    drop(old);
    new.logs("is connected").await;
    ada.say("?board").await.says("10 rounds left");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_process_that_was_cut_off_gives_way_and_comes_back_later() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let relay = Relay::to(&url).await;
    let ann = discord.seat("ann", discord.channel());
    let first = discord.start(&[("DATABASE_URL", &relay.url)]).await;
    ann.say("!mm -n 12").await;
    relay.is_up.send_replace(false);
    let second = discord.start(&[("DATABASE_URL", &url)]).await;
    relay.is_up.send_replace(true);
    first.logs("holds this one's shards").await;
    ann.say(&format!("!g {}", long_guess(1))).await.says("9 rounds left");

    second.stop("TERM").await;
    until("a second login", || first.log().matches("is connected").count() == 2).await;
    ann.say("!board").await.says("9 rounds left");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn bots_in_two_schemas_do_not_wait_for_each_other() {
    let url = fresh_postgres().await;
    execute(&url, "CREATE SCHEMA other").await;
    let mut running = Vec::new();
    for url in [url.clone(), format!("{url}?options[search_path]=other")] {
        let discord = Discord::new().await;
        let bot = discord.start(&[("DATABASE_URL", &url)]).await;
        discord.seat("ann", discord.channel()).say("!mm").await.says("10 rounds left");
        running.push((bot, discord));
    }
}

/// The test server has a self-signed certificate for `localhost`.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn root_certificates_are_verified_as_libpq_does() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let roots: String =
        sqlx::query_scalar("SHOW ssl_cert_file").fetch_one(&mut connect(&url).await).await.unwrap();
    for (host, query, status) in [
        ("127.0.0.1", "sslmode=require".into(), 0),
        ("127.0.0.1", "sslmode=require&sslrootcert=".into(), 0),
        ("localhost", "sslmode=require&sslrootcert=missing.pem".into(), 1),
        ("localhost", "sslrootcert=system".into(), 1),
        ("localhost", "sslrootcert=ca.pem".into(), 1),
        ("localhost", format!("sslrootcert={roots}"), 0),
        ("localhost", "sslmode=require&sslrootcert=system".into(), 1),
        ("localhost", "sslmode=require&sslrootcert=ca.pem".into(), 1),
        ("127.0.0.1", format!("sslmode=require&sslrootcert={roots}"), 0),
        ("127.0.0.1", format!("sslmode=verify-full&sslrootcert={roots}"), 1),
        ("localhost", format!("sslmode=verify-full&sslrootcert={roots}"), 0),
    ] {
        let url = format!("{}?{query}", url.replace("127.0.0.1", host));
        let report = discord.spawn(&[BINARY, "doctor"], &[("DATABASE_URL", &url)]).exits(status).await;
        assert_eq!(report.contains("Check sslmode and sslrootcert"), status == 1, "{report}");
    }
    let variables = [("DATABASE_URL", &*url), ("PGSSLMODE", "require"), ("PGSSLROOTCERT", "ca.pem")];
    assert!(discord.spawn(&[BINARY, "doctor"], &variables).exits(1).await.contains("verified TLS"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_lone_bot_does_not_take_its_own_lost_connection_for_another_process() {
    let discord = Discord::new().await;
    let url = fresh_postgres().await;
    let relay = Relay::to(&url).await;
    let bot = discord.start(&[("DATABASE_URL", &relay.url)]).await;
    let holders = "SELECT CAST(pid AS BIGINT) FROM pg_locks JOIN pg_database d ON d.oid = database \
                   WHERE locktype = 'advisory' AND objid <> 0 AND datname = current_database()";
    let before = numbers(&url, holders).await;
    relay.is_cut_silently.store(true, Ordering::Relaxed);
    relay.is_up.send_replace(false);
    discord.seat("ann", discord.channel()).say("!mm").await.refuses("did not count");
    relay.is_up.send_replace(true);

    let began = Instant::now();
    while numbers(&url, holders).await.iter().all(|holder| before.contains(holder)) {
        assert!(began.elapsed() < TIMEOUT && !bot.log().contains("lost its shards"), "{}", bot.log());
    }
    assert_eq!(discord.world().identifies, 1);
}

/// PgBouncer 1.24 and later raise no error in transaction mode. A function that hides PostgreSQL's own stands
/// in for such a pooler here, which either gives two clients one session, or gives one client a new session
/// for each query.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_pooler_in_transaction_mode_is_refused() {
    let discord = Discord::new().await;
    for session in ["1", "CAST(EXTRACT(MICROSECONDS FROM clock_timestamp()) AS INTEGER)"] {
        let url = fresh_postgres().await;
        execute(
            &url,
            &format!("CREATE FUNCTION pg_backend_pid() RETURNS INTEGER LANGUAGE sql AS 'SELECT {session}'"),
        )
        .await;
        let pooled = format!("{url}?options[search_path]=public,pg_catalog");
        for task in ["serve", "doctor"] {
            let said = discord.spawn(&[BINARY, task], &[("DATABASE_URL", &pooled)]).exits(1).await;
            assert!(
                said.contains("pooler in transaction mode") && said.contains("pool_mode = session"),
                "{said}"
            );
        }
    }
    assert_eq!(discord.world().identifies, 0);
}
