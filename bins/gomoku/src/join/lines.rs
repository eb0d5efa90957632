//! Network play line by line, with the output of local play.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use gomoku_net::{Client, Event};
use gomoku_rules::{Line, PointReader, Record};
use grid_cli::{Diagnostic, Failure, Output, note};

use super::news;
use super::typeahead::{Typeahead, Typed};
use crate::report::{self, label, point_name};
use crate::save::save;
use crate::typed::{MOVES_HELP, Word, read_point, refusal};

/// How soon a typed line is noticed.
const POLL: Duration = Duration::from_millis(10);

const HELP: &str = "\
board        show the board again
save [FILE]  save the game
resign       give the game up
quit         leave, which forfeits a game in play";

struct Session<'a> {
    client: &'a mut Client,
    output: &'a mut Output,
    at_keyboard: bool,
    points: Option<PointReader>,
    /// The line whose move or resignation the server has yet to answer.
    sent: Option<Line>,
}

/// Plays from the event `first` until the game ends or the user leaves.
pub(super) fn play(
    client: &mut Client,
    first: Option<Event>,
    output: &mut Output,
) -> Result<(), Failure> {
    let mut typeahead = Typeahead::of_stdin();
    let mut session = Session {
        client,
        output,
        at_keyboard: io::stdin().is_terminal(),
        points: None,
        sent: None,
    };
    let mut event = first;
    loop {
        match event {
            Some(Event::Ended { .. }) => return Ok(()),
            Some(event) => session.hear(&event)?,
            None => {}
        }
        while let Some(typed) = typeahead.next_if(|typed| session.is_ready_for(typed))? {
            match typed {
                Typed::Line(line) if Word::read(&line) != Some(Word::Quit) => session.take(line)?,
                _ => return Ok(()),
            }
        }
        event = session.client.next_event(POLL).map_err(Failure::new)?;
    }
}

impl Session<'_> {
    fn hear(&mut self, event: &Event) -> Result<(), Failure> {
        match (event, self.client.record()) {
            (Event::Waiting, _) => {
                let room = self.client.room().unwrap_or_default();
                note(format_args!("waiting for a second player in room {room}"));
            }
            (Event::Started, Some(record)) => {
                self.points = Some(PointReader::new(record.game().position().size()));
                self.introduce(record)?;
            }
            (&Event::Moved { point, .. }, Some(record)) => {
                let mover = record.game().position().to_move().opponent();
                if self.at_keyboard && self.sent.is_none() {
                    note(format_args!(
                        "{} plays {}",
                        label(record, mover),
                        point_name(record, point)
                    ));
                }
                report::show_board(record, self.output)?;
            }
            (Event::Turn { .. }, _) => {
                self.sent = None;
                self.prompt()?;
            }
            (Event::Refused { reason, .. }, _) if let Some(line) = self.sent.take() => {
                self.go_on(Err(refusal(reason, &line)))?;
            }
            _ => news(event).into_iter().for_each(note),
        }
        Ok(())
    }

    fn introduce(&self, record: &Record) -> io::Result<()> {
        let room = self.client.room().unwrap_or_default();
        let role = self
            .client
            .player()
            .map_or("watching".to_owned(), |side| label(record, side));
        note(format_args!(
            "room {room}, {}: you are {role}",
            report::setting(record)
        ));
        if self.at_keyboard {
            if let Some(token) = self.client.token() {
                note("type `row col`, such as `7 7`, or `help`; --screen plays by mouse or arrows");
                note(format_args!(
                    "should this program be closed, --rejoin {token} takes your seat again"
                ));
            }
            write!(io::stderr(), "{}", report::diagram(record))?;
        }
        Ok(())
    }

    /// A person is answered at once. From a pipe, a move waits for its turn, and so does the end.
    fn is_ready_for(&self, typed: &Typed) -> bool {
        let is_ready_for_word = |word| match word {
            Word::Quit | Word::Help => true,
            _ => self.client.record().is_some(),
        };
        match typed {
            _ if self.at_keyboard || self.client.is_to_move() => true,
            Typed::Line(line) => {
                self.sent.is_none() && Word::read(line).is_some_and(is_ready_for_word)
            }
            Typed::End => false,
        }
    }

    fn take(&mut self, line: Line) -> Result<(), Failure> {
        let obeyed = self.obey(line);
        self.go_on(obeyed)
    }

    fn go_on(&self, obeyed: Result<(), Failure>) -> Result<(), Failure> {
        match obeyed {
            Err(Failure::Error(error)) if self.client.is_to_move() => {
                Diagnostic::help(*error, "you go again").print()
            }
            Err(Failure::Error(error)) => error.print(),
            other => other?,
        }
        Ok(self.prompt()?)
    }

    fn obey(&mut self, line: Line) -> Result<(), Failure> {
        let sent = match (
            Word::read(&line),
            self.client.record().zip(self.points.as_mut()),
        ) {
            (Some(Word::Help), _) => return Ok(writeln!(io::stderr(), "{MOVES_HELP}\n{HELP}")?),
            (_, None) => return Err(refusal("the game has not begun", &line)),
            (None, Some((_, points))) => match read_point(points, &line)? {
                Some(point) => self.client.play(point),
                None => return Ok(()),
            },
            (Some(Word::Resign), _) => self.client.resign(),
            (Some(Word::Board), Some((record, _))) => {
                return Ok(write!(io::stderr(), "{}", report::diagram(record))?);
            }
            (Some(Word::Save(path)), Some((record, _))) => return save(record, path).map(note),
            (Some(_), _) => return Err(refusal("that is for local play only", &line)),
        };
        sent.map_err(|error| refusal(error, &line))?;
        self.sent = Some(line);
        Ok(())
    }

    fn prompt(&self) -> io::Result<()> {
        match self.client.record() {
            Some(record) if self.at_keyboard && self.client.is_to_move() => report::prompt(record),
            _ => Ok(()),
        }
    }
}
