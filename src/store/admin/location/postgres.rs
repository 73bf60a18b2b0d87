//! Turns a PostgreSQL URL, as hosting providers write it, into one that sqlx accepts.

use std::env;
use std::net::IpAddr;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;
use url::{Host, Url};

const INVALID: &str = "is not a valid PostgreSQL URL. Write postgres://user:password@host/database. A symbol in \
                       the password needs percent-encoding: %40 for @, %2F for /, %23 for # and %3F for ?";

/// The spellings of the parameter that names the file of root certificates.
const ROOTS: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];

/// The spellings of the parameter that sets the TLS mode.
const MODES: [&str; 2] = ["sslmode", "ssl-mode"];

const CONTRADICTION: &str = "has sslrootcert=system, which verifies the server, and an sslmode that does without TLS. \
                             Remove one of them";

/// The other URL parameters that sqlx supports. Unknown ones are removed, since sqlx would log a warning with
/// their value at each connection.
const KNOWN: [&str; 13] = [
    "sslcert",
    "ssl-cert",
    "sslkey",
    "ssl-key",
    "statement-cache-capacity",
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];

/// The address of a PostgreSQL database.
#[derive(Clone)]
pub struct Server {
    pub url: Url,
    /// The names of the unsupported parameters that were removed from `url`.
    pub ignored: Vec<String>,
    /// The host's file of root certificates, if the server is verified against one.
    pub root_file: Option<PathBuf>,
}

/// Parses a `postgres://` URL, removes the parameters that sqlx does not support, and makes the TLS settings
/// safe.
pub fn parse(text: &str) -> Result<Server, &'static str> {
    let mut url = Url::parse(text).ok().or_else(|| parse_without_host(text)).ok_or(INVALID)?;
    let mut parameters: Vec<_> = url.query_pairs().into_owned().collect();
    if url.cannot_be_a_base() || is_password_truncated(&url) {
        return Err(INVALID);
    }
    let mut ignored = Vec::new();
    url.set_query(None);
    // As in libpq, these environment variables are the defaults for the URL's parameters. A variable that
    // holds a certificate's text instead of a path is skipped, since sqlx reads it directly.
    for (name, variable) in [("sslmode", "PGSSLMODE"), ("sslrootcert", "PGSSLROOTCERT")] {
        if let Some(value) = env::var(variable).ok().filter(|value| !value.contains("-----BEGIN")) {
            parameters.insert(0, (name.into(), value));
        }
    }
    parameters.retain(|(name, value)| !value.is_empty() || !name.starts_with("ssl"));
    let mode = ssl_mode(&url, &parameters)?;
    if let Some(mode) = mode {
        url.query_pairs_mut().append_pair("sslmode", mode);
    }
    let is_verified = mode.is_some_and(|mode| mode.to_ascii_lowercase().starts_with("verify"));
    let root_file =
        last_value(&parameters, &ROOTS).filter(|&roots| is_verified && roots != "system").map(PathBuf::from);
    for (name, value) in parameters.iter().filter(|(name, _)| !MODES.contains(&name.as_str())) {
        if ROOTS.contains(&name.as_str()) && value == "system" {
            // sqlx would read `system` as a file name, so pass the system's bundle instead. sqlx trusts its
            // built-in roots in any case.
            if let Some(bundle) = openssl_probe::probe().cert_file {
                url.query_pairs_mut().append_pair(name, &bundle.to_string_lossy());
            }
        } else if is_supported(name) {
            url.query_pairs_mut().append_pair(name, value);
        } else {
            ignored.push(name.escape_debug().to_string());
        }
    }
    Ok(Server { url, ignored, root_file })
}

/// Whether an unescaped `/`, `?` or `#` in the password has ended the host early. Pieces of the password
/// would then be shown as the host, the database or a parameter.
fn is_password_truncated(url: &Url) -> bool {
    let is_known = |pair: &&str| pair.split_once('=').is_some_and(|(name, _)| is_supported(name));
    let unknown_pairs = url.query().unwrap_or_default().split('&').filter(|pair| !is_known(pair));
    url.fragment().is_some() || unknown_pairs.chain([url.path()]).any(|part| part.contains('@'))
}

