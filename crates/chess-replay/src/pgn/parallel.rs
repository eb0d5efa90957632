//! Reading on several threads.
//!
//! Each thread in turn reads a block, which unpacks it if the input is compressed, and then scans
//! and works on it while others read. Two chains of channels keep the order: one hands the seam
//! from block to block, and the other queues the results for the calling thread.

use std::io::Read;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use super::batch::{Batch, Seam};
use super::source::Source;
use super::{Reader, Record};
use crate::{Position, ReadError};

/// More would only wait for the input, each with a block in hand.
const MAX_THREADS: usize = 32;
/// How far the threads may run ahead of the calling one, which has no core of its own.
const SPARE_BLOCKS: usize = 24;
/// Bounds the memory of a run whose games are tiny.
const MAX_RUN_GAMES: usize = 1024;

type Runs<T> = Receiver<Result<T, ReadError>>;

/// What the threads take turns at.
struct Intake<R, T> {
    source: Source<R>,
    /// Where the last block that was read will leave its seam.
    seam: Receiver<Seam>,
    queue: SyncSender<Runs<T>>,
}

impl<R: Read + Send> Reader<R> {
    /// Works through the remaining games on up to `threads` threads.
    ///
    /// The games are dealt out in runs. For each run, a thread makes a default `T` and calls `work`
    /// with it and each game. The calling thread then gives the `T`s to `collect` in the order of
    /// the input, until that breaks. With one thread, the calling thread does everything.
    ///
    /// # Errors
    /// As [`next_record`](Self::next_record), once the games before the failure are collected.
    ///
    /// ```
    /// # use std::ops::ControlFlow;
    /// # use chess_replay::{Totals, pgn::Reader};
    /// let mut totals = Totals::default();
    /// let flow = Reader::new("1. e4 e5 *\n\n1. d4 1-0\n".as_bytes()).fold_parallel(
    ///     std::thread::available_parallelism()?,
    ///     |run: &mut Totals, record| match record.replay() {
    ///         Ok(game) => run.add_game(&game, record.outcome()),
    ///         Err(bad) => run.add_bad_game(bad.problem().kind()),
    ///     },
    ///     |run| {
    ///         totals += &run;
    ///         ControlFlow::<()>::Continue(())
    ///     },
    /// )?;
    /// assert!(flow.is_continue());
    /// assert_eq!((totals.games(), totals.plies()), (2, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fold_parallel<T: Default + Send, B>(
        mut self,
        threads: NonZeroUsize,
        work: impl Fn(&mut T, &Record<'_>) + Sync,
        mut collect: impl FnMut(T) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, ReadError> {
        // An input of one block is not worth a thread.
        let mut is_alone = true;
        loop {
            let games = self.next..self.batch.len();
            let flow = runs(&self.batch, games, &self.start, &work).try_for_each(&mut collect);
            if flow.is_break() {
                return Ok(flow);
            }
            if let Some(failure) = self.batch.take_failure() {
                return Err(failure);
            }
            if !is_alone && !self.source.is_finished() {
                return self.share_out(threads.get().min(MAX_THREADS), &work, collect);
            }
            if !self.read_batch() {
                return Ok(flow);
            }
            is_alone = threads.get() == 1;
        }
    }

    fn share_out<T: Default + Send, B>(
        self,
        threads: usize,
        work: &(impl Fn(&mut T, &Record<'_>) + Sync),
        mut collect: impl FnMut(T) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, ReadError> {
        let Self {
            source,
            seam: first_seam,
            start,
            ..
        } = self;
        let (leave, seam) = sync_channel(1);
        leave.send(first_seam).expect("the receiver is at hand");
        let (queue, queued) = sync_channel(threads + SPARE_BLOCKS);
        // When the last thread ends, however it does, the queue closes with the intake.
        let intake = Arc::new(Mutex::new(Intake {
            source,
            seam,
            queue,
        }));
        thread::scope(|scope| {
            for intake in std::iter::repeat_n(intake, threads) {
                let start = &start;
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut batch = Batch::default();
                    while work_on_next_block(&intake, &mut batch, start, work).is_some() {}
                })?;
            }
            for run in queued.into_iter().flatten() {
                if let flow @ ControlFlow::Break(_) = collect(run?) {
                    return Ok(flow);
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }
}

/// Returns `None` at the end of the input, or if whoever it would wait for is gone.
fn work_on_next_block<T: Default>(
    intake: &Mutex<Intake<impl Read, T>>,
    batch: &mut Batch,
    start: &Position,
    work: &impl Fn(&mut T, &Record<'_>),
) -> Option<()> {
    let (leave_seam, next_seam) = sync_channel(1);
    let (deliver, delivered) = sync_channel(1);
    let seam = {
        let mut intake = intake.lock().ok()?;
        intake.queue.send(delivered).ok()?;
        intake.source.fill(&mut batch.block).then_some(())?;
        std::mem::replace(&mut intake.seam, next_seam)
    };
    batch.scan_ahead();
    leave_seam.send(batch.join(seam.recv().ok()?)).ok()?;
    for run in runs(batch, 0..batch.len(), start, work) {
        deliver.send(Ok(run)).ok()?;
    }
    batch
        .take_failure()
        .map_or(Some(()), |failure| deliver.send(Err(failure)).ok())
}

fn runs<T: Default>(
    batch: &Batch,
    games: Range<usize>,
    start: &Position,
    work: &impl Fn(&mut T, &Record<'_>),
) -> impl Iterator<Item = T> {
    games.clone().step_by(MAX_RUN_GAMES).map(move |first| {
        let mut run = T::default();
        for index in first..games.end.min(first + MAX_RUN_GAMES) {
            work(&mut run, &batch.record(index, start));
        }
        run
    })
}
