//! A shader that is ready to run, and its words in a report.

use std::{
    fmt,
    sync::{Arc, PoisonError, RwLock},
};

use tilemu::draw::Origin;

use super::{code::Code, lower::lower};
use crate::bytecode::{Container, Declarations, Names, Program, ShaderError, Signature, SourceLines, Stage};

/// In an origin: the sample of a pixel that is shaded whole, or an access that all invocations share.
pub(super) const NOT_APPLICABLE: u32 = u32::MAX;

/// A compiled vertex, pixel or compute shader of shader model 4.0 to 5.0. A clone is the same shader.
#[derive(Clone)]
pub struct Shader(Arc<Parts>);

struct Parts {
    stage: Stage,
    declarations: Declarations,
    code: Code,
    inputs: Signature,
    outputs: Signature,
    tier2_reason: Option<String>,
    names: Names,
    lines: SourceLines,
    label: RwLock<String>,
}

impl Shader {
    /// Reads and checks the DXBC that the HLSL compiler gives.
    ///
    /// # Errors
    /// The bytecode is malformed, fails its checksum, or is for a stage or a feature that does not run here. A
    /// checksum of zeros stands for none.
    pub fn new(bytecode: &[u8]) -> Result<Self, ShaderError> {
        let container = Container::new(bytecode)?;
        container.verify_checksum()?;
        let program = Program::read(&container)?;
        let mut instructions = program.instructions.iter().enumerate();
        let tier2_reason =
            instructions.find(|(_, instruction)| instruction.opcode.needs_tier2()).map(|found| {
                let (index, name) = (found.0, found.1.opcode.name());
                format!(
                    "instruction {index} ({name}) uses a LOD clamp or a mapping status, which need Tier 2"
                )
            });
        Ok(Self(Arc::new(Parts {
            code: lower(&program)?,
            stage: program.stage,
            declarations: program.declarations,
            inputs: Signature::inputs_in(&container)?.unwrap_or_default(),
            outputs: Signature::outputs_in(&container)?.unwrap_or_default(),
            tier2_reason,
            names: Names::read(&container),
            lines: SourceLines::new(&container),
            label: RwLock::default(),
        })))
    }

    /// The stage that it was compiled for.
    pub fn stage(&self) -> Stage {
        self.0.stage
    }

    /// Why a Tier 1 device must reject it, or `None` if it runs there.
    pub fn tier2_reason(&self) -> Option<&str> {
        self.0.tier2_reason.as_deref()
    }

    /// Its name in reports, which starts empty.
    pub fn label(&self) -> String {
        self.0.label.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Names it, and its clones, in reports.
    pub fn set_label(&self, label: impl Into<String>) {
        *self.0.label.write().unwrap_or_else(PoisonError::into_inner) = label.into();
    }

    /// What it reads from the stage before.
    pub fn input_signature(&self) -> &Signature {
        &self.0.inputs
    }

    /// What it gives to the stage after.
    pub fn output_signature(&self) -> &Signature {
        &self.0.outputs
    }

    pub(crate) fn declarations(&self) -> &Declarations {
        &self.0.declarations
    }

    pub(super) fn code(&self) -> &Code {
        &self.0.code
    }

    /// Who made one of its accesses, such as
    /// `pixel shader "terrain", instruction 3 (sample) at terrain.hlsl:12, t0 "albedo", pixel (10, 20)`.
    pub(crate) fn describe(&self, origin: Origin) -> String {
        let site = self.describe_site(origin.instruction);
        match (self.stage(), origin.invocation) {
            (_, [NOT_APPLICABLE, NOT_APPLICABLE, NOT_APPLICABLE, NOT_APPLICABLE]) => site,
            (Stage::Vertex, [vertex, instance, ..]) => {
                format!("{site}, vertex {vertex} of instance {instance}")
            }
            (Stage::Pixel, [x, y, NOT_APPLICABLE, _]) => format!("{site}, pixel ({x}, {y})"),
            (Stage::Pixel, [x, y, sample, _]) => format!("{site}, sample {sample} of pixel ({x}, {y})"),
            (Stage::Compute, [x, y, z, _]) => format!("{site}, thread ({x}, {y}, {z})"),
        }
    }

    /// The shader, the instruction and the slot. Names come from the user, so they are escaped.
    pub(super) fn describe_site(&self, site: u32) -> String {
        let quoted = |name: &str| if name.is_empty() { String::new() } else { format!(" {name:?}") };
        let shader = format!("{} shader{}", self.stage(), quoted(&self.label()));
        let Some(site) = self.0.code.sites.get(site as usize) else { return shader };
        let line = self.0.lines.of_token(site.token).map_or_else(String::new, |(file, line)| {
            format!(" at {}:{line}", file.replace(char::is_control, "\u{fffd}"))
        });
        format!(
            "{shader}, instruction {} ({}){line}, {}{}{}",
            site.instruction,
            site.opcode.name(),
            site.kind.letter(),
            site.slot,
            quoted(self.0.names.get(site.kind, site.slot).unwrap_or_default()),
        )
    }
}

impl fmt::Debug for Shader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stage, label) = (self.stage(), self.label());
        formatter.debug_struct("Shader").field("stage", &stage).field("label", &label).finish_non_exhaustive()
    }
}
