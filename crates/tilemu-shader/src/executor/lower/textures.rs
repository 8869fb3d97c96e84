//! Lowers samples, gathers, loads through views, and questions about a resource.

use super::{
    builder::Builder,
    operands::{PlainForm, ReadAs, position_of},
};
use crate::{
    bytecode::{Defect, Opcode, Operand, Register, ResourceKind, Shape, SlotKind, require},
    executor::{
        alu::Alu,
        code::{Derivative, Filtering, LoadOp, Op, QueryOp, Question, SampleOp, SlotUse},
        rows::Row,
    },
};

/// The variants of `resinfo` that do not give plain floats.
const RECIPROCALS: u32 = 1;
const INTEGER_SIZES: u32 = 2;
/// The variant of `sample_info` that gives an integer.
const INTEGER_COUNT: u32 = 1;

fn first_three([x, y, z, _]: [Row; 4]) -> [Row; 3] {
    [x, y, z]
}

impl Builder<'_> {
    /// Returns whether the instruction is of this kind.
    pub fn lower_texture(&mut self, access: &PlainForm<'_>) -> Result<bool, Defect> {
        use Opcode::*;
        match access.opcode {
            Sample | SampleB | SampleC | SampleCLz | SampleD | SampleL | Lod | Gather4 | Gather4C
            | Gather4Po | Gather4PoC => self.lower_sample(access)?,
            Ld | LdMs => return self.lower_load(access),
            Resinfo | Bufinfo | SampleInfo | SamplePos | ImmAtomicAlloc | ImmAtomicConsume => {
                self.lower_query(access)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn typed_view(&mut self, operand: &Operand) -> Result<(SlotUse, Shape), Defect> {
        match (operand.register, self.resource(operand)?) {
            (Register::View, (view, ResourceKind::Typed(shape))) => Ok((view, shape)),
            _ => Err(Defect::Operand { expected: "a typed shader resource" }),
        }
    }

    fn lower_sample(&mut self, access: &PlainForm<'_>) -> Result<(), Defect> {
        use Opcode::*;
        let (opcode, mut operands) = (access.opcode, access.operands[1..].iter().copied());
        let mut next = || operands.next().ok_or(Defect::Length);
        let (address, offsets) =
            (next()?, matches!(opcode, Gather4Po | Gather4PoC).then(&mut next).transpose()?);
        let (view_operand, sampler_operand) = (next()?, next()?);
        let (view, shape) = self.typed_view(view_operand)?;
        require!(
            !shape.is_buffer && !shape.is_multisampled,
            Operand { expected: "a texture that can be sampled" }
        );
        require!(sampler_operand.register == Register::Sampler, Operand { expected: "a sampler" });
        let sampler = position_of(
            &self.program.declarations.samplers,
            SlotKind::Sampler.name(),
            sampler_operand.number()?,
        )?;

        let mut address = self.source(address, 0..shape.axes + usize::from(shape.is_array), ReadAs::Bits)?;
        let slice = std::mem::replace(&mut address[shape.axes], Row::ZERO);
        let position = first_three(address);
        let mut scalar_if = |builder: &mut Self, is_there: bool| {
            is_there.then(|| builder.scalar(next()?, ReadAs::Bits)).transpose()
        };
        let reference = scalar_if(self, matches!(opcode, SampleC | SampleCLz | Gather4C | Gather4PoC))?;
        let (bias, level) = (scalar_if(self, opcode == SampleB)?, scalar_if(self, opcode == SampleL)?);
        let filtering = match opcode {
            SampleL | SampleCLz => Filtering::Level(level.unwrap_or(Row::ZERO)),
            SampleD => {
                let mut gradient = || self.source(next()?, 0..shape.axes, ReadAs::Bits).map(first_three);
                Filtering::Gradients([gradient()?, gradient()?])
            }
            Sample | SampleB | SampleC => Filtering::Gradients(self.gradients(position)),
            Lod => Filtering::LodOnly(self.gradients(position)),
            _ => {
                let is_flat = shape.axes == 2 || shape.is_cube && offsets.is_none();
                require!(is_flat, Operand { expected: "a texture that can be gathered from" });
                let offsets =
                    offsets.map(|offsets| self.source(offsets, 0..2, ReadAs::Integer)).transpose()?;
                let [x, y, ..] = offsets.unwrap_or_default();
                Filtering::Gather { channel: sampler_operand.swizzle[0], offset: [x, y] }
            }
        };
        let clamp = next().ok().filter(|clamp| clamp.register != Register::Null);
        let clamp = clamp.map(|clamp| self.scalar(clamp, ReadAs::Bits)).transpose()?;

        let (offset, results) = (self.instruction().texel_offset, self.results(access, view_operand));
        let op = SampleOp {
            view,
            shape,
            sampler,
            filtering,
            position,
            slice,
            offset,
            bias,
            clamp,
            reference,
            results,
        };
        self.emit(Op::Sample(Box::new(op)));
        self.write_results(access, view_operand, results)
    }

    fn gradients(&mut self, position: [Row; 3]) -> [[Row; 3]; 2] {
        [0, 1].map(|axis| {
            position.map(|row| {
                if row == Row::ZERO { row } else { self.derive(Derivative { axis, is_fine: false }, row) }
            })
        })
    }

    /// The x, the y and the slice or z of an integer address.
    pub fn texel_address(&mut self, operand: &Operand, shape: Shape) -> Result<[Row; 3], Defect> {
        let mut address =
            self.source(operand, 0..shape.axes + usize::from(shape.is_array), ReadAs::Integer)?;
        for (row, offset) in address.iter_mut().zip(self.instruction().texel_offset).take(shape.axes) {
            if offset != 0 {
                let offset = self.literal(offset as u32);
                *row = self.compute(Alu::Iadd, &[*row, offset]);
            }
        }
        if shape.axes == 1 {
            address.swap(1, 2);
        }
        Ok(first_three(address))
    }

    /// A load from a buffer is left to be lowered as an access to memory.
    fn lower_load(&mut self, access: &PlainForm<'_>) -> Result<bool, Defect> {
        let (operands, (view, shape)) = (&access.operands, self.typed_view(access.operands[2])?);
        let is_suitable = !shape.is_cube && shape.is_multisampled == (access.opcode == Opcode::LdMs);
        require!(is_suitable, Operand { expected: "a resource that this load can read" });
        if shape.is_buffer {
            return Ok(false);
        }
        let [x, y, slice] = self.texel_address(operands[1], shape)?;
        let (mip, sample) = match operands.get(3) {
            Some(sample) => (Row::ZERO, self.scalar(sample, ReadAs::Integer)?),
            None => (self.source(operands[1], [3], ReadAs::Integer)?[3], Row::ZERO),
        };
        let results = self.results(access, operands[2]);
        self.emit(Op::Load(Box::new(LoadOp { view, address: [x, y, slice, mip, sample], results })));
        self.write_results(access, operands[2], results)?;
        Ok(true)
    }

    fn lower_query(&mut self, access: &PlainForm<'_>) -> Result<(), Defect> {
        use Opcode::*;
        let (opcode, operands) = (access.opcode, &access.operands);
        let subject = operands[if opcode == Resinfo { 2 } else { 1 }];
        require!(subject.register != Register::ConstantBuffer, Operand { expected: "a view" });
        let resource =
            (subject.register != Register::Rasterizer).then(|| self.resource(subject)).transpose()?;
        let kind = resource.map(|resource| resource.1);
        let texture = match kind {
            Some(ResourceKind::Typed(shape)) if !shape.is_buffer => Some(shape),
            _ => None,
        };
        let question = match (opcode, texture) {
            (Resinfo, Some(shape)) => {
                Question::TextureSize { shape, mip: self.scalar(operands[1], ReadAs::Integer)? }
            }
            (Bufinfo, None) if kind.is_some() => {
                Question::BufferSize { is_raw: kind == Some(ResourceKind::Raw) }
            }
            (SampleInfo, _) if texture.is_some() || kind.is_none() => Question::SampleCount,
            (SamplePos, _) if texture.is_some() || kind.is_none() => {
                Question::SamplePosition(self.scalar(operands[2], ReadAs::Integer)?)
            }
            (ImmAtomicAlloc | ImmAtomicConsume, None) if subject.register == Register::Uav => {
                Question::Count { is_increment: opcode == ImmAtomicAlloc }
            }
            _ => return Err(Defect::Operand { expected: "a resource that can answer this instruction" }),
        };
        let mut results = self.results(access, subject);
        self.emit(Op::Query(Box::new(QueryOp {
            resource: resource.map(|resource| resource.0),
            question,
            results,
        })));

        let result_type = self.instruction().result_type();
        let (is_float, reciprocals) = match question {
            Question::TextureSize { shape, .. } if result_type == RECIPROCALS => {
                (true, if shape.is_cube { 2 } else { shape.axes })
            }
            Question::TextureSize { .. } => (result_type != INTEGER_SIZES, 0),
            Question::SampleCount => (result_type != INTEGER_COUNT, 0),
            _ => (false, 0),
        };
        for (component, row) in results.wanted().filter(|_| is_float) {
            let float = self.compute(Alu::Utof, &[row]);
            results.components[component] =
                if component < reciprocals { self.compute(Alu::Rcp, &[float]) } else { float };
        }
        self.write_results(access, subject, results)
    }
}
