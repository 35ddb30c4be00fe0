//! Actions.

use crate::boundary::{Outcome, invalid, natural, optional, or_none};
use gakgae::Action;

/// Play `count` adjacent like dogs, the leftmost at `start`.
pub const GAKGAE_ACTION_PLAY: i32 = 1;
/// Discard the displaced set.
pub const GAKGAE_ACTION_DISCARD: i32 = 2;
/// Insert the displaced set before index `at`, which may equal the hand's length.
pub const GAKGAE_ACTION_TAKE: i32 = 3;
/// Play the Walk or Feed at `index`.
pub const GAKGAE_ACTION_SPECIAL: i32 = 4;
/// Pass. `reserve` picks one's own face-up card while one is left, and is otherwise GAKGAE_NONE.
pub const GAKGAE_ACTION_PASS: i32 = 5;

/// Enough for the legal actions of any hand.
pub const GAKGAE_ACTION_LIST_CAPACITY: usize = 68;

/// One decision. Only the fields that its type names are read. Indexes count from 0 at the left.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct GakgaeAction {
    /// A GAKGAE_ACTION_... value.
    pub r#type: i32,
    pub start: i32,
    pub count: i32,
    pub at: i32,
    pub index: i32,
    pub reserve: i32,
}

impl From<Action> for GakgaeAction {
    fn from(action: Action) -> Self {
        let of = |r#type| Self { r#type, ..Self::default() };
        match action {
            Action::Play { start, count } => {
                Self { start: start as i32, count: count as i32, ..of(GAKGAE_ACTION_PLAY) }
            }
            Action::Discard => of(GAKGAE_ACTION_DISCARD),
            Action::Take { at } => Self { at: at as i32, ..of(GAKGAE_ACTION_TAKE) },
            Action::Special { index } => Self { index: index as i32, ..of(GAKGAE_ACTION_SPECIAL) },
            Action::Pass { reserve } => {
                Self { reserve: or_none(reserve), ..of(GAKGAE_ACTION_PASS) }
            }
            _ => unreachable!("the core has an action that this library does not"),
        }
    }
}

/// Reads only the fields that the type names, since the others may be uninitialised.
pub(crate) unsafe fn read(action: *const GakgaeAction) -> Outcome<Action> {
    if action.is_null() {
        return Err(invalid("action is NULL"));
    }
    Ok(unsafe {
        match (*action).r#type {
            GAKGAE_ACTION_PLAY => Action::Play {
                start: natural((*action).start, "start")?,
                count: natural((*action).count, "count")?,
            },
            GAKGAE_ACTION_DISCARD => Action::Discard,
            GAKGAE_ACTION_TAKE => Action::Take { at: natural((*action).at, "at")? },
            GAKGAE_ACTION_SPECIAL => Action::Special { index: natural((*action).index, "index")? },
            GAKGAE_ACTION_PASS => Action::Pass { reserve: optional((*action).reserve, "reserve")? },
            _ => return Err(invalid("an action's type is a GAKGAE_ACTION_... value")),
        }
    })
}
