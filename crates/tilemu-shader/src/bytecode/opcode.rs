//! The instructions of the vertex, pixel and compute stages, and the opcodes that are not supported.

use super::stage::Stage;

pub(super) const DOUBLES: &str = "double-precision instructions";
pub(super) const CLASS_LINKAGE: &str = "shaders with class linkage";

/// Declares each opcode with its number, its name in a listing, and its number of operands.
macro_rules! opcodes {
    ($($variant:ident = $number:literal, $name:literal, $operands:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Opcode {
            $($variant = $number,)*
        }

        impl Opcode {
            pub fn from_number(number: u32) -> Option<Self> {
                match number {
                    $($number => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn operands(self) -> usize {
                match self {
                    $(Self::$variant => $operands,)*
                }
            }
        }
    };
}

opcodes! {
    Add = 0, "add", 3;
    And = 1, "and", 3;
    Break = 2, "break", 0;
    Breakc = 3, "breakc", 1;
    Call = 4, "call", 1;
    Callc = 5, "callc", 2;
    Case = 6, "case", 1;
    Continue = 7, "continue", 0;
    Continuec = 8, "continuec", 1;
    Default = 10, "default", 0;
    DerivRtx = 11, "deriv_rtx", 2;
    DerivRty = 12, "deriv_rty", 2;
    Discard = 13, "discard", 1;
    Div = 14, "div", 3;
    Dp2 = 15, "dp2", 3;
    Dp3 = 16, "dp3", 3;
    Dp4 = 17, "dp4", 3;
    Else = 18, "else", 0;
    Endif = 21, "endif", 0;
    Endloop = 22, "endloop", 0;
    Endswitch = 23, "endswitch", 0;
    Eq = 24, "eq", 3;
    Exp = 25, "exp", 2;
    Frc = 26, "frc", 2;
    Ftoi = 27, "ftoi", 2;
    Ftou = 28, "ftou", 2;
    Ge = 29, "ge", 3;
    Iadd = 30, "iadd", 3;
    If = 31, "if", 1;
    Ieq = 32, "ieq", 3;
    Ige = 33, "ige", 3;
    Ilt = 34, "ilt", 3;
    Imad = 35, "imad", 4;
    Imax = 36, "imax", 3;
    Imin = 37, "imin", 3;
    Imul = 38, "imul", 4;
    Ine = 39, "ine", 3;
    Ineg = 40, "ineg", 2;
    Ishl = 41, "ishl", 3;
    Ishr = 42, "ishr", 3;
    Itof = 43, "itof", 2;
    Label = 44, "label", 1;
    Ld = 45, "ld", 3;
    LdMs = 46, "ld_ms", 4;
    Log = 47, "log", 2;
    Loop = 48, "loop", 0;
    Lt = 49, "lt", 3;
    Mad = 50, "mad", 4;
    Min = 51, "min", 3;
    Max = 52, "max", 3;
    Mov = 54, "mov", 2;
    Movc = 55, "movc", 4;
    Mul = 56, "mul", 3;
    Ne = 57, "ne", 3;
    Nop = 58, "nop", 0;
    Not = 59, "not", 2;
    Or = 60, "or", 3;
    Resinfo = 61, "resinfo", 3;
    Ret = 62, "ret", 0;
    Retc = 63, "retc", 1;
    RoundNe = 64, "round_ne", 2;
    RoundNi = 65, "round_ni", 2;
    RoundPi = 66, "round_pi", 2;
    RoundZ = 67, "round_z", 2;
    Rsq = 68, "rsq", 2;
    Sample = 69, "sample", 4;
    SampleC = 70, "sample_c", 5;
    SampleCLz = 71, "sample_c_lz", 5;
    SampleL = 72, "sample_l", 5;
    SampleD = 73, "sample_d", 6;
    SampleB = 74, "sample_b", 5;
    Sqrt = 75, "sqrt", 2;
    Switch = 76, "switch", 1;
    Sincos = 77, "sincos", 3;
    Udiv = 78, "udiv", 4;
    Ult = 79, "ult", 3;
    Uge = 80, "uge", 3;
    Umul = 81, "umul", 4;
    Umad = 82, "umad", 4;
    Umax = 83, "umax", 3;
    Umin = 84, "umin", 3;
    Ushr = 85, "ushr", 3;
    Utof = 86, "utof", 2;
    Xor = 87, "xor", 3;
    Lod = 108, "lod", 4;
    Gather4 = 109, "gather4", 4;
    SamplePos = 110, "sample_pos", 3;
    SampleInfo = 111, "sample_info", 2;
    Bufinfo = 121, "bufinfo", 2;
    DerivRtxCoarse = 122, "deriv_rtx_coarse", 2;
    DerivRtxFine = 123, "deriv_rtx_fine", 2;
    DerivRtyCoarse = 124, "deriv_rty_coarse", 2;
    DerivRtyFine = 125, "deriv_rty_fine", 2;
    Gather4C = 126, "gather4_c", 5;
    Gather4Po = 127, "gather4_po", 5;
    Gather4PoC = 128, "gather4_po_c", 6;
    Rcp = 129, "rcp", 2;
    F32tof16 = 130, "f32tof16", 2;
    F16tof32 = 131, "f16tof32", 2;
    Uaddc = 132, "uaddc", 4;
    Usubb = 133, "usubb", 4;
    Countbits = 134, "countbits", 2;
    FirstbitHi = 135, "firstbit_hi", 2;
    FirstbitLo = 136, "firstbit_lo", 2;
    FirstbitShi = 137, "firstbit_shi", 2;
    Ubfe = 138, "ubfe", 4;
    Ibfe = 139, "ibfe", 4;
    Bfi = 140, "bfi", 5;
    Bfrev = 141, "bfrev", 2;
    Swapc = 142, "swapc", 5;
    LdUavTyped = 163, "ld_uav_typed", 3;
    StoreUavTyped = 164, "store_uav_typed", 3;
    LdRaw = 165, "ld_raw", 3;
    StoreRaw = 166, "store_raw", 3;
    LdStructured = 167, "ld_structured", 4;
    StoreStructured = 168, "store_structured", 4;
    AtomicAnd = 169, "atomic_and", 3;
    AtomicOr = 170, "atomic_or", 3;
    AtomicXor = 171, "atomic_xor", 3;
    AtomicCmpStore = 172, "atomic_cmp_store", 4;
    AtomicIadd = 173, "atomic_iadd", 3;
    AtomicImax = 174, "atomic_imax", 3;
    AtomicImin = 175, "atomic_imin", 3;
    AtomicUmax = 176, "atomic_umax", 3;
    AtomicUmin = 177, "atomic_umin", 3;
    ImmAtomicAlloc = 178, "imm_atomic_alloc", 2;
    ImmAtomicConsume = 179, "imm_atomic_consume", 2;
    ImmAtomicIadd = 180, "imm_atomic_iadd", 4;
    ImmAtomicAnd = 181, "imm_atomic_and", 4;
    ImmAtomicOr = 182, "imm_atomic_or", 4;
    ImmAtomicXor = 183, "imm_atomic_xor", 4;
    ImmAtomicExch = 184, "imm_atomic_exch", 4;
    ImmAtomicCmpExch = 185, "imm_atomic_cmp_exch", 5;
    ImmAtomicImax = 186, "imm_atomic_imax", 4;
    ImmAtomicImin = 187, "imm_atomic_imin", 4;
    ImmAtomicUmax = 188, "imm_atomic_umax", 4;
    ImmAtomicUmin = 189, "imm_atomic_umin", 4;
    Sync = 190, "sync", 0;
    EvalSnapped = 203, "eval_snapped", 3;
    EvalSampleIndex = 204, "eval_sample_index", 3;
    EvalCentroid = 205, "eval_centroid", 2;
    Abort = 207, "abort", 0;
    DebugBreak = 208, "debug_break", 0;
    Msad = 213, "msad", 4;
    Gather4S = 219, "gather4_s", 5;
    Gather4CS = 220, "gather4_c_s", 6;
    Gather4PoS = 221, "gather4_po_s", 6;
    Gather4PoCS = 222, "gather4_po_c_s", 7;
    LdS = 223, "ld_s", 4;
    LdMsS = 224, "ld_ms_s", 5;
    LdUavTypedS = 225, "ld_uav_typed_s", 4;
    LdRawS = 226, "ld_raw_s", 4;
    LdStructuredS = 227, "ld_structured_s", 5;
    SampleLS = 228, "sample_l_s", 6;
    SampleCLzS = 229, "sample_c_lz_s", 6;
    SampleClS = 230, "sample_cl_s", 6;
    SampleBClS = 231, "sample_b_cl_s", 7;
    SampleDClS = 232, "sample_d_cl_s", 8;
    SampleCClS = 233, "sample_c_cl_s", 7;
    CheckAccessFullyMapped = 234, "check_access_fully_mapped", 2;
}

impl Opcode {
    /// The feature that an opcode's number belongs to, if it is one that does not run.
    pub fn unsupported_feature(number: u32) -> Option<&'static str> {
        match number {
            191..=202 | 210..=212 | 214..=217 => Some(DOUBLES),
            120 | 144..=146 => Some(CLASS_LINKAGE),
            _ => None,
        }
    }

    /// Whether it is a status or clamp form, or reads a status.
    pub fn needs_tier2(self) -> bool {
        self as u32 >= Self::Gather4S as u32
    }

    /// For a form whose second operand receives a status, the same instruction without that operand.
    pub fn without_status(self) -> Option<Self> {
        Some(match self {
            Self::Gather4S => Self::Gather4,
            Self::Gather4CS => Self::Gather4C,
            Self::Gather4PoS => Self::Gather4Po,
            Self::Gather4PoCS => Self::Gather4PoC,
            Self::LdS => Self::Ld,
            Self::LdMsS => Self::LdMs,
            Self::LdUavTypedS => Self::LdUavTyped,
            Self::LdRawS => Self::LdRaw,
            Self::LdStructuredS => Self::LdStructured,
            Self::SampleLS => Self::SampleL,
            Self::SampleCLzS => Self::SampleCLz,
            Self::SampleClS => Self::Sample,
            Self::SampleBClS => Self::SampleB,
            Self::SampleDClS => Self::SampleD,
            Self::SampleCClS => Self::SampleC,
            _ => return None,
        })
    }

    pub fn runs_in(self, stage: Stage) -> bool {
        use Opcode::*;
        match self.without_status().unwrap_or(self) {
            DerivRtx | DerivRty | DerivRtxCoarse | DerivRtxFine | DerivRtyCoarse | DerivRtyFine | Discard
            | Sample | SampleB | SampleC | Lod | EvalSnapped | EvalSampleIndex | EvalCentroid => {
                stage == Stage::Pixel
            }
            _ => true,
        }
    }
}
