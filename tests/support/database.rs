//! Helpers that query the bot's database, and a PostgreSQL proxy whose connections can be cut.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

pub async fn execute(url: &str, statements: &str) {
    let mut connection = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// Runs a query, and returns the first column of each row.
pub async fn numbers(url: &str, sql: &str) -> Vec<i64> {
    let mut connection = connect(url).await;
    let numbers = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    numbers
}

/// The URL of a new, empty database on the throw-away server that `TEST_POSTGRES_URL` names.
pub async fn fresh_postgres() -> String {
    let server =
        std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL: run this through .ci/with-postgres");
    let name = format!("test_{}", rand::random::<u64>());
    numbers(&server, &format!("CREATE DATABASE {name}")).await;
    format!("{}/{name}", server.rsplit_once('/').unwrap().0)
}

/// A TCP proxy between the bot and PostgreSQL, to simulate outages.
pub struct Relay {
    /// The database's URL through the proxy.
    pub url: String,
    /// While this is false, every connection is closed.
    pub is_up: watch::Sender<bool>,
    /// Whether PostgreSQL is left unaware of a cut, and keeps its end of each connection.
    pub is_cut_silently: Arc<AtomicBool>,
}

impl Relay {
    pub async fn to(url: &str) -> Self {
        let mut url = url.parse::<AnyConnectOptions>().unwrap().database_url;
        let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let (is_up, monitored) = watch::channel(true);
        let is_cut_silently = Arc::<AtomicBool>::default();
        let is_silent = is_cut_silently.clone();
        tokio::spawn(async move {
            while let Ok((mut client, _)) = listener.accept().await {
                let mut server = TcpStream::connect(&server).await.unwrap();
                let mut is_up = monitored.clone();
                let is_silent = is_silent.clone();
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = is_up.wait_for(|is_up| !is_up) => {}
                        _ = tokio::io::copy_bidirectional(&mut client, &mut server) => return,
                    }
                    drop(client);
                    if is_silent.load(Ordering::Relaxed) {
                        let _ = tokio::io::copy(&mut server, &mut tokio::io::sink()).await;
                    }
                });
            }
        });
        Self { url: url.into(), is_up, is_cut_silently }
    }
}
