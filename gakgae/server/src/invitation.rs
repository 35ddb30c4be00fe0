//! The address that other people open, and its QR code.

use crate::config::PublicUrl;
use crate::credentials::Code;
use axum::http::uri::Authority;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use std::io::{IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Interfaces of containers, virtual machines and tunnels, which no phone shares.
const VIRTUAL: [&str; 9] =
    ["docker", "br-", "bridge", "veth", "vEthernet", "virbr", "vmnet", "tun", "utun"];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    url: String,
    qr: Vec<String>,
    local_only: bool,
}

/// The addresses at which the server can be reached.
pub struct Reach {
    listening: SocketAddr,
    public_url: Option<PublicUrl>,
    /// Where phones on the same network reach this machine, if the server listens there.
    network_address: Option<IpAddr>,
}

impl Reach {
    pub fn new(listening: SocketAddr, public_url: Option<PublicUrl>) -> Reach {
        Reach { listening, public_url, network_address: network_address(listening.ip()) }
    }

    /// Tells whoever started the server where it is.
    pub fn announce(&self) {
        let (host, port) = (self.listening.ip(), self.listening.port());
        let local = if host.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { host };
        let mut text = format!("Gakgae is at {} (Ctrl+C stops it)\n", url(local, port));
        text += &match (&self.public_url, self.network_address) {
            (Some(public), _) => format!("Players open {}{}\n", public.origin, public.path),
            (None, Some(ip)) => {
                let url = url(ip, port);
                let drawing = draw(&qr(&url), std::io::stdout().is_terminal());
                format!("On a phone on the same network, open {url}\n{drawing}")
            }
            (None, None) if host.is_loopback() => {
                "Add --host to let phones on the same network in.\n".into()
            }
            (None, None) => "This computer is on no network that a phone could share.\n".into(),
        };
        // Nobody reading is no reason to stop.
        let _ = std::io::stdout().write_all(text.as_bytes());
    }
}

/// The page, as one client should tell others of it.
pub struct Site {
    url: String,
    local_only: bool,
}

impl Site {
    /// `host` and `secure` are how this client reached the server.
    pub fn new(reach: &Reach, host: &Authority, secure: bool) -> Site {
        let name = host.host().trim_matches(['[', ']']);
        let loopback = name.parse().map_or(name.eq_ignore_ascii_case("localhost"), |ip: IpAddr| {
            ip.is_loopback() || ip.is_unspecified()
        });
        let (url, local_only) = match (&reach.public_url, reach.network_address) {
            (Some(public), _) => (format!("{}{}", public.origin, public.path), false),
            (None, Some(ip)) if loopback => (url(ip, reach.listening.port()), false),
            _ => (format!("{}://{host}/", if secure { "https" } else { "http" }), loopback),
        };
        Site { url, local_only }
    }

    pub fn invite(&self, code: Code) -> Invitation {
        let url = format!("{}?room={code}", self.url);
        let qr = qr(&url);
        let row = |y| (0..qr.size()).map(|x| if qr.get_module(x, y) { '1' } else { '0' }).collect();
        Invitation { qr: (0..qr.size()).map(row).collect(), url, local_only: self.local_only }
    }
}

/// Where phones reach a server that listens on `host`.
fn network_address(host: IpAddr) -> Option<IpAddr> {
    if !host.is_unspecified() {
        return Some(host).filter(|host| !host.is_loopback());
    }
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    likeliest(interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if interface.is_oper_up() => Some((interface.name, ip)),
        _ => None,
    }))
}

fn likeliest(interfaces: impl Iterator<Item = (String, Ipv4Addr)>) -> Option<IpAddr> {
    let usable = interfaces.filter(|(_, ip)| !ip.is_loopback() && !ip.is_link_local());
    let best = usable.min_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        (is_virtual, !ip.is_private(), ip.octets()[0] != 192)
    });
    best.map(|(_, ip)| ip.into())
}

fn url(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

fn qr(url: &str) -> QrCode {
    QrCode::encode_text(url, QrCodeEcc::Medium)
        .expect("addresses are limited to a few hundred bytes")
}

/// Two rows to a line. Blocks are the light modules: white on black, whatever the terminal's theme.
fn draw(qr: &QrCode, colours: bool) -> String {
    const MARGIN: i32 = 4;
    let (start, end) = if colours { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    let span = || -MARGIN..qr.size() + MARGIN;
    let line = |y| {
        let cell = |x| match (qr.get_module(x, y), qr.get_module(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        format!("{start}{}{end}\n", span().map(cell).collect::<String>())
    };
    span().step_by(2).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_are_sent_to_the_home_network_and_not_to_a_container() {
        let all = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "10.1.2.3"),
            ("wlan0", "192.168.0.7"),
        ];
        let best = |count: usize| {
            let interfaces =
                all[..count].iter().map(|&(name, ip)| (name.into(), ip.parse().unwrap()));
            likeliest(interfaces).map(|ip| ip.to_string())
        };
        assert_eq!(best(1), None);
        assert_eq!(best(3).unwrap(), "10.1.2.3");
        assert_eq!(best(4).unwrap(), "192.168.0.7");
    }
}
