//! The command line.

use axum::http::Uri;
use clap::Parser;
use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

const LIMITS: &str = "Limits";

/// Serves the Gakgae page and its rooms, so that everyone plays on their own phone.
#[derive(Parser)]
#[command(name = "gakgae-server", version)]
pub struct Config {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8081)]
    pub port: u16,
    /// Listen on the network too, and print the address for phones; or on this address alone
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, value_parser = host)]
    #[arg(default_value = "127.0.0.1", default_missing_value = "0.0.0.0")]
    pub host: IpAddr,
    /// The folder that holds the database; made if missing
    #[arg(long, value_name = "DIR", default_value = "gakgae-data")]
    pub data: PathBuf,
    /// Copy the database to this new file, which only you can read, and exit. A server may be running
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
    /// The page's address behind a proxy, for invitations and the origin check
    #[arg(long, value_name = "URL", value_parser = public_url)]
    pub public_url: Option<PublicUrl>,
    /// Take each client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    pub trust_proxy: bool,
    /// What to log to standard error: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log: tracing::Level,

    /// WebSockets in all
    #[arg(long, value_name = "N", default_value = "10000", value_parser = count, help_heading = LIMITS)]
    pub max_connections: usize,
    /// WebSockets from one address
    #[arg(long, value_name = "N", default_value = "100", value_parser = count, help_heading = LIMITS)]
    pub max_connections_per_address: usize,
    /// Rooms in all
    #[arg(long, value_name = "N", default_value = "5000", value_parser = count, help_heading = LIMITS)]
    pub max_rooms: usize,
    /// Rooms made from one address
    #[arg(long, value_name = "N", default_value = "50", value_parser = count, help_heading = LIMITS)]
    pub max_rooms_per_address: usize,
    /// Messages a second on one connection; twice as many may come at once
    #[arg(long, value_name = "N", default_value = "30", value_parser = count, help_heading = LIMITS)]
    pub max_message_rate: usize,
    /// How long a room lasts with nobody connected
    #[arg(long, value_name = "SECONDS", default_value = "21600", value_parser = seconds, help_heading = LIMITS)]
    pub room_idle: Duration,

    // The protocol fixes these. Tests move them, so that none waits for one or races against it.
    #[arg(long, hide = true, default_value = "20", value_parser = seconds)]
    pub silence: Duration,
    #[arg(long, hide = true, default_value = "30", value_parser = seconds)]
    pub unseated: Duration,
    #[arg(long, hide = true, default_value = "15", value_parser = seconds)]
    pub host_grace: Duration,
    #[arg(long, hide = true, default_value = "30", value_parser = seconds)]
    pub away_grace: Duration,
    /// Time stands still, but for the seconds that the data folder's file `stopwatch` holds
    #[arg(long, hide = true)]
    pub stopwatch: bool,
}

/// Where players find the page.
#[derive(Clone)]
pub struct PublicUrl {
    /// As a browser writes it: lower case, and without the scheme's own port.
    pub origin: String,
    /// Ends with a slash.
    pub path: String,
}

fn public_url(text: &str) -> Result<PublicUrl, &'static str> {
    const WRONG: &str =
        "expected an address like https://example.org/gakgae/, of at most 200 bytes";
    let uri: Uri = text.parse().map_err(|_| WRONG)?;
    let (scheme, own_port) = match uri.scheme_str() {
        Some("http") => ("http", ":80"),
        Some("https") => ("https", ":443"),
        _ => return Err(WRONG),
    };
    if text.len() > 200 || text.contains(['?', '#', '@']) {
        return Err(WRONG);
    }
    let authority = uri.authority().ok_or(WRONG)?;
    if authority.port().is_none() && authority.as_str() != authority.host() {
        return Err("expected a port from 0 to 65535");
    }
    let authority = authority.as_str().to_ascii_lowercase();
    Ok(PublicUrl {
        origin: format!("{scheme}://{}", authority.strip_suffix(own_port).unwrap_or(&authority)),
        path: format!("{}/", uri.path().trim_end_matches('/')),
    })
}

fn host(text: &str) -> Result<IpAddr, &'static str> {
    let address = if text == "localhost" { "127.0.0.1" } else { text };
    address.parse().map_err(|_| "expected an IP address of this machine, such as 0.0.0.0")
}

fn count(text: &str) -> Result<usize, &'static str> {
    let number = text.parse().ok().filter(|number| (1..=100_000_000).contains(number));
    number.ok_or("expected a whole number from 1 to 100000000")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    Ok(Duration::from_secs(count(text)? as u64))
}
