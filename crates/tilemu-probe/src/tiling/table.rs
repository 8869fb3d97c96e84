//! The tiling CSV.

use std::io;

use csv::StringRecord;
use tilemu::TextureDesc;

use super::case::{Case, CaseError};
use super::row::{Answer, Row};

const HEADER: &str =
    "format,width,height,mip_levels,array_size,samples,tile_width,tile_height,standard_mips,packed_tiles";

/// Why a CSV cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The file is unreadable, is not UTF-8, or has a line with the wrong number of cells.
    #[error("{0}")]
    Csv(#[from] csv::Error),
    /// The header lacks a column.
    #[error("the header has no column named {0}; columns are separated by commas")]
    MissingColumn(&'static str),
    /// A cell is not a count.
    #[error("row {row}: {column} is {found:?}, not a whole number from 0 to {}", u32::MAX)]
    NotACount {
        /// The row; the header is row 1.
        row: u64,
        /// The cell's column.
        column: &'static str,
        /// The cell's text.
        found: String,
    },
    /// A row describes a texture that cannot be probed.
    #[error("row {row}: {cause}")]
    Case {
        /// The row; the header is row 1.
        row: u64,
        /// What is wrong with the texture.
        cause: CaseError,
    },
    /// Nothing follows the header.
    #[error("the file describes no texture")]
    Empty,
}

/// Reads the textures of a CSV. Only the six columns that describe them need be there.
pub fn read_cases(csv: impl io::Read) -> Result<Vec<Case>, TableError> {
    read(csv, |line| line.case())
}

/// Reads a whole capture.
pub fn read_rows(csv: impl io::Read) -> Result<Vec<Row>, TableError> {
    read(csv, |line| Ok(Row { case: line.case()?, answer: line.answer()? }))
}

/// Writes a capture, header included. No cell needs quoting.
pub fn write_rows(mut out: impl io::Write, rows: &[Row]) -> io::Result<()> {
    writeln!(out, "{HEADER}")?;
    for Row { case, answer: Answer { tile_width, tile_height, standard_mips, packed_tiles } } in rows {
        writeln!(out, "{case},{tile_width},{tile_height},{standard_mips},{packed_tiles}")?;
    }
    out.flush()
}

fn read<T>(
    csv: impl io::Read,
    parse: impl Fn(Line<'_>) -> Result<T, TableError>,
) -> Result<Vec<T>, TableError> {
    let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).from_reader(csv);
    let header = reader.headers()?.clone();
    let items = reader
        .records()
        .map(|cells| parse(Line { header: &header, cells: &cells? }))
        .collect::<Result<Vec<_>, _>>()?;
    if items.is_empty() { Err(TableError::Empty) } else { Ok(items) }
}

struct Line<'a> {
    header: &'a StringRecord,
    cells: &'a StringRecord,
}

impl Line<'_> {
    fn case(&self) -> Result<Case, TableError> {
        let bad_case = |cause| TableError::Case { row: self.number(), cause };
        let format = self
            .cell("format")?
            .parse()
            .map_err(|cause| bad_case(tilemu::Error::InvalidArgument(cause).into()))?;
        let desc = TextureDesc::new(format, self.count("width")?, self.count("height")?)
            .mip_levels(self.count("mip_levels")?)
            .array_size(self.count("array_size")?)
            .samples(self.count("samples")?);
        Case::new(desc).map_err(bad_case)
    }

    fn answer(&self) -> Result<Answer, TableError> {
        Ok(Answer {
            tile_width: self.count("tile_width")?,
            tile_height: self.count("tile_height")?,
            standard_mips: self.count("standard_mips")?,
            packed_tiles: self.count("packed_tiles")?.into(),
        })
    }

    fn count(&self, column: &'static str) -> Result<u32, TableError> {
        let cell = self.cell(column)?;
        cell.parse().map_err(|_| TableError::NotACount { row: self.number(), column, found: cell.into() })
    }

    fn cell(&self, column: &'static str) -> Result<&str, TableError> {
        let cell = self.header.iter().zip(self.cells).find(|&(name, _)| name == column);
        cell.map(|(_, text)| text).ok_or(TableError::MissingColumn(column))
    }

    /// Counts records, because the reader's line numbers lag by one in a file with CRLF endings.
    fn number(&self) -> u64 {
        self.cells.position().map_or(0, |position| position.record() + 1)
    }
}
