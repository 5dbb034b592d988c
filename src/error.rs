//! The one error type: a kind for programs, and a message for people.

/// The result of anything that can be given bad input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An unknown game, or options that do not fit together.
    Usage,
    /// A graph that cannot be built, read or written.
    Graph,
    /// A move that is malformed or illegal.
    Move,
    /// Input past a documented limit.
    Limit,
    /// A mistake in a statement.
    Statement,
    /// A checkpoint, database, certificate or saved game that is damaged, foreign or too new.
    Storage,
    /// The operating system refused to read or write.
    Io,
}

/// A failure, with a message that names its cause and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    is_closed_pipe: bool,
    line: Option<u64>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), is_closed_pipe: false, line: None }
    }

    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Whether a write failed because its reader had gone.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.is_closed_pipe
    }

    /// The same error, prefixed with where it happened: a file, a line or a graph's name.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// The same error, placed on a line of an input.
    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self.at(format_args!("line {line}")) }
    }

    pub(crate) fn line(&self) -> Option<u64> {
        self.line
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        let is_closed_pipe = error.kind() == std::io::ErrorKind::BrokenPipe;
        Self { is_closed_pipe, ..Self::new(ErrorKind::Io, error.to_string()) }
    }
}

/// Builds an [`Error`] from a kind and a format string: `error!(Move, "{name} is taken")`.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format!($($message)+))
    };
}

/// Returns early with `error!(...)`.
macro_rules! bail {
    ($($error:tt)+) => {
        return Err($crate::error::error!($($error)+))
    };
}

pub(crate) use {bail, error};

/// `"; did you mean 'wheel'?"` for the known word nearest to `word`, or nothing if none is near.
pub(crate) fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_WORD: usize = 64;
    let word: String = word.chars().take(LONGEST_WORD).flat_map(char::to_lowercase).collect();
    known
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&word, candidate), candidate))
        .filter(|&(likeness, _)| likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, nearest)| format!("; did you mean '{nearest}'?"))
}

/// Users' text made fit for a one-line message: control characters escaped, and a long text cut short.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST_EXCERPT: usize = 60;
    let mut shown = String::new();
    for (count, letter) in text.chars().enumerate() {
        match letter {
            _ if count == LONGEST_EXCERPT => return shown + "…",
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}
