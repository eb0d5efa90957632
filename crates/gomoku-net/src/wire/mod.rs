//! The protocol: what each side may say, and how it is spelt.

mod command;
mod framing;
mod message;
mod names;

pub(crate) use command::{Command, HELP};
pub(crate) use framing::{Frame, Framer, MAX_LINE_BYTES};
pub(crate) use message::{Message, VERSION};
pub(crate) use names::{RoomName, Seat, Token};
