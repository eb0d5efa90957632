//! The task that looks after one connection.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::net::Shutdown;
use std::rc::Rc;
use std::time::Duration;

use socket2::SockRef;
use tokio::net::TcpStream;
use tokio::task::yield_now;
use tokio::time::timeout;

use super::hub::Hub;
use super::peer::Peer;
use crate::effect::ClientId;
use crate::wire::Framer;

/// How much of a client's input is dealt with before the others have their turn.
const CHUNK_BYTES: usize = 256;
/// How long a closed connection may take over its last lines, and how much it may send meanwhile.
const LINGER: Duration = Duration::from_secs(2);
const LINGER_BYTES: usize = 64 << 10;

pub(super) async fn serve(stream: TcpStream, hub: Rc<RefCell<Hub>>) {
    let peer = Rc::new(Peer::new(stream));
    let client = hub.borrow_mut().connect(Rc::clone(&peer));
    // However a connection fails, all that follows is that it is over.
    let _ = converse(&peer, client, &hub).await;
    hub.borrow_mut().disconnect(client);
    let _ = timeout(LINGER, part(&peer)).await;
}

async fn converse(peer: &Peer, client: ClientId, hub: &RefCell<Hub>) -> io::Result<()> {
    let mut framer = Framer::default();
    let mut chunk = [0; CHUNK_BYTES];
    while !peer.is_closed() {
        tokio::select! {
            biased;
            () = peer.changed.notified() => {}
            ready = peer.stream.writable(), if peer.has_queue() => ready.and_then(|()| peer.flush())?,
            length = read(&peer.stream, &mut chunk) => {
                let length = length?;
                for frame in framer.push(&chunk[..length]) {
                    hub.borrow_mut().receive(client, frame);
                }
                if length == CHUNK_BYTES {
                    yield_now().await;
                }
            }
        }
    }
    Ok(())
}

/// Sends the last lines, and waits for the client to hang up. Closing a socket with input unread
/// resets the connection, which can destroy the line that says why.
async fn part(peer: &Peer) -> io::Result<()> {
    while peer.has_queue() {
        peer.stream.writable().await?;
        peer.flush()?;
    }
    SockRef::from(&peer.stream).shutdown(Shutdown::Write)?;
    let mut discarded = 0;
    while discarded < LINGER_BYTES {
        discarded += read(&peer.stream, &mut [0; CHUNK_BYTES]).await?;
    }
    Ok(())
}

/// Reads at least one byte: the end of the input is an error.
async fn read(stream: &TcpStream, chunk: &mut [u8]) -> io::Result<usize> {
    loop {
        stream.readable().await?;
        match stream.try_read(chunk) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            result => return result,
        }
    }
}
