//! What every task shares.

use crate::config::Config;
use crate::invitation::Reach;
use crate::limits::Gate;
use crate::rooms::Rooms;
use crate::store::Store;
use std::sync::Arc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub struct App {
    pub config: Arc<Config>,
    pub rooms: Rooms,
    pub store: Store,
    pub connections: Gate,
    pub reach: Reach,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
}
