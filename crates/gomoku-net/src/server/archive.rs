//! Writes the records on a thread of its own, so that no game waits for the disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use gomoku_rules::Format;

use crate::Record;
use crate::options::SaveErrorHandler;

/// Past this many unwritten games the server waits, since it may neither lose them nor grow.
const MAX_BACKLOG: usize = 20_000;

#[derive(Debug)]
pub(super) struct Archive {
    games: SyncSender<Vec<u8>>,
    /// Gives the number of games that it could not save.
    writer: JoinHandle<usize>,
}

impl Archive {
    /// Fails now if `path` cannot be written, and not at the end of the first game.
    pub(super) fn open(path: PathBuf, on_error: SaveErrorHandler) -> io::Result<Self> {
        let mut folder = Folder { path, saved: 0 };
        let created = fs::create_dir_all(&folder.path).and_then(|()| temporary(&folder.path));
        created.map_err(|error| folder.named(&error))?;

        let (games, backlog) = mpsc::sync_channel(MAX_BACKLOG);
        let writer = thread::Builder::new().name("records".into());
        let writer = writer.spawn(move || folder.add_all(&backlog, &on_error))?;
        Ok(Self { games, writer })
    }

    pub(super) fn save(&self, record: &Record) {
        let mut sgf = Vec::new();
        record
            .write(Format::Sgf, &mut sgf)
            .expect("a vector takes any text");
        // This fails only if the writer has panicked, which `close` reports.
        let _ = self.games.send(sgf);
    }

    /// Waits until every game is written.
    pub(super) fn close(self) -> io::Result<()> {
        drop(self.games);
        match self.writer.join() {
            Ok(0) => Ok(()),
            Ok(lost) => Err(io::Error::other(format!(
                "{lost} of the games could not be saved"
            ))),
            Err(_) => Err(io::Error::other("the thread that saves games has panicked")),
        }
    }
}

struct Folder {
    path: PathBuf,
    saved: u64,
}

impl Folder {
    /// Saves games until the server has no more, and gives the number that it could not.
    fn add_all(&mut self, backlog: &Receiver<Vec<u8>>, on_error: &SaveErrorHandler) -> usize {
        let (mut next, mut lost) = (None, 0);
        while let Some(sgf) = next.take().or_else(|| backlog.recv().ok()) {
            next = backlog.try_recv().ok();
            let added = temporary(&self.path).and_then(|mut file| {
                file.write_all(&sgf)?;
                // A disk syncs a few hundred files a second. In a rush, waiting for it would only
                // keep the games behind this one in memory, where they are less safe still.
                if next.is_none() {
                    file.as_file().sync_data()?;
                }
                self.publish(file)
            });
            if let Err(error) = added {
                on_error(&self.named(&error));
                lost += 1;
            }
        }
        lost
    }

    /// The file's name is the time and a count. Nothing that a client sent is part of it.
    fn publish(&mut self, mut file: NamedTempFile) -> io::Result<()> {
        let seconds = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_secs();
        loop {
            self.saved += 1;
            let name = format!("{seconds}-{:06}.sgf", self.saved);
            match file.persist_noclobber(self.path.join(name)) {
                Ok(_) => return Ok(()),
                // Another server shares the folder.
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(failed) => return Err(failed.error),
            }
        }
    }

    fn named(&self, error: &io::Error) -> io::Error {
        let message = format!("cannot save games in {}: {error}", self.path.display());
        io::Error::new(error.kind(), message)
    }
}

/// Opened as any new file is, it gets the usual permissions and not tempfile's private ones.
fn temporary(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder, |name| File::create_new(name))
}