fn is_supported(parameter: &str) -> bool {
    ROOTS.contains(&parameter) || KNOWN.contains(&parameter) || parameter.starts_with("options[")
}

/// The `sslmode` to give sqlx. By default sqlx falls back to plain text, and in any mode weaker than
/// `verify-ca` it accepts any certificate, even when it is given root certificates.
fn ssl_mode<'a>(url: &Url, parameters: &'a [(String, String)]) -> Result<Option<&'a str>, &'static str> {
    let mode = last_value(parameters, &MODES);
    let is_mode = |name| mode.is_some_and(|mode| mode.eq_ignore_ascii_case(name));
    let host = host(url, parameters);
    let roots = last_value(parameters, &ROOTS);
    let has_roots = roots.is_some() || env::var_os("PGSSLROOTCERT").is_some_and(|text| !text.is_empty());
    match roots {
        // A local socket has no TLS.
        _ if host.starts_with('/') => Ok(mode),
        Some("system") if is_mode("disable") => Err(CONTRADICTION),
        // Anyone can get a certificate from a public root, so the host name must be verified too.
        Some("system") => Ok(Some("verify-full")),
        _ if has_roots && is_mode("require") => Ok(Some("verify-ca")),
        _ if mode.is_none() && (has_roots || !is_private(&host)) => Ok(Some("verify-full")),
        _ => Ok(mode),
    }
}

/// The name, address or socket that sqlx connects to. If that is empty, sqlx looks on this machine.
fn host(url: &Url, parameters: &[(String, String)]) -> String {
    let parameter = |name| last_value(parameters, &[name]).map(String::from);
    let in_url = url.host_str().map(|host| percent_decode_str(host).decode_utf8_lossy().into_owned());
    let in_order = [
        parameter("hostaddr"),
        env::var("PGHOSTADDR").ok(),
        parameter("host"),
        in_url,
        env::var("PGHOST").ok(),
    ];
    in_order.into_iter().flatten().find(|host| !host.is_empty()).unwrap_or_default()
}

/// Whether `host` cannot be on the public internet.
fn is_private(host: &str) -> bool {
    const PRIVATE_DOMAINS: [&str; 4] = [".internal", ".local", ".localhost", ".home.arpa"];
    let address = match Host::parse(host) {
        Ok(Host::Domain(name)) => {
            let name = name.trim_end_matches('.');
            return !name.contains('.') || PRIVATE_DOMAINS.iter().any(|domain| name.ends_with(domain));
        }
        Ok(Host::Ipv4(address)) => Ok(address.into()),
        Ok(Host::Ipv6(address)) => Ok(address.to_canonical()),
        // An IPv6 address has no brackets in a parameter.
        Err(_) => host.parse(),
    };
    match address {
        Ok(IpAddr::V4(address)) => {
            // 100.64.0.0/10, which VPNs and providers use for their own networks.
            let is_shared = matches!(address.octets(), [100, 64..128, ..]);
            address.is_loopback() || address.is_private() || address.is_link_local() || is_shared
        }
        Ok(IpAddr::V6(address)) => {
            address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local()
        }
        Err(_) => host.is_empty(),
    }
}

/// The last value of the parameter that has any of these names. That is the one that takes effect.
fn last_value<'a>(parameters: &'a [(String, String)], names: &[&str]) -> Option<&'a str> {
    parameters.iter().rfind(|(name, _)| names.contains(&name.as_str())).map(|(_, value)| value.as_str())
}

/// Parses a URL with no host, such as `postgres://user:password@/database?host=/socket`. The `url` crate
/// rejects that form, so the user, password and port are moved into the query.
fn parse_without_host(text: &str) -> Option<Url> {
    let (scheme, rest) = text.split_once("://")?;
    let (authority, tail) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let (login, port) = authority.rsplit_once('@').unwrap_or(("", authority));
    let port =
        if port.is_empty() { port } else { port.strip_prefix(':').filter(|it| it.parse::<u16>().is_ok())? };
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let mut url = Url::parse(&format!("{scheme}://{tail}")).ok()?;
    for (name, value) in [("user", user), ("password", password), ("port", port)] {
        if !value.is_empty() {
            url.query_pairs_mut().append_pair(name, &percent_decode_str(value).decode_utf8_lossy());
        }
    }
    Some(url)
}
