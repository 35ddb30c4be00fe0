//! The manual's nginx blocks, in a real nginx.

use crate::client::{Phone, Table, eventually, server};
use crate::process::Server;
use serde_json::json;
use std::process::{Child, Command};
use std::{env, fs};
use tempfile::TempDir;
use tokio::net::UnixStream;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

const ARGS: &str = "--public-url https://example.org/gakgae/ --trust-proxy";

struct Nginx(Child, TempDir);

impl Nginx {
    /// With `cloudflare`, the manual's second block is added, and that is the CDN's one range.
    async fn start(server: &Server, cloudflare: Option<&str>) -> Nginx {
        let manual = include_str!("../../../docs/server.md").split("```nginx").skip(1);
        let blocks = manual.map(|rest| rest.split("```").next().unwrap());
        let blocks: String = blocks.take(1 + usize::from(cloudflare.is_some())).collect();
        let blocks = blocks.replace("8081", &server.port.to_string());
        let folder = tempfile::tempdir().unwrap();
        let socket = folder.path().join("socket");
        let kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let scratch = kinds.map(|kind| format!("{kind}_temp_path {kind};")).concat();
        let config = format!(
            "daemon off; master_process off; pid pid; events {{}}
             http {{ access_log off; {scratch} server {{ listen unix:{}; {blocks} }} }}",
            socket.display()
        );
        fs::write(folder.path().join("config"), config).unwrap();
        if let Some(range) = cloudflare {
            let ranges = format!("set_real_ip_from {range};");
            fs::write(folder.path().join("cloudflare.conf"), ranges).unwrap();
        }
        let mut command = Command::new(env::var_os("GAKGAE_NGINX").unwrap());
        command.args(["-e", "stderr", "-c", "config", "-p"]).arg(folder.path());
        let nginx = Nginx(command.spawn().unwrap(), folder);
        eventually(async || UnixStream::connect(&socket).await.is_ok()).await;
        nginx
    }

    /// A connection with the header in which Cloudflare names its visitor.
    async fn connect(&self, visitor: &str) -> Phone {
        let mut request = "ws://example.org/gakgae/v1/ws".into_client_request().unwrap();
        request.headers_mut().insert("origin", "https://example.org".parse().unwrap());
        request.headers_mut().insert("cf-connecting-ip", visitor.parse().unwrap());
        let wire = Box::new(UnixStream::connect(self.1.path().join("socket")).await.unwrap());
        Phone::new(client_async(request, wire as _).await.unwrap().0)
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[tokio::test]
#[ignore = "needs nginx: cargo xtask test gakgae-proxy"]
async fn a_game_is_played_through_the_proxy_under_its_prefix() {
    let server = server(ARGS);
    let nginx = Nginx::start(&server, None).await;
    let host = nginx.connect("127.0.0.2").await.enter(json!({"type": "create"})).await;
    let url = host.joined["invitation"]["url"].as_str().unwrap();
    assert!(url.starts_with("https://example.org/gakgae/?room="), "{url}");
    let guest = nginx.connect("127.0.0.2").await.enter(host.invitation()).await;
    let mut table = Table::gathered(vec![host, guest]).await;
    table.command("start").await;
    table.finish().await;
}

#[tokio::test]
#[ignore = "needs nginx: cargo xtask test gakgae-proxy"]
async fn behind_cloudflare_each_visitor_has_limits_of_their_own_and_nobody_else_is_believed() {
    // The test connects through a Unix socket, so only the first range makes it Cloudflare.
    for (range, stranger_gets) in [("unix:", "joined"), ("127.0.0.9", "error")] {
        let server = server(&format!("{ARGS} --max-rooms-per-address 1"));
        let nginx = Nginx::start(&server, Some(range)).await;
        let create = || json!({"type": "create"});
        nginx.connect("127.0.0.2").await.enter(create()).await;
        nginx.connect("127.0.0.2").await.refused(create(), "too-many-rooms").await;
        assert_eq!(nginx.connect("127.0.0.3").await.ask(create()).await["type"], stranger_gets);
    }
}
