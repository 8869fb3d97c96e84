//! Draws and dispatches: what they touched, and the words of their reports.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::entry::calls;
use crate::{
    commands::{Command, DrawAccess, DrawCommand, DrawnBytes, Executed, KnownBytes},
    layout::{Piece, Tiling},
    report::{Error, Report, Rule},
    rules::Role,
    sampling::pinned::piece,
    tile_pool::NewBytes,
    trace::{
        reader::{
            context::LineContext,
            failure::{LineFailure, LineResult},
        },
        syntax::{
            error::Cause,
            fields::{Fields, parse},
            output::{JsonObject, Name, Quoted, Tuple},
            values::{List, Text},
        },
        writer::recording::Recording,
    },
    types::{BindFlags, InvalidArgument, Limit, PAGE_BYTES, Span},
    validation::check_bind,
};

calls! {
    draw: "touches" "data" "conflict" "origins";
    dispatch: "touches" "data" "conflict" "origins";
}

const TOUCH: &[&str] = &["resource", "as", "tiles", "spans", "possible"];
const ROLES: [(&str, Role); 4] = [
    ("read", Role::Read),
    ("test", Role::TargetRead),
    ("render", Role::Render),
    ("write", Role::ShaderWrite),
];

/// A longer access is cut into several entries, since only the list of entries can be spread over `part` lines.
const PIECES_IN_AN_ENTRY: usize = 1 << 13;
/// The most tiles and spans in one line.
const MAX_PIECES: u64 = 1 << 22;

fn draw(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    replay(context, fields, false)
}

fn dispatch(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    replay(context, fields, true)
}

fn objects<'a>(
    fields: &Fields<'a>,
    field: &'static str,
    keys: &[&'static str],
) -> Result<List<Fields<'a>>, Cause> {
    let list = fields.list(field, |json: &RawValue| {
        let entry: Fields<'_> = parse(field, json.get())?;
        entry.allow(&[keys]).map(|()| entry)
    });
    Ok(list?.unwrap_or_default())
}

fn replay(context: &mut LineContext<'_>, fields: &Fields<'_>, is_dispatch: bool) -> LineResult {
    let (mut accesses, mut pieces) = (Vec::<DrawAccess>::new(), 0);
    for entry in &objects(fields, "touches", TOUCH)? {
        let access = read_access(context, entry, &mut pieces)?;
        match accesses
            .iter_mut()
            .rfind(|known| (known.resource, known.role) == (access.resource, access.role))
        {
            Some(known) => {
                known.pieces.extend(access.pieces);
                known.possible.extend(access.possible);
            }
            None => accesses.push(access),
        }
    }
    let bytes = written_bytes(context, fields, &mut accesses)?;

    let mut origins = Vec::new();
    for entry in &objects(fields, "origins", &["resource", "rule", "text"])? {
        let (rule, text): (Text<'_>, Text<'_>) = (entry.required("rule")?, entry.required("text")?);
        origins.push((
            context.objects.resource(entry, "resource")?.id(),
            rule,
            InvalidArgument::escaped(&text),
        ));
    }
    let explain = |report: &Report| {
        let about = (report.finding.resource.id, report.rule().code());
        origins
            .iter()
            .find(|(resource, rule, _)| (*resource, &**rule) == about)
            .map(|(.., text)| text.clone())
    };
    let command = DrawCommand { is_dispatch, accesses: accesses.into(), bytes, explain: &explain };
    Ok(context.device.execute(&Command::Draw(command)).map(drop)?)
}

/// Reads what was written, and tells each piece where its bytes are.
fn written_bytes(
    context: &LineContext<'_>,
    fields: &Fields<'_>,
    accesses: &mut [DrawAccess],
) -> Result<DrawnBytes<'static>, LineFailure> {
    let writes =
        accesses.iter_mut().filter(|access| access.role.writes()).flat_map(|access| &mut access.pieces);
    let pieces: Vec<_> = writes.map(|(_, piece)| piece).filter(|piece| !piece.span.is_empty()).collect();
    let Some(runs) = fields.runs("data")?.filter(|runs| runs.len() > 0) else {
        pieces.into_iter().zip(0..).for_each(|(piece, nth)| piece.column = nth);
        return Ok(DrawnBytes::Unspecified { conflict: fields.switch("conflict")? });
    };
    let length = pieces.iter().map(|piece| u64::from(piece.span.bytes())).sum();
    context.device.state().gpu.check_working_memory(length).map_err(Error::from)?;
    let (mut bytes, mut position) = (KnownBytes::default(), 0);
    for piece in pieces {
        piece.column = bytes.add(piece.span, |_, out| {
            runs.write(position, out);
            position += out.len() as u64;
        });
    }
    Ok(DrawnBytes::Known(Cow::Owned(bytes)))
}

