//! What a reader has to tell the user about an input that it accepts.

use std::fmt::Display;
use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::names;
use super::square::Square;
use crate::error::{Error, Result, bail};

/// What becomes of an input that has a second reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Refuse,
    Warn,
}

/// What a reader has found of its own format.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Found {
    /// At most titles and comments, which any input may have.
    #[default]
    Nothing,
    Data,
    /// Something that no other grammar has.
    Signature,
}

/// The notes on one input, shared by all that reads it.
#[derive(Clone, Default)]
pub struct Notes {
    written: Arc<Mutex<Written>>,
    /// Spares a stream of graph6 a lock for each line.
    has_warned: Arc<AtomicBool>,
    /// Whether the reader is only being tried on a copy, to learn if the input follows its grammar.
    pub is_trial: bool,
}

#[derive(Default)]
struct Written {
    description: Option<String>,
    name: Option<String>,
    warnings: Vec<String>,
    warned_from: Vec<&'static Location<'static>>,
    found: Found,
    has_header: bool,
    square: Option<Square>,
}

impl Notes {
    pub fn of_trial() -> Self {
        Self { is_trial: true, ..Self::default() }
    }

    /// Says that the reader is past any titles, and in data that has its format's shape.
    pub fn found_data(&self) {
        if self.is_trial {
            self.written().found = Found::Data;
        }
    }

    /// Says that the input can be in no other format, sound or not. That ends a trial.
    pub fn found_signature(&self) -> Result<()> {
        if self.is_trial {
            self.written().found = Found::Signature;
            bail!(Graph, "the trial is over");
        }
        Ok(())
    }

    /// Keeps the first matrix whose rows could as well be edges.
    pub(super) fn found_square(&self, square: Square) {
        self.written().square.get_or_insert(square);
    }

    pub(super) fn found_header(&self, line: u64) {
        self.describe(format_args!("edge list below the header on line {line}"));
        self.written().has_header = true;
    }

    pub(super) fn has_header(&self) -> bool {
        self.written().has_header
    }

    pub(super) fn found(&self) -> Found {
        self.written().found
    }

    pub(super) fn take_square(&self) -> Option<Square> {
        self.written().square.take()
    }

    /// Each place in the code warns once for an input, so a million weights make one warning.
    #[track_caller]
    pub fn warn(&self, warning: impl Display) {
        let (mut written, caller) = (self.written(), Location::caller());
        if !written.warned_from.contains(&caller) {
            written.warned_from.push(caller);
            written.warnings.push(warning.to_string());
            self.has_warned.store(true, Ordering::Relaxed);
        }
    }

    /// A second reading is no fault of grammar, so a trial goes on.
    #[track_caller]
    pub fn report(&self, verdict: Verdict, error: Error) -> Result<()> {
        if verdict == Verdict::Refuse && !self.is_trial {
            return Err(error);
        }
        self.warn(error);
        Ok(())
    }

    /// Reports the first refusal, or else the first warning.
    #[track_caller]
    pub fn report_gravest(&self, findings: impl IntoIterator<Item = (Verdict, Error)>) -> Result<()> {
        let Some((verdict, error)) = findings.into_iter().min_by_key(|finding| finding.0) else { return Ok(()) };
        self.report(verdict, error)
    }

    pub fn take_warnings(&self) -> Vec<String> {
        if self.has_warned.load(Ordering::Relaxed) { std::mem::take(&mut self.written().warnings) } else { Vec::new() }
    }

    /// Says how the first graph was read, where the format's name does not say it all.
    pub fn describe(&self, description: impl Display) {
        self.written().description.get_or_insert_with(|| description.to_string());
    }

    pub fn description(&self) -> Option<String> {
        self.written().description.clone()
    }

    /// Keeps the name that the input gives the graph being read, if it is fit to be one.
    pub fn name_graph(&self, name: Option<String>) {
        if let Some(name) = name.filter(|name| !name.trim().is_empty() && names::check(name).is_ok()) {
            self.written().name = Some(name);
        }
    }

    pub fn take_name(&self) -> Option<String> {
        self.written().name.take()
    }

    fn written(&self) -> MutexGuard<'_, Written> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
