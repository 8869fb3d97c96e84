//! Operands, and the stream of tokens that they are read from.

use super::error::{Defect, require};

/// An index may hold a register that is itself indexed, and so on this deep.
const MAX_NESTING: u32 = 2;

/// `count` bits of a token, from bit `first` up.
pub(super) fn bits(token: u32, first: u32, count: u32) -> u32 {
    token >> first & ((1 << count) - 1)
}

/// The unread tokens of one instruction or declaration.
pub(super) struct Tokens<'a>(pub &'a [u32]);

impl Tokens<'_> {
    pub fn take(&mut self) -> Result<u32, Defect> {
        self.0.split_off_first().copied().ok_or(Defect::Length)
    }

    /// Visits the tokens that extend `token`. The top bit of each says that another follows.
    pub fn extensions(&mut self, mut token: u32, mut visit: impl FnMut(u32)) -> Result<(), Defect> {
        while bits(token, 31, 1) == 1 {
            token = self.take()?;
            visit(token);
        }
        Ok(())
    }
}

/// The kind of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Register {
    Temp,
    Input,
    Output,
    IndexableTemp,
    Immediate([u32; 4]),
    Sampler,
    View,
    ConstantBuffer,
    ImmediateConstants,
    Label,
    Depth,
    DepthGreaterEqual,
    DepthLessEqual,
    Null,
    Rasterizer,
    OutputCoverage,
    InputCoverage,
    Uav,
    Shared,
    ThreadId,
    GroupId,
    ThreadInGroup,
    IndexInGroup,
    CycleCounter,
}

impl Register {
    /// The register, and how many indices it takes.
    fn from_number(number: u32) -> Result<(Self, u32), Defect> {
        Ok(match number {
            0 => (Self::Temp, 1),
            1 => (Self::Input, 1),
            2 => (Self::Output, 1),
            3 => (Self::IndexableTemp, 2),
            4 => (Self::Immediate([0; 4]), 0),
            6 => (Self::Sampler, 1),
            7 => (Self::View, 1),
            8 => (Self::ConstantBuffer, 2),
            9 => (Self::ImmediateConstants, 1),
            10 => (Self::Label, 1),
            12 => (Self::Depth, 0),
            13 => (Self::Null, 0),
            14 => (Self::Rasterizer, 0),
            15 => (Self::OutputCoverage, 0),
            30 => (Self::Uav, 1),
            31 => (Self::Shared, 1),
            32 => (Self::ThreadId, 0),
            33 => (Self::GroupId, 0),
            34 => (Self::ThreadInGroup, 0),
            35 => (Self::InputCoverage, 0),
            36 => (Self::IndexInGroup, 0),
            38 => (Self::DepthGreaterEqual, 0),
            39 => (Self::DepthLessEqual, 0),
            40 => (Self::CycleCounter, 0),
            value => return Err(Defect::Unknown { what: "kind of operand for this stage", value }),
        })
    }
}

/// A number, to which a register may be added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    pub base: u32,
    pub relative: Option<Box<Operand>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Operand {
    pub register: Register,
    /// Those that the register does not take are 0.
    pub indices: [Index; 2],
    /// As a destination, the components that are written.
    pub mask: u8,
    /// As a source, the component that each of the four is read from.
    pub swizzle: [usize; 4],
    pub is_negated: bool,
    pub is_absolute: bool,
}

impl Operand {
    pub(super) fn read(tokens: &mut Tokens<'_>) -> Result<Self, Defect> {
        Self::read_nested(tokens, 0)
    }

    fn read_nested(tokens: &mut Tokens<'_>, nesting: u32) -> Result<Self, Defect> {
        Defect::check_limit("the nesting of an index", nesting.into(), MAX_NESTING.into())?;
        let token = tokens.take()?;
        let (mut register, index_count) = Register::from_number(bits(token, 12, 8))?;
        require!(bits(token, 20, 2) == index_count, Operand { expected: "indexed as its register is" });
        let (mut mask, swizzle) = selection(token)?;
        if matches!(register, Register::Null) {
            mask = 0;
        }

        let mut modifiers = 0;
        tokens.extensions(token, |extension| {
            if bits(extension, 0, 6) == 1 {
                modifiers = bits(extension, 6, 8);
            }
        })?;
        require!(modifiers < 4, Unknown { what: "operand modifier", value: modifiers });

        let mut indices = [Index::default(), Index::default()];
        for (position, index) in (0..index_count).zip(&mut indices) {
            let form = bits(token, 22 + 3 * position, 3);
            require!(matches!(form, 0 | 2 | 3), Unknown { what: "form of index", value: form });
            if form != 2 {
                index.base = tokens.take()?;
            }
            if form != 0 {
                index.relative = Some(Box::new(Self::read_nested(tokens, nesting + 1)?));
            }
        }
        if let Register::Immediate(values) = &mut register {
            *values = [tokens.take()?; 4];
            if has_four_components(token) {
                for value in &mut values[1..] {
                    *value = tokens.take()?;
                }
            }
        }
        let (is_negated, is_absolute) = (modifiers & 1 != 0, modifiers & 2 != 0);
        Ok(Self { register, indices, mask, swizzle, is_negated, is_absolute })
    }

    /// Its first index, which must not be relative.
    pub fn number(&self) -> Result<u32, Defect> {
        require!(self.indices[0].relative.is_none(), Operand { expected: "named by a literal index" });
        Ok(self.indices[0].base)
    }

    /// The components in its mask.
    pub fn components(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let mask = self.mask;
        (0..4).filter(move |component| mask >> component & 1 == 1)
    }
}

fn has_four_components(token: u32) -> bool {
    bits(token, 0, 2) == 2
}

/// The mask and the swizzle of an operand.
fn selection(token: u32) -> Result<(u8, [usize; 4]), Defect> {
    require!(bits(token, 0, 2) != 3, Operand { expected: "of one or four components" });
    if !has_four_components(token) {
        return Ok((1, [0; 4]));
    }
    let component = |position: u32| bits(token, 4 + 2 * position, 2) as usize;
    match bits(token, 2, 2) {
        0 => Ok((bits(token, 4, 4) as u8, [0, 1, 2, 3])),
        1 => Ok((0xf, [0, 1, 2, 3].map(component))),
        2 => Ok((1 << component(0), [component(0); 4])),
        value => Err(Defect::Unknown { what: "way to select components", value }),
    }
}
