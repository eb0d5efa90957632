//! What the state machines ask the server to do, since they do no I/O themselves.

use crate::Record;
use crate::wire::Message;

/// A connection. No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ClientId(pub(crate) u64);

#[derive(Debug)]
pub(crate) enum Effect {
    Send(ClientId, Message),
    /// Hang up, once what was sent before has gone out.
    Close(ClientId),
    Save(Box<Record>),
}

/// The text of the `ERROR` that answers a command which changed nothing.
pub(crate) type Refusal = String;
