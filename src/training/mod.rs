//! A game as the inputs and outputs of a neural network. Trained weights depend on every number
//! here, so none of them ever changes. `docs/training.md` is the reference.

mod actions;
#[cfg(feature = "unstable-host")]
pub(crate) mod lesson;
mod planes;
#[cfg(feature = "unstable-host")]
pub(crate) mod pool;
mod viewpoint;

pub use actions::{ACTION_COUNT, ACTIONS};
pub use planes::PLANE_COUNT;
pub use viewpoint::Viewpoint;
