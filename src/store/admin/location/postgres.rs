//! Turns a PostgreSQL URL, as hosting providers write it, into one that sqlx accepts.

use percent_encoding::percent_decode_str;
use url::Url;

const INVALID: &str = "is not a valid PostgreSQL URL. Write postgres://user:password@host/database, \
                       with any symbols in the password percent-encoded";

/// The spellings of the parameter that names the file of root certificates.
const ROOTS: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];

/// The other URL parameters that sqlx supports. Unknown ones are removed, since sqlx would log a warning with
/// their value at each connection.
const KNOWN: [&str; 15] = [
    "sslmode",
    "ssl-mode",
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
}

pub fn parse(text: &str) -> Result<Server, &'static str> {
    let mut url = Url::parse(text).ok().or_else(|| without_a_host(text)).ok_or(INVALID)?;
    let parameters: Vec<_> = url.query_pairs().into_owned().collect();
    // An unescaped `/`, `?` or `#` in the password ends the host early. Reject such a URL, or the rest of the
    // password would be displayed.
    let names = parameters.iter().map(|(name, _)| name.as_str());
    let is_cut = names.chain([url.path()]).chain(url.fragment()).any(|part| part.contains('@'));
    if url.cannot_be_a_base() || (url.username().is_empty() && is_cut) {
        return Err(INVALID);
    }
    let mut ignored = Vec::new();
    url.set_query(None);
    for (name, value) in parameters {
        let is_roots = ROOTS.contains(&&*name);
        if is_roots && value == "system" {
            // sqlx would read `system` as a file name, so pass the system's bundle instead. sqlx trusts its
            // built-in roots in any case.
            if let Some(bundle) = openssl_probe::probe().cert_file {
                url.query_pairs_mut().append_pair(&name, &bundle.to_string_lossy());
            }
        } else if is_roots || KNOWN.contains(&&*name) || name.starts_with("options[") {
            url.query_pairs_mut().append_pair(&name, &value);
        } else {
            ignored.push(name.escape_debug().to_string());
        }
    }
    Ok(Server { url, ignored })
}

/// Parses a URL with no host, such as `postgres://user:password@/database?host=/socket`. The `url` crate
/// rejects that form, so the user, password and port are moved into the query.
fn without_a_host(text: &str) -> Option<Url> {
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
