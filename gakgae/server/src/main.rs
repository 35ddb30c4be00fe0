//! `gakgae-server`: the Gakgae page and its rooms. See `gakgae/docs/server.md`.

mod app;
mod clock;
mod config;
mod connection;
mod credentials;
mod invitation;
mod limits;
mod listen;
mod people;
mod process;
mod protocol;
mod record;
mod refusal;
mod room;
mod rooms;
mod routes;
mod store;
mod typed;

use anyhow::Result;
use app::App;
use clap::Parser;
use config::Config;
use invitation::Reach;
use limits::Gate;
use rooms::Rooms;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use store::Store;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// How long a stop waits for clients to be told of it.
const FAREWELL: Duration = Duration::from_secs(5);

async fn run(config: Arc<Config>) -> Result<()> {
    if let Some(copy) = &config.backup {
        return store::back_up(&config.data, copy);
    }
    if config.stopwatch {
        clock::STOPWATCH.get_or_init(|| config.data.join("stopwatch"));
    }
    process::allow_open_files(config.max_connections + listen::SPARE_SOCKETS);
    let stop_signal = process::stop_signal()?;
    let (store, stored) = Store::open(&config.data)?;
    let listener = listen::bind(config.host, config.port)?;
    let address = listener.local_addr()?;
    tracing::info!(%address, rooms = stored.rooms.len(), "started");
    let app = Arc::new(App {
        rooms: Rooms::new(config.clone(), store.clone(), stored),
        connections: Gate::new(config.max_connections, config.max_connections_per_address),
        reach: Reach::new(address, config.public_url.clone()),
        stopping: CancellationToken::new(),
        tasks: TaskTracker::new(),
        config,
        store,
    });
    app.reach.announce();

    app.tasks.spawn(listen::serve(listener, app.clone()));
    app.tasks.spawn(sweep(app.clone()));
    stop_signal.await;
    app.stopping.cancel();
    app.tasks.close();
    let _ = tokio::time::timeout(FAREWELL, app.tasks.wait()).await;
    app.store.close().await;
    tracing::info!("stopped");
    Ok(())
}

async fn sweep(app: Arc<App>) {
    let pause = || tokio::time::sleep(Duration::from_secs(1));
    while app.stopping.run_until_cancelled(pause()).await.is_some() {
        app.rooms.sweep().await;
    }
}

#[tokio::main]
async fn main() -> ExitCode {
    let config = Config::parse();
    // A log on a full disk must not take the server down.
    let logs = tracing_subscriber::fmt().log_internal_errors(false).with_target(false);
    logs.with_max_level(config.log).with_writer(std::io::stderr).init();
    match run(Arc::new(config)).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
