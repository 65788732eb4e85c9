//! Text that is charged to the budget as it grows.

use std::io;

use askama::Template;
use serde::Serialize;

use crate::core::{Budget, Meter, Reservation, Stopped};

pub(super) struct Output<'a> {
    bytes: Vec<u8>,
    meter: Meter<'a>,
    memory: Reservation,
    /// Why the last write through [`io::Write`] failed.
    stopped: Option<Stopped>,
}

impl<'a> Output<'a> {
    pub(super) fn new(budget: &'a Budget) -> Output<'a> {
        Output { bytes: Vec::new(), meter: budget.meter(), memory: budget.reserve(), stopped: None }
    }

    fn push(&mut self, bytes: &[u8]) -> Result<(), Stopped> {
        self.meter.spend(Meter::STEP + bytes.len())?;
        let (length, capacity) = (self.bytes.len(), self.bytes.capacity());
        if bytes.len() > capacity - length {
            let more = bytes.len() + capacity / 2;
            self.memory.grow(more)?;
            self.bytes.try_reserve_exact(capacity - length + more).map_err(|_| Stopped::Memory)?;
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    pub(super) fn line(&mut self, line: impl AsRef<str>) -> Result<(), Stopped> {
        self.push(line.as_ref().trim_end().as_bytes())?;
        self.push(b"\n")
    }

    pub(super) fn draw(&mut self, element: impl Template) -> Result<(), Stopped> {
        self.line(element.to_string())
    }

    pub(super) fn json(&mut self, row: &impl Serialize) -> Result<(), Stopped> {
        // The rows hold nothing that JSON cannot, so only the budget can refuse them.
        serde_json::to_writer(&mut *self, row).map_err(|_| self.stopped.unwrap_or(Stopped::Memory))?;
        self.push(b"\n")
    }

    pub(super) fn finish(self) -> String {
        String::from_utf8(self.bytes).expect("only whole texts are written")
    }
}

impl io::Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes).map_err(|stopped| io::Error::other(*self.stopped.insert(stopped)))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
