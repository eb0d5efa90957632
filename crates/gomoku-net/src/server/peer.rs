//! A client's socket, with what is queued for it.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Write};
use std::mem::MaybeUninit;

use socket2::SockRef;
use tokio::net::TcpStream;
use tokio::sync::Notify;

use crate::wire::Message;

/// What may wait for a client that does not read, here and again in the system's buffer.
const MAX_QUEUED_BYTES: usize = 64 << 10;

#[derive(Debug)]
pub(super) struct Peer {
    pub(super) stream: TcpStream,
    queue: RefCell<Vec<u8>>,
    closed: Cell<bool>,
    /// Tells the connection's task to look at the two above.
    pub(super) changed: Notify,
}

impl Peer {
    pub(super) fn new(stream: TcpStream) -> Self {
        // These only tune the socket. If it is broken, the first read says so.
        let _ = stream.set_nodelay(true);
        let _ = SockRef::from(&stream).set_send_buffer_size(MAX_QUEUED_BYTES);
        Self {
            stream,
            queue: RefCell::default(),
            closed: Cell::new(false),
            changed: Notify::new(),
        }
    }

    pub(super) fn enqueue(&self, message: &Message) {
        write!(self.queue.borrow_mut(), "{message}").expect("a vector takes any text");
    }

    pub(super) fn has_queue(&self) -> bool {
        !self.queue.borrow().is_empty()
    }

    /// Sends what the socket takes without waiting. Fails if it is broken, or too much is left.
    pub(super) fn flush(&self) -> io::Result<()> {
        let mut queue = self.queue.take();
        while !queue.is_empty() {
            match self.stream.try_write(&queue) {
                Ok(sent) => drop(queue.drain(..sent)),
                Err(error)
                    if error.kind() == ErrorKind::WouldBlock && queue.len() <= MAX_QUEUED_BYTES =>
                {
                    self.queue.replace(queue);
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub(super) fn close(&self) {
        self.closed.set(true);
        self.changed.notify_one();
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.get()
    }

    /// Asks the system itself, which knows before the runtime does.
    pub(super) fn has_hung_up(&self) -> bool {
        match SockRef::from(&self.stream).peek(&mut [MaybeUninit::uninit()]) {
            Ok(length) => length == 0,
            Err(error) => !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
        }
    }
}
