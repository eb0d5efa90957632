//! Why a client cannot go on.

/// What sort of trouble a [`ClientError`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClientErrorKind {
    /// No connection could be made, or made again in time.
    Unreachable,
    /// The other end does not speak this protocol.
    Protocol,
    /// The request cannot be granted: a name is not allowed, a room is taken, a token is unknown.
    Refused,
    /// The server hung up on purpose, or the game is over.
    Closed,
    /// The client may not do that now. It can go on.
    OutOfTurn,
}

/// Why a [`Client`](crate::Client) cannot go on, or cannot do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ClientError {
    kind: ClientErrorKind,
    message: String,
}

impl ClientError {
    /// What sort of trouble this is.
    pub fn kind(&self) -> ClientErrorKind {
        self.kind
    }
}

impl ClientErrorKind {
    pub(super) fn error(self, message: impl ToString) -> ClientError {
        let message = message.to_string();
        ClientError {
            kind: self,
            message,
        }
    }
}
