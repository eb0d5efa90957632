//! The two connections of one game, which check every line that they get.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::script::Script;

pub struct Table([Seat; 2]);

impl Table {
    /// Returns when the game has begun.
    pub async fn open(address: SocketAddr, room: usize) -> Result<Self> {
        let mut seats = [Seat::connect(address).await?, Seat::connect(address).await?];
        seats[0].send(&format!("PLAY {room}")).await?;
        seats[0].expect(&format!("WAIT {room}")).await?;
        seats[1].send(&format!("PLAY {room}")).await?;
        for (seat, number) in seats.iter_mut().zip(1..) {
            let start = seat.line().await?;
            ensure!(
                start.starts_with(&format!("START {room} {number} 15 freestyle ")),
                "got {start}"
            );
            seat.expect("TURN 1").await?;
        }
        Ok(Self(seats))
    }

    /// Plays `script`, thinking up to `most_thought` over each move. Gives the time from sending
    /// each move until both players know what follows it.
    pub async fn play(mut self, script: Script, most_thought: Duration) -> Result<Vec<Duration>> {
        let mut times = Vec::new();
        for (turn, (row, col)) in script.moves.iter().enumerate() {
            if !most_thought.is_zero() {
                tokio::time::sleep(most_thought.mul_f64(fastrand::f64())).await;
            }
            let sent = Instant::now();
            self.0[turn % 2].send(&format!("{row} {col}")).await?;
            let standing = match turn + 1 == script.moves.len() {
                true => format!("END {} five", script.winner),
                false => format!("TURN {}", 2 - turn % 2),
            };
            for seat in &mut self.0 {
                seat.expect(&format!("MOVE {} {row} {col}", turn % 2 + 1))
                    .await?;
                seat.expect(&standing).await?;
            }
            times.push(sent.elapsed());
        }
        for seat in &mut self.0 {
            seat.send("QUIT").await?;
            seat.expect("BYE").await?;
        }
        Ok(times)
    }
}

struct Seat(BufReader<TcpStream>);

impl Seat {
    async fn connect(address: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let mut seat = Self(BufReader::with_capacity(512, stream));
        seat.expect("HELLO gomoku 1").await?;
        Ok(seat)
    }

    async fn send(&mut self, line: &str) -> Result<()> {
        Ok(self.0.write_all(format!("{line}\n").as_bytes()).await?)
    }

    async fn line(&mut self) -> Result<String> {
        loop {
            let line = (&mut self.0)
                .lines()
                .next_line()
                .await?
                .context("the server hung up")?;
            if !line.starts_with("# ") {
                return Ok(line);
            }
        }
    }

    async fn expect(&mut self, wanted: &str) -> Result<()> {
        let line = self.line().await?;
        ensure!(line == wanted, "expected {wanted}, got {line}");
        Ok(())
    }
}
