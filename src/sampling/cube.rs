//! Directions, faces, and which texels meet at a cube's edges (specification 7.18.11).

use std::ops::{Neg, Range, RangeInclusive};

pub(crate) const FACES: u32 = 6;

/// A vector in a face's frame: s, t, and the distance towards the face.
fn onto<T: Neg<Output = T>>(face: u32, [x, y, z]: [T; 3]) -> [T; 3] {
    match face {
        0 => [-z, -y, x],
        1 => [z, -y, -x],
        2 => [x, z, y],
        3 => [x, -z, -y],
        4 => [x, -y, z],
        _ => [-x, -y, -z],
    }
}

/// The inverse of [`onto`].
fn out_of<T: Neg<Output = T>>(face: u32, [s, t, major]: [T; 3]) -> [T; 3] {
    match face {
        0 => [major, -t, -s],
        1 => [-major, -t, s],
        2 => [s, major, t],
        3 => [s, -major, -t],
        4 => [s, -t, major],
        _ => [-s, -t, -major],
    }
}

/// Ties prefer Z, then Y.
pub(super) fn face_of(direction: [f64; 3]) -> u32 {
    let [x, y, z] = direction.map(f64::abs);
    let axis = if x > y && x > z {
        0
    } else if y > z {
        1
    } else {
        2
    };
    2 * axis + u32::from(direction[axis as usize] < 0.0)
}

/// The face that a direction points at, and the uv there, which is NaN where it has no value.
pub(crate) fn project(direction: [f32; 3]) -> (u32, [f64; 2]) {
    let direction = direction.map(f64::from);
    let face = face_of(direction);
    let [s, t, major] = onto(face, direction);
    (face, [s, t].map(|along| (along / (2.0 * major) + 0.5).clamp(0.0, 1.0)))
}

/// The direction of a uv on a face.
pub(crate) fn direction(face: u32, uv: [f32; 2]) -> [f32; 3] {
    out_of(face, [2.0 * uv[0] - 1.0, 2.0 * uv[1] - 1.0, 1.0])
}

/// The change of [`direction`] that gives this change of uv.
pub(crate) fn tangent(face: u32, change: [f32; 2]) -> [f32; 3] {
    out_of(face, [2.0 * change[0], 2.0 * change[1], 0.0])
}

/// How the uv on `face` changes with the direction, by the quotient rule.
pub(crate) fn derivative(face: u32, direction: [f32; 3], change: [f32; 3]) -> [f64; 2] {
    let [s, t, major] = onto(face, direction.map(f64::from));
    let [ds, dt, dmajor] = onto(face, change.map(f64::from));
    [(s, ds), (t, dt)].map(|(along, change)| (change * major - along * dmajor) / (2.0 * major * major))
}

/// The slice and texel that an index names, which may be one step off its face.
/// `None` off a corner, where there is no texel.
pub(crate) fn texel(slice: u32, index: [i32; 2], size: i32) -> Option<(u32, [i32; 2])> {
    match index.map(|index| (0..size).contains(&index)) {
        [true, true] => Some((slice, index)),
        [false, false] => None,
        _ => {
            let [s, t] = index.map(|index| 2 * index.clamp(-1, size) + 1 - size);
            let centre = out_of(slice % FACES, [s, t, size]);
            let face = face_of(centre.map(f64::from));
            let [s, t, major] = onto(face, centre);
            Some((slice - slice % FACES + face, [s, t].map(|along| (along + major) * size / (2 * major))))
        }
    }
}

/// A box of texels or indices in one slice.
pub(crate) type TexelBox = (u32, [Range<i32>; 2]);

/// The texels that a box of indices names on each adjoining face, where it runs off its own.
pub(crate) fn across_edges(
    slice: u32,
    indices: [RangeInclusive<i32>; 2],
    size: i32,
) -> impl Iterator<Item = TexelBox> {
    let (face, size) = (slice % FACES, i64::from(size));
    let ends = indices.map(|indices| [*indices.start(), *indices.end()].map(i64::from));
    let edges = [(0, -1), (0, size), (1, -1), (1, size)].into_iter();
    edges.filter_map(move |(axis, first_off): (usize, i64)| {
        let furthest = if first_off < 0 { ends[axis][0].min(0) } else { ends[axis][1].max(size - 1) };
        if (0..size).contains(&furthest) {
            return None;
        }
        let direction = |off: i64, along: i64| {
            let [s, t] =
                if axis == 0 { [off, along] } else { [along, off] }.map(|index| 2 * index + 1 - size);
            out_of(face, [s, t, size])
        };
        let neighbour = face_of(direction(first_off, 0).map(|part| part as f64));
        let corners = [first_off, furthest].map(|off| {
            ends[1 - axis].map(|along| {
                let [s, t, major] = onto(neighbour, direction(off, along));
                [s, t].map(|part| (part + major) * size / (2 * major))
            })
        });
        // Further out, perspective shrinks the box, and with it the margin that a filter needs.
        let margin = i64::from(furthest != first_off);
        let texels = [0, 1].map(|axis| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|nth| corners.as_flattened()[nth][axis]);
            let [first, last] = [a.min(b).min(c).min(d) - margin, a.max(b).max(c).max(d) + margin]
                .map(|index| index.clamp(0, size - 1) as i32);
            first..last + 1
        });
        Some((slice - face + neighbour, texels))
    })
}

/// For each edge of the face that a box of its texels touches, the indices one step off the
/// adjoining face that name those texels.
pub(crate) fn seen_from_neighbours(texel_box: TexelBox, size: i32) -> impl Iterator<Item = TexelBox> {
    let (own, texels) = texel_box;
    let to_edges =
        texels.map(|Range { start, end }| start - i32::from(start == 0)..=end - i32::from(end < size));
    across_edges(own, to_edges, size).filter_map(move |(slice, mut indices)| {
        // The edge of the neighbour that leads back to this face.
        let (axis, off) = [(0, -1), (0, size), (1, -1), (1, size)].into_iter().find(|&(axis, off)| {
            let mut index = [0; 2];
            index[axis] = off;
            texel(slice, index, size).is_some_and(|(slice, _)| slice == own)
        })?;
        indices[axis] = off..off + 1;
        Some((slice, indices))
    })
}
