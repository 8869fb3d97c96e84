//! Why bytecode is rejected.

/// Why a blob is not a shader that can run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShaderError {
    /// The blob is not a whole DXBC container.
    #[error("the bytecode is not a DXBC container: {problem}")]
    Container {
        /// What is wrong with it.
        problem: &'static str,
    },
    /// The container has a checksum, and it is not that of its contents.
    #[error("the bytecode does not match its checksum: it was damaged or changed after it was compiled")]
    Checksum,
    /// A chunk that is needed is not in the container.
    #[error("the bytecode has no {chunk}")]
    MissingChunk {
        /// What the chunk holds.
        chunk: &'static str,
    },
    /// A signature cannot be read.
    #[error("the bytecode's signature is malformed: {problem}")]
    Signature {
        /// What is wrong with it.
        problem: &'static str,
    },
    /// The program breaks a rule of the token format or of its shader model.
    #[error("the shader is malformed at token {token}: {defect}")]
    Malformed {
        /// Where the instruction or declaration starts, in 32-bit words from the program's version.
        token: usize,
        /// What is wrong with it.
        defect: Defect,
    },
    /// The shader may be valid, but uses something that tilemu does not run.
    #[error("tilemu does not run {feature}")]
    Unsupported {
        /// The feature's name, such as "geometry shaders".
        feature: &'static str,
    },
}

/// What is wrong with an instruction or a declaration.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Defect {
    /// Its length does not match its operands, or runs past the program's end.
    #[error("its length does not match its contents")]
    Length,
    /// A field holds a number that the format does not define.
    #[error("{value} is not a known {what}")]
    Unknown {
        /// The field.
        what: &'static str,
        /// The number.
        value: u32,
    },
    /// A count or a slot is past Direct3D's limit.
    #[error("{what} is {value}, and the limit is {limit}")]
    OverLimit {
        /// What was counted.
        what: &'static str,
        /// The count.
        value: u64,
        /// The most that is allowed.
        limit: u64,
    },
    /// It names a register or a label that was not declared.
    #[error("{what} {index} is not declared")]
    Undeclared {
        /// The kind of register.
        what: &'static str,
        /// Its number.
        index: u32,
    },
    /// It declares something a second time.
    #[error("{what} {index} is declared twice")]
    Redeclared {
        /// The kind of register.
        what: &'static str,
        /// Its number.
        index: u32,
    },
    /// The shader's stage does not have it.
    #[error("this stage has no {what}")]
    WrongStage {
        /// The instruction or register.
        what: &'static str,
    },
    /// An operand is of the wrong kind.
    #[error("an operand should be {expected}")]
    Operand {
        /// What belongs there.
        expected: &'static str,
    },
    /// Blocks, cases or subroutines do not fit together.
    #[error("{problem}")]
    Structure {
        /// How they do not.
        problem: &'static str,
    },
}

impl Defect {
    pub(crate) fn at(self, token: usize) -> ShaderError {
        ShaderError::Malformed { token, defect: self }
    }

    pub(crate) fn check_limit(what: &'static str, value: u64, limit: u64) -> Result<(), Self> {
        if value > limit { Err(Self::OverLimit { what, value, limit }) } else { Ok(()) }
    }
}

/// Returns a [`Defect`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($defect:tt)+) => {
        if !$condition {
            return Err($crate::bytecode::Defect::$($defect)+);
        }
    };
}
pub(crate) use require;