/// `pieces` counts those of the line so far.
fn read_access(
    context: &LineContext<'_>,
    entry: &Fields<'_>,
    pieces: &mut u64,
) -> Result<DrawAccess, LineFailure> {
    let resource = context.objects.resource(entry, "resource")?;
    let (tiling, name): (_, Text<'_>) = (resource.tiling(), entry.required("as")?);
    let known = ROLES.iter().find(|(known, _)| *known == &*name);
    let &(_, role) = known.ok_or_else(|| Cause::unknown("role", &name, ROLES.map(|(name, _)| name)))?;
    match role {
        Role::Render | Role::TargetRead => check_bind(tiling, BindFlags::TARGET)?,
        Role::ShaderWrite => check_bind(tiling, BindFlags::UNORDERED_ACCESS)?,
        _ => {}
    }
    let possible: Vec<u32> = entry.optional("possible")?.unwrap_or_default();
    possible.iter().try_for_each(|&tile| check_tiles(tiling, tile, 1))?;
    let mut access = DrawAccess { resource: resource.id(), role, pieces: Default::default(), possible };

    for [first, count] in entry.optional::<Vec<[u32; 2]>>("tiles")?.unwrap_or_default() {
        check_tiles(tiling, first, count)?;
        *pieces += u64::from(count);
        Limit::TilesInOneCall.check(*pieces, MAX_PIECES).map_err(Error::from)?;
        let whole = |tile| (tiling.subresource_of(tile), piece(tile, Span::WHOLE));
        access.pieces.extend((first..first + count).map(whole));
    }
    for [tile, subresource, start, len, stride, rows] in
        entry.optional::<Vec<[u32; 6]>>("spans")?.unwrap_or_default()
    {
        check_tiles(tiling, tile, 1)?;
        let is_its_subresource = match tiling.is_packed(tile) {
            true => (tiling.standard_mips()..tiling.mip_levels()).contains(&subresource),
            false => subresource == tiling.subresource_of(tile),
        };
        let end = u64::from(start) + u64::from(rows.wrapping_sub(1)) * u64::from(stride.min(PAGE_BYTES));
        if !is_its_subresource || rows == 0 || len > stride || end + u64::from(len) > PAGE_BYTES.into() {
            return Err(
                InvalidArgument::described(&format!("a span of tile {tile} does not lie in it")).into()
            );
        }
        let span =
            if len == 0 { Span::EMPTY } else { Span { start, len, stride: stride.min(PAGE_BYTES), rows } };
        access.pieces.push((subresource, piece(tile, span)));
    }
    access.pieces.sort_by_key(|(_, piece)| piece.tile);
    Ok(access)
}

fn check_tiles(tiling: &Tiling, first: u32, count: u32) -> Result<(), InvalidArgument> {
    match u64::from(first) + u64::from(count) {
        end if end <= tiling.total_tiles().into() => Ok(()),
        end => Err(InvalidArgument::described(&format!(
            "a draw touches tile {} of a resource that has {}; was it recorded under another profile?",
            end - 1,
            tiling.total_tiles()
        ))),
    }
}

pub(super) fn record(recording: &mut Recording, executed: &Executed<'_>, command: &DrawCommand<'_>) {
    let mut entries = Vec::new();
    for access in command.accesses.iter() {
        let (tiling, mut chunks) =
            (executed.gpu[access.resource].tiling(), access.pieces.chunks(PIECES_IN_AN_ENTRY));
        let first = (chunks.next().unwrap_or_default(), &access.possible[..]);
        for (pieces, possible) in [first].into_iter().chain(chunks.map(|pieces| (pieces, &[][..]))) {
            let role = ROLES.iter().find(|(_, role)| *role == access.role).map_or("read", |(name, _)| name);
            let mut entry = JsonObject::default();
            entry.field("resource", recording.ids.resource(access.resource)).field("as", Quoted(role));
            record_pieces(&mut entry, tiling, pieces);
            entry.optional("possible", list(possible.iter()));
            entries.push(entry);
        }
    }
    recording.out.list("touches", entries);

    let reports = match executed.outcome {
        Ok(reports) => reports,
        Err(Error::Rule(report)) => std::slice::from_ref(&**report),
        Err(_) => &[],
    };
    match &command.bytes {
        DrawnBytes::Known(bytes) if recording.hashed.is_none() => {
            let writes = command.accesses.iter().filter(|access| access.role.writes());
            let pieces = writes.flat_map(|access| &access.pieces).filter(|(_, piece)| !piece.span.is_empty());
            let data = pieces.map(|(_, piece)| match bytes.of(piece) {
                NewBytes::Rows { bytes, .. } => bytes.to_vec(),
                NewBytes::Tile(tile) => {
                    let mut bytes = vec![0; PAGE_BYTES as usize];
                    tile.read(0, &mut bytes);
                    bytes
                }
            });
            recording.out.runs("data", data);
        }
        _ => {
            let conflict = reports.iter().any(|report| report.rule() == Rule::DuplicateWrite);
            recording.out.line.unless("conflict", conflict, false);
        }
    }
    let origins = reports.iter().filter_map(|report| {
        let mut origin = JsonObject::default();
        origin.field("resource", recording.ids.resource(report.finding.resource.id));
        origin.field("rule", Name(report.rule())).field("text", Quoted(report.context.as_ref()?));
        Some(origin)
    });
    let origins = list(origins);
    recording.out.line.optional("origins", origins);
}

/// Whole tiles go in runs, and the rest as spans.
fn record_pieces(entry: &mut JsonObject, tiling: &Tiling, pieces: &[(u32, Piece)]) {
    let is_whole = |&&(subresource, piece): &&(u32, Piece)| {
        piece.span.is_whole() && subresource == tiling.subresource_of(piece.tile)
    };
    let tiles: Vec<u32> = pieces.iter().filter(is_whole).map(|(_, piece)| piece.tile).collect();
    let runs = tiles.chunk_by(|tile, next| tile + 1 == *next).map(|run| Tuple([run[0], run.len() as u32]));
    let spans =
        pieces.iter().filter(|piece| !is_whole(piece)).map(|&(subresource, Piece { tile, span, .. })| {
            Tuple([tile, subresource, span.start, span.len, span.stride, span.rows])
        });
    entry.optional("tiles", list(runs)).optional("spans", list(spans));
}

/// `None` if it is empty.
fn list(entries: impl Iterator<Item: ToString>) -> Option<String> {
    let entries: Vec<String> = entries.map(|entry| entry.to_string()).collect();
    (!entries.is_empty()).then(|| format!("[{}]", entries.join(", ")))
}
