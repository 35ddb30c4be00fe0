//! The manual's nginx block, in a real nginx.

use crate::client::{Phone, Table, eventually, server};
use serde_json::json;
use std::process::{Child, Command};
use std::{env, fs};
use tokio::net::UnixStream;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[tokio::test]
#[ignore = "needs nginx: cargo xtask test gakgae-proxy"]
async fn a_game_is_played_through_the_proxy_under_its_prefix() {
    let server = server("--public-url https://example.org/gakgae/ --trust-proxy");
    let manual = include_str!("../../../docs/server.md");
    let block = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    let block = block.replace("8081", &server.port.to_string());
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let scratch = kinds.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let config = format!(
        "daemon off; master_process off; pid pid; events {{}}
         http {{ access_log off; {scratch} server {{ listen unix:{}; {block} }} }}",
        socket.display()
    );
    fs::write(folder.path().join("config"), config).unwrap();
    let mut nginx = Command::new(env::var_os("GAKGAE_NGINX").unwrap());
    let _nginx = Nginx(
        nginx.args(["-e", "stderr", "-c", "config", "-p"]).arg(folder.path()).spawn().unwrap(),
    );
    eventually(async || UnixStream::connect(&socket).await.is_ok()).await;

    let connect = async || {
        let mut request = "ws://example.org/gakgae/v1/ws".into_client_request().unwrap();
        request.headers_mut().insert("origin", "https://example.org".parse().unwrap());
        let wire = Box::new(UnixStream::connect(&socket).await.unwrap());
        Phone::new(client_async(request, wire as _).await.unwrap().0)
    };
    let host = connect().await.enter(json!({"type": "create"})).await;
    let url = host.joined["invitation"]["url"].as_str().unwrap();
    assert!(url.starts_with("https://example.org/gakgae/?room="), "{url}");
    let guest = connect().await.enter(host.invitation()).await;
    let mut table = Table::gathered(vec![host, guest]).await;
    table.command("start").await;
    table.finish().await;
}
