//! The server: sockets and a clock around the lobby.
//!
//! It runs on one thread. Judging a move costs far less than the system calls that carry it, so
//! more threads would buy little, and one needs no locks. Nothing on it waits for a client.

mod archive;
mod connection;
mod hub;
mod peer;

use std::cell::RefCell;
use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::sleep;

use crate::lobby::Lobby;
use crate::{Options, Position};
use archive::Archive;
use hub::Hub;

/// How often the clocks and the stop flag are looked at.
const TICK: Duration = Duration::from_millis(100);
/// Connections that may wait to be accepted; the system may allow fewer.
const BACKLOG: i32 = 4096;
/// Sockets beyond the limit on connections, for clients that are being refused or sent away.
const PARTING_SOCKETS: usize = 32;

/// A server that is listening, and serves once it is [run](Self::run).
///
/// ```
/// # use std::sync::{Arc, atomic::{AtomicBool, Ordering}};
/// # use gomoku_net::{Options, Server};
/// let stop = Arc::new(AtomicBool::new(false));
/// let server = Server::bind("127.0.0.1:0", Options::default().stop_flag(Arc::clone(&stop)))?;
/// let running = std::thread::spawn(|| server.run());
/// stop.store(true, Ordering::Relaxed);
/// running.join().unwrap()?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Server {
    listener: std::net::TcpListener,
    address: SocketAddr,
    start: Position,
    archive: Option<Archive>,
    options: Options,
}

impl Server {
    /// Listens on the first of the addresses that `address` stands for which can be had.
    ///
    /// # Errors
    /// If none can, the board's size is out of range, or the folder for records cannot be written.
    pub fn bind(address: impl ToSocketAddrs, options: Options) -> io::Result<Self> {
        let start = Position::new(options.rule, options.side)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        let mut listener = Err(io::Error::other("there is no address to listen on"));
        for address in address.to_socket_addrs()? {
            listener = listener.or_else(|_| listen(address));
        }
        let listener = listener?;
        let open = |folder| Archive::open(folder, options.on_save_error.clone());
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            start,
            archive: options.records.clone().map(open).transpose()?,
            options,
        })
    }

    /// Where it listens, with the port that the system chose if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves on the calling thread until the [stop flag](Options::stop_flag) is set, and then
    /// saves the unfinished games.
    ///
    /// # Errors
    /// If it cannot start, or if any game could not be saved.
    ///
    /// # Panics
    /// If called from an asynchronous task: give it a thread of its own.
    pub fn run(self) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let lobby = Lobby::new(self.start, &self.options);
        let hub = Rc::new(RefCell::new(Hub::new(lobby, self.archive)));
        LocalSet::new().block_on(&runtime, async {
            let listener = TcpListener::from_std(self.listener)?;
            let max_sockets = self.options.max_connections.saturating_add(PARTING_SOCKETS);
            spawn_local(accept(listener, Rc::clone(&hub), max_sockets));
            keep_time(&hub, &self.options.stop).await;
            hub.borrow_mut().shut_down()
        })
    }
}

fn listen(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Unix this allows a restart at once; on Windows it would let two servers share a port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}

/// Past `max_sockets`, callers wait in the system's backlog, so that files remain for the records.
async fn accept(listener: TcpListener, hub: Rc<RefCell<Hub>>, max_sockets: usize) {
    let sockets = Arc::new(Semaphore::new(max_sockets.min(Semaphore::MAX_PERMITS)));
    while let Ok(permit) = Arc::clone(&sockets).acquire_owned().await {
        // An error means that the process has run out of files, or the caller has gone. Both pass.
        let Ok((stream, _)) = listener.accept().await else {
            sleep(TICK).await;
            continue;
        };
        let hub = Rc::clone(&hub);
        spawn_local(async move {
            connection::serve(stream, hub).await;
            drop(permit);
        });
    }
}

async fn keep_time(hub: &RefCell<Hub>, stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        sleep(TICK).await;
        hub.borrow_mut().tick(Instant::now());
    }
}
