use super::*;

#[test]
fn what_is_plainly_no_path_is_refused_with_the_form_to_write() {
    for text in [
        "jdbc:postgresql://host/games?user=bot&password=s3cret",
        "jdbc:sqlite:games.db",
        "mysql://bot:s3cret@host/games",
        "postgresql+psycopg2://bot:s3cret@host/games",
        "psql 'postgres://bot:s3cret@host/games'",
        "DATABASE_URL=games.db",
        "host=db password=s3cret",
        "host = db dbname = games",
        "Server=db;Database=games;Pwd=s3cret",
        "Data Source=games.db",
        "bot:s3cret@host/games",
        "bot:s3/cret@host",
        "bot@host/games",
        "db.example.com:5432/games",
        "postgres//bot:s3cret@host/games",
        "postgres:bot:s3cret@host/games",
        "postgres://bot:1/s3cret@host/games",
        "postgres://bot:1?s3cret@host/games",
        "${{Postgres.DATABASE_URL}}",
        "sqlite:${DATA}/games.db",
        "$DATABASE_URL",
        r"%APPDATA%\games.db",
        "<your database>",
        "127.0.0.1:5432",
        "games.db # mine",
    ] {
        let why = text.parse::<Location>().err().expect(text);
        assert!(why.contains("postgres://user:password@host/database"), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_path_means_what_its_writer_meant() {
    let at_home = std::env::home_dir().unwrap().join("games.db");
    for (text, meant) in [
        ("my data/Jürgen's (1).db", "my data/Jürgen's (1).db"),
        ("backup-2026-12-25T10:00:00.db", "backup-2026-12-25T10:00:00.db"),
        ("sqlite://data/a%20b.db?mode=rwc", "data/a b.db"),
        ("sqlite:////var/a.db", "//var/a.db"),
        ("sqlite3:a.db", "a.db"),
        ("sqlite3:///var/a.db", "/var/a.db"),
        ("file:./a.db?cache=shared", "./a.db"),
        ("FILE:///var/a.db", "/var/a.db"),
        ("file://localhost/var/a.db", "/var/a.db"),
        (r".\data\new.db", "./data/new.db"),
        ("~/games.db", at_home.to_str().unwrap()),
        ("sqlite:~/games.db", at_home.to_str().unwrap()),
    ] {
        assert_eq!(text.parse::<Location>().expect(text).file(), Some(Path::new(meant)));
    }
    for text in [r"C:\data\games.db", "file:///C:/games.db", r"\\nas\games.db"] {
        assert!(text.parse::<Location>().err().expect(text).contains("not Windows"));
    }
    assert!("file::memory:".parse::<Location>().err().unwrap().contains("lost on restart"));
}

#[test]
fn what_exists_may_have_any_name_that_is_no_password() {
    let root = tempfile::tempdir().unwrap();
    let is_accepted = |name| root.path().join(name).to_str().unwrap().parse::<Location>().is_ok();
    let names = ["bot@home/games.db", "100%.db", "password=s3cret"];
    assert_eq!(names.map(is_accepted), [false, false, false]);
    std::fs::create_dir(root.path().join("bot@home")).unwrap();
    names[1..].iter().for_each(|name| std::fs::write(root.path().join(name), "").unwrap());
    assert_eq!(names.map(is_accepted), [true, true, false]);
}

#[test]
fn a_providers_url_is_made_fit_for_sqlx_and_shows_no_password() {
    let socket = postgres::parse("postgresql://bot:s3%2Fcret@:5433/games?host=/run/db").unwrap();
    assert_eq!(
        socket.url.as_str(),
        "postgresql:///games?host=%2Frun%2Fdb&user=bot&password=s3%2Fcret&port=5433"
    );

    let text = "postgres://bot:s3cret@host/games?sslmode=verify-full&sslrootcert=system&pgbouncer=true&password=s3cret";
    let query = postgres::parse(text).unwrap().url.query().unwrap().to_owned();
    assert!(
        query.contains("verify-full") && !query.contains("=system") && !query.contains("pgbouncer"),
        "{query}"
    );
    let location: Location = text.parse().unwrap();
    assert_eq!(location.to_string(), "postgres://host/games");
    assert!(location.warning().unwrap().ends_with("no effect: pgbouncer"));
}

#[test]
fn a_password_that_needs_percent_encoding_is_refused_or_stays_hidden() {
    let symbols = ["", "@", "/", "#", "?", ":", "=", "&"];
    for [a, b, c] in symbols.iter().flat_map(|a| symbols.iter().flat_map(move |b| symbols.map(|c| [a, b, c])))
    {
        let text = format!("postgres://bot:77{a}88{b}s3{c}cret@host/games");
        match text.parse::<Location>() {
            Ok(location) => {
                assert_eq!((&*location.to_string(), location.warning()), ("postgres://host/games", None))
            }
            Err(why) => assert!(why.contains("needs percent-encoding"), "{text}"),
        }
    }
    for text in ["postgres://bot:p@ss@host/games", "postgres://host/games?user=a@b&password=p@ss"] {
        assert!(text.parse::<Location>().is_ok(), "{text}");
    }
}

#[test]
fn root_certificates_make_the_server_prove_itself() {
    let mode = |query: &str| {
        let url = postgres::parse(&format!("postgres://host/games?{query}"))?.url;
        let modes = url.query_pairs().filter(|(name, _)| name.ends_with("mode"));
        Ok::<_, &str>(modes.map(|(_, mode)| mode).collect::<String>())
    };
    for (query, meant) in [
        ("", ""),
        ("sslmode=require", "require"),
        ("sslrootcert=system", "verify-full"),
        ("sslrootcert=system&sslmode=prefer", "verify-full"),
        ("ssl-mode=verify-ca&sslrootcert=system", "verify-full"),
        ("sslrootcert=ca.pem", "verify-full"),
        ("sslrootcert=ca.pem&sslmode=require", "verify-ca"),
        ("sslrootcert=ca.pem&sslmode=verify-full", "verify-full"),
        ("sslrootcert=ca.pem&sslmode=disable", "disable"),
        ("sslrootcert=system&host=/run/db", ""),
    ] {
        assert_eq!(mode(query).unwrap(), meant, "{query}");
    }
    assert!(mode("sslrootcert=system&sslmode=disable").unwrap_err().contains("Remove one"));
}

#[test]
fn a_host_that_may_be_public_must_prove_itself_unless_the_url_says_otherwise() {
    let is_verified = |rest| {
        postgres::parse(&format!("postgres://bot@{rest}")).unwrap().url.as_str().contains("verify-full")
    };
    let private = "db localhost 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.9 100.64.0.1 [::1] [fd00::1] PG.Internal \
                   nas.local. db.home.arpa db.localhost /games %2Frun%2Fdb example.com?host=/run/db \
                   db?host=::1 example.com?sslmode=require";
    let public = "example.com 8.8.8.8 134744072 172.32.0.1 100.128.0.1 [2001:db8::1] [::ffff:8.8.8.8] \
                  db.internal.example.com db?host=example.com db?hostaddr=8.8.8.8 example.com?sslmode=";
    assert_eq!(private.split(' ').find(|host| is_verified(*host)), None);
    assert_eq!(public.split(' ').find(|host| !is_verified(*host)), None);
}
