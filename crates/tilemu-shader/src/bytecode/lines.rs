//! The HLSL line of each instruction, from the program database that the compiler's debug flag adds.

use std::{collections::BTreeMap, io, sync::OnceLock};

use pdb2::{FallibleIterator, LineInfo, PDB, Source, SourceSlice, SourceView, SymbolData};

use super::container::Container;

/// The file and line of the code that starts at each byte of the program. `None` where a range ends.
type Table = BTreeMap<u32, Option<(String, u32)>>;

/// The database is read only when a report needs it.
#[derive(Debug)]
pub(crate) struct SourceLines {
    database: Option<Box<[u8]>>,
    table: OnceLock<Table>,
}

impl SourceLines {
    /// The parser panics on some damage, so it is given only what a checksum vouches for.
    pub fn new(container: &Container<'_>) -> Self {
        let database = container.chunk(b"SPDB").filter(|_| container.has_checksum());
        Self { database: database.map(Box::from), table: OnceLock::new() }
    }

    /// The file and line of the instruction at a token, if the database is there and can be read.
    pub fn of_token(&self, token: usize) -> Option<(&str, u32)> {
        let database = self.database.as_deref()?;
        // A database that was damaged before it got its checksum must not cost the user the report.
        let read =
            || std::panic::catch_unwind(|| read_table(database).ok()).ok().flatten().unwrap_or_default();
        let (file, line) = self.table.get_or_init(read).range(..=token as u32 * 4).next_back()?.1.as_ref()?;
        Some((file, *line))
    }
}

fn read_table(database: &[u8]) -> pdb2::Result<Table> {
    let mut database = PDB::open(InMemory(database))?;
    let (strings, information) = (database.string_table()?, database.debug_information()?);
    let module = information.modules()?.next()?.map(|module| database.module_info(&module)).transpose()?;
    let Some(module) = module.flatten() else { return Ok(Table::new()) };
    let (program, mut table) = (module.line_program()?, Table::new());

    // A later range lies inside an earlier one, which goes on after it. So an expression's line, which follows its
    // statement's, is the one that is kept.
    let mut add = |line: LineInfo| {
        let (start, length) = (line.offset.offset, line.length.unwrap_or(0));
        let file = program.get_file_info(line.file_index)?.name.to_string_lossy(&strings)?.into_owned();
        if length > 0 {
            let end = start.saturating_add(length);
            let resumed = table.range(..=end).next_back().and_then(|(_, place)| place.clone());
            while let Some((&inside, _)) = table.range(start..end).next() {
                table.remove(&inside);
            }
            table.insert(end, resumed);
        }
        table.insert(start, Some((file, line.line_start)));
        Ok::<_, pdb2::Error>(())
    };
    program.lines().for_each(&mut add)?;

    // Every function is inlined, and the lines above are those of the calls.
    let inlinees: BTreeMap<_, _> =
        module.inlinees()?.map(|inlinee| Ok((inlinee.index(), inlinee))).collect()?;
    let (mut symbols, mut procedure_start) = (module.symbols()?, Default::default());
    while let Some(symbol) = symbols.next()? {
        match symbol.parse() {
            Ok(SymbolData::Procedure(procedure)) => procedure_start = procedure.offset,
            Ok(SymbolData::InlineSite(site)) if inlinees.contains_key(&site.inlinee) => {
                inlinees[&site.inlinee].lines(procedure_start, &site).for_each(&mut add)?;
            }
            _ => {}
        }
    }
    Ok(table)
}

/// Unlike the parser's own source, it never allocates more than the database's size.
#[derive(Debug)]
struct InMemory<'a>(&'a [u8]);

#[derive(Debug)]
struct Stream(Vec<u8>);

impl<'a> Source<'a> for InMemory<'a> {
    fn view(&mut self, slices: &[SourceSlice]) -> io::Result<Box<dyn SourceView<'a> + Send + Sync>> {
        let mut bytes = Vec::new();
        for slice in slices {
            let part = self.0.get(slice.offset as usize..).and_then(|rest| rest.get(..slice.size));
            let part = part.filter(|part| bytes.len() + part.len() <= self.0.len());
            bytes.extend_from_slice(part.ok_or(io::ErrorKind::UnexpectedEof)?);
        }
        Ok(Box::new(Stream(bytes)))
    }
}

impl SourceView<'_> for Stream {
    fn as_slice(&self) -> &[u8] {
        &self.0
    }
}
