//! The checkpoint file, version 1.
//!
//! ```text
//! graphgames checkpoint 1      a line
//! {"game": ...}                a line of JSON: the question and the bounds proved, which every release will honour
//! entries                      the table, a cache that a release with another `table_version` skips
//! checksum                     CRC-32 of all the above, in 4 little-endian bytes
//! ```

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::error::{Result, bail, error, excerpt};
use crate::games::{Move, Position};
use crate::graph::formats::encode;
use crate::search::{Bounds, Question, SAVED_ENTRY_BYTES, Table};

const SIGNATURE: &str = "graphgames checkpoint ";
const VERSION: u32 = 1;
/// Changes whenever an engine's keys, or what a value under a key means, or the layout of an entry, changes.
const TABLE_VERSION: u32 = 3;
const LONGEST_HEADER: u64 = 1 << 20;
const CHECKSUM_BYTES: u64 = 4;
const CHUNK_BYTES: usize = SAVED_ENTRY_BYTES << 14;

/// The question, by vertex numbers: names would not change the answer.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedQuestion {
    game: String,
    graph: String,
    fixed: String,
    moves: String,
    question: String,
}

impl SavedQuestion {
    pub fn new(position: &Position, question: Question) -> Self {
        let position = position.as_played();
        let fixed = position.fixed().iter().map(|(vertex, labeller)| format!("{vertex}={}", labeller.label()));
        let moves = position.history().iter().map(|&choice| match choice {
            Move::Edge(edge) => format!("{}-{}", position.graph().edges()[edge].0, position.graph().edges()[edge].1),
            Move::Vertex(vertex) => vertex.to_string(),
            Move::Pass => "pass".into(),
        });
        Self {
            game: position.game().to_string(),
            graph: encode(position.graph()),
            fixed: fixed.collect::<Vec<_>>().join(" "),
            moves: moves.collect::<Vec<_>>().join(" "),
            question: match question {
                Question::Value => "value".into(),
                Question::Winner => "winner".into(),
                Question::AtLeast(threshold) => format!("at least {threshold}"),
            },
        }
    }

    /// The first thing in which this question is not the other, in words.
    pub fn difference_from(&self, other: &Self) -> Option<String> {
        let parts = [
            ("its game is", &self.game, &other.game),
            ("its graph is", &self.graph, &other.graph),
            ("its fixed labels are", &self.fixed, &other.fixed),
            ("its moves are", &self.moves, &other.moves),
            ("it asks for", &self.question, &other.question),
        ];
        let (part, own, wanted) = parts.into_iter().find(|(_, own, wanted)| own != wanted)?;
        Some(format!("{part} '{}', not '{}'", excerpt(own), excerpt(wanted)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Header {
    #[serde(flatten)]
    pub asked: SavedQuestion,
    lower: i32,
    upper: i32,
    pub seed: u64,
    table_version: u32,
}

impl Header {
    pub fn new(asked: SavedQuestion, Bounds { lower, upper }: Bounds, seed: u64) -> Self {
        Self { asked, lower, upper, seed, table_version: TABLE_VERSION }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::new(self.lower, self.upper)
    }
}

/// Writes a checkpoint. Other threads may go on searching in the table meanwhile.
pub fn write(out: &mut impl Write, header: &Header, table: Option<&Table>) -> io::Result<()> {
    let mut checksum = crc32fast::Hasher::new();
    let mut chunk = format!("{SIGNATURE}{VERSION}\n{}\n", serde_json::to_string(header)?).into_bytes();
    let mut entries = table.into_iter().flat_map(Table::save);
    while !chunk.is_empty() {
        checksum.update(&chunk);
        out.write_all(&chunk)?;
        chunk.clear();
        entries.by_ref().take(CHUNK_BYTES / SAVED_ENTRY_BYTES).for_each(|entry| chunk.extend(entry));
    }
    out.write_all(&checksum.finalize().to_le_bytes())
}

/// A checkpoint that has passed its checksum.
pub struct Saved {
    pub header: Header,
    entries: io::Take<BufReader<File>>,
}

/// Reads and checks the checkpoint at `path`, if there is one.
pub fn open(path: &Path) -> Result<Option<Saved>> {
    let length = match path.metadata() {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(metadata) if !metadata.is_file() => bail!(Storage, "this is not a file, so it cannot be a checkpoint"),
        metadata => metadata?.len(),
    };
    let mut file = BufReader::with_capacity(CHUNK_BYTES, File::open(path)?);
    let [first_line, header] = [read_line(&mut file)?, read_line(&mut file)?];
    match first_line.strip_prefix(SIGNATURE).and_then(|version| version.trim_end().parse::<u32>().ok()) {
        None => bail!(Storage, "this file is not a graphgames checkpoint"),
        Some(VERSION) => {}
        Some(version) => bail!(Storage, "this checkpoint has version {version}, which needs a newer graphgames"),
    }
    let (start, end) = (file.stream_position()?, length - CHECKSUM_BYTES);
    if start > end || !checksum_holds(&mut file, end)? {
        bail!(Storage, "this checkpoint is damaged or cut short: its checksum does not match");
    }
    let header =
        serde_json::from_str(&header).map_err(|cause| error!(Storage, "this checkpoint is damaged: {cause}"))?;
    file.seek(SeekFrom::Start(start))?;
    Ok(Some(Saved { header, entries: file.take(end - start) }))
}

impl Saved {
    /// Whether it has entries that were keyed another way, and must be left out.
    pub fn has_stale_table(&self) -> bool {
        self.header.table_version != TABLE_VERSION && self.entries.limit() > 0
    }

    /// Puts the entries into the table, and returns how many there were.
    pub fn fill(mut self, table: &Table) -> Result<u64> {
        let count = if self.header.table_version == TABLE_VERSION {
            self.entries.limit() / SAVED_ENTRY_BYTES as u64
        } else {
            0
        };
        while table.grow_towards(count) {}
        let mut entry = [0; SAVED_ENTRY_BYTES];
        for _ in 0..count {
            self.entries.read_exact(&mut entry)?;
            table.restore(entry);
        }
        Ok(count)
    }
}

fn read_line(file: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    file.take(LONGEST_HEADER).read_until(b'\n', &mut line)?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}

/// Whether the file's first `length` bytes are followed by their checksum.
fn checksum_holds(file: &mut BufReader<File>, length: u64) -> io::Result<bool> {
    file.rewind()?;
    let (mut checksum, mut contents) = (crc32fast::Hasher::new(), file.by_ref().take(length));
    while let chunk @ [_, ..] = contents.fill_buf()? {
        checksum.update(chunk);
        let read = chunk.len();
        contents.consume(read);
    }
    let mut stored = [0; CHECKSUM_BYTES as usize];
    file.read_exact(&mut stored)?;
    Ok(u32::from_le_bytes(stored) == checksum.finalize())
}
