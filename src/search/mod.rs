//! Threshold search, its table, its threads and its limits. Nothing here knows a game.

mod bounds;
mod clock;
pub mod cpu;
mod engine;
mod entry;
pub mod extraction;
mod job;
mod key;
pub mod lanes;
mod limits;
pub mod machine;
mod progress;
mod recent;
mod reservation;
mod shared;
mod table;
mod tabulation;
mod thread;
mod threshold;

pub use bounds::{Bounds, Outcome, Question};
pub use clock::Instant;
pub use engine::{Child, Engine, Margin, POLL_INTERVAL, RANK_GRADE, Window, sift};
pub use entry::Known;
pub use job::Job;
pub use key::{Key, Salt};
pub use limits::{Limits, Stop};
pub use progress::{Monitor, Progress};
pub use recent::Recent;
pub use shared::{Claims, Posting, Shared};
pub use table::{SAVED_ENTRY_BYTES, Table};
pub use tabulation::Tabulation;
pub use thread::Thread;
pub use threshold::{Context, Searchable, Searcher};
