//! Assembles a listing into DXBC, by Microsoft's `d3d11TokenizedProgramFormat.hpp`.
//!
//! Statements end at a `;` or a line's end. A mnemonic may end in `_sat`, `_z` or `_nz`, then `:N` for the bits
//! from 11 up, then `@u,v,w` for a texel offset. A bare number is a token as it stands.

/// The mnemonics in the order of their opcodes. `-` is one that is not used here, and `/N` gives the number of
/// destinations where that is not 1.
const MNEMONICS: &str = "
    add and break/0 breakc/0 call/0 callc/0 case/0 continue/0 continuec/0 cut default/0 deriv_rtx deriv_rty
    discard/0 div dp2 dp3 dp4 else/0 - - endif/0 endloop/0 endswitch/0 eq exp frc ftoi ftou ge iadd if/0 ieq ige ilt
    imad imax imin imul/2 ine ineg ishl ishr itof label/0 ld ld_ms log loop/0 lt mad min max dcl_immediates mov movc
    mul ne nop/0 not or resinfo ret/0 retc/0 round_ne round_ni round_pi round_z rsq sample sample_c sample_c_lz
    sample_l sample_d sample_b sqrt switch/0 sincos/2 udiv/2 ult uge umul/2 umad umax umin ushr utof xor
    dcl_resource dcl_constantbuffer dcl_sampler dcl_indexrange - - - dcl_input dcl_input_sgv - dcl_input_ps -
    dcl_input_ps_siv dcl_output - dcl_output_siv dcl_temps dcl_indexabletemp dcl_globalflags - lod gather4
    sample_pos sample_info - - - - - - - - fcall bufinfo deriv_rtx_coarse deriv_rtx_fine deriv_rty_coarse
    deriv_rty_fine gather4_c gather4_po gather4_po_c rcp f32tof16 f16tof32 uaddc/2 usubb/2 countbits firstbit_hi
    firstbit_lo firstbit_shi ubfe ibfe bfi bfrev swapc/2 - - - - - - - - - - - - dcl_thread_group dcl_uav_typed
    dcl_uav_raw dcl_uav_structured dcl_tgsm_raw dcl_tgsm_structured dcl_resource_raw dcl_resource_structured
    ld_uav_typed store_uav_typed ld_raw store_raw ld_structured store_structured atomic_and atomic_or atomic_xor
    atomic_cmp_store atomic_iadd atomic_imax atomic_imin atomic_umax atomic_umin imm_atomic_alloc
    imm_atomic_consume imm_atomic_iadd/2 imm_atomic_and/2 imm_atomic_or/2 imm_atomic_xor/2 imm_atomic_exch/2
    imm_atomic_cmp_exch/2 imm_atomic_imax/2 imm_atomic_imin/2 imm_atomic_umax/2 imm_atomic_umin/2 sync/0 dadd - - -
    - - - - - - - - eval_snapped eval_sample_index eval_centroid - abort/0 debug_break/0 - - - - msad - - - - -
    gather4_s/2 gather4_c_s/2 gather4_po_s/2 gather4_po_c_s/2 ld_s/2 ld_ms_s/2 ld_uav_typed_s/2 ld_raw_s/2
    ld_structured_s/2 sample_l_s/2 sample_c_lz_s/2 sample_cl_s/2 sample_b_cl_s/2 sample_d_cl_s/2 sample_c_cl_s/2
    check_access_fully_mapped";

/// Each register's name, and its operand type.
#[rustfmt::skip]
const REGISTERS: [(&str, u32); 21] = [
    ("r", 0), ("v", 1), ("o", 2), ("x", 3), ("s", 6), ("t", 7), ("cb", 8), ("icb", 9), ("label", 10), ("oDepth", 12),
    ("null", 13), ("rasterizer", 14), ("oMask", 15), ("u", 30), ("g", 31), ("vThreadID", 32), ("vThreadGroupID", 33),
    ("vThreadIDInGroup", 34), ("vCoverage", 35), ("vIndex", 36), ("vCycleCounter", 40),
];

pub const PIXEL: u32 = 0x0_0050;
pub const VERTEX: u32 = 0x1_0050;
pub const COMPUTE: u32 = 0x5_0050;

/// The bits of an integer, or of a float, which has a point or is `inf` or `nan`.
pub fn number(text: &str) -> u32 {
    let text = text.trim();
    match text.strip_prefix("0x") {
        Some(hex) => u32::from_str_radix(hex, 16).unwrap(),
        None => text
            .parse::<i64>()
            .map_or_else(|_| text.parse::<f32>().expect(text).to_bits(), |whole| whole as u32),
    }
}

/// The opcode and the number of destinations.
fn look_up(name: &str) -> Option<(u32, usize)> {
    MNEMONICS.split_whitespace().zip(0..).find_map(|(entry, opcode)| {
        let (mnemonic, destinations) = entry.split_once('/').unwrap_or((entry, "1"));
        (mnemonic == name).then(|| (opcode, destinations.parse().unwrap()))
    })
}

fn operand(text: &str, is_destination: bool) -> Vec<u32> {
    if text.starts_with(|letter: char| letter.is_ascii_digit()) {
        return vec![number(text)];
    }
    let modifiers = u32::from(text.starts_with('-')) | u32::from(text.ends_with('|')) << 1;
    let text = text.trim_matches(['-', '|']);
    let mut tokens = match text.strip_prefix("l(") {
        Some(values) => {
            let values: Vec<u32> = values.trim_end_matches(')').split(' ').map(number).collect();
            [vec![4 << 12 | if values.len() == 1 { 1 } else { 2 }], values].concat()
        }
        None => register(text, is_destination),
    };
    // A literal's components are selected in order.
    if text.starts_with("l(") && tokens.len() == 5 {
        tokens[0] |= 0xe44;
    }
    if modifiers != 0 {
        tokens[0] |= 1 << 31;
        tokens.insert(1, 1 | modifiers << 6);
    }
    tokens
}

fn register(text: &str, is_destination: bool) -> Vec<u32> {
    let (text, letters) =
        text.rsplit_once('.').filter(|split| !split.1.contains(']')).unwrap_or((text, "xyzw"));
    let components: Vec<u32> = letters.chars().map(|letter| "xyzw".find(letter).unwrap() as u32).collect();
    let selection = match components[..] {
        _ if is_destination => components.iter().map(|component| 16 << component).sum(),
        [only] => 8 | only << 4,
        _ => {
            4 | (0..4)
                .map(|place| components[place.min(components.len() - 1)] << (4 + 2 * place))
                .sum::<u32>()
        }
    };
    let (name, indices) =
        text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
    let kind = REGISTERS.iter().find(|register| register.0 == name).expect(name).1;
    let mut tokens = vec![2 | selection | kind << 12];
    for (index, place) in indices.split(['[', ']']).filter(|index| !index.is_empty()).zip(0..) {
        let (relative, base) = index.split_once('+').unwrap_or(("", index));
        tokens[0] += 1 << 20 | if relative.is_empty() { 0 } else { 3 << (22 + 3 * place) };
        tokens.push(number(base));
        tokens.extend((!relative.is_empty()).then(|| operand(relative, false)).into_iter().flatten());
    }
    tokens
}

fn statement(text: &str) -> Vec<u32> {
    let (mnemonic, operands) = text.split_once(' ').unwrap_or((text, ""));
    let (mnemonic, offset) = mnemonic.split_once('@').unwrap_or((mnemonic, ""));
    let (mnemonic, controls) = mnemonic.split_once(':').unwrap_or((mnemonic, "0"));
    let suffixes = [("", 0), ("_sat", 1 << 13), ("_z", 0), ("_nz", 1 << 18)];
    let found =
        suffixes.iter().find_map(|(suffix, flag)| Some((look_up(mnemonic.strip_suffix(suffix)?)?, flag)));
    let ((opcode, destinations), flag) = found.expect(mnemonic);

    let mut tokens = vec![opcode | flag | number(controls) << 11];
    if mnemonic == "dcl_immediates" {
        let values: Vec<u32> = operands.split_whitespace().map(number).collect();
        return [vec![opcode | 3 << 11, values.len() as u32 + 2], values].concat();
    }
    if !offset.is_empty() {
        tokens[0] |= 1 << 31;
        tokens.push(
            offset.split(',').zip([9, 13, 17]).fold(1, |token, (by, at)| token | (number(by) & 15) << at),
        );
    }
    for (place, text) in operands.split(',').map(str::trim).filter(|text| !text.is_empty()).enumerate() {
        tokens.extend(operand(text, place < destinations));
    }
    tokens[0] |= (tokens.len() as u32) << 24;
    tokens
}

/// The tokens of each statement.
pub fn statements(listing: &str) -> impl Iterator<Item = Vec<u32>> {
    listing.split([';', '\n']).map(str::trim).filter(|text| !text.is_empty()).map(statement)
}

pub fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// The chunk of a program.
pub fn program(version: u32, tokens: impl IntoIterator<Item = Vec<u32>>) -> Vec<u8> {
    let tokens: Vec<u32> = tokens.into_iter().flatten().collect();
    bytes(&[vec![version, tokens.len() as u32 + 2], tokens].concat())
}

/// The chunk of a signature, with a whole register of floats for each semantic and system value.
pub fn signature(elements: &[(&str, u32)]) -> Vec<u8> {
    let (mut words, mut names) = (vec![elements.len() as u32, 8], Vec::new());
    for (&(name, system_value), register) in elements.iter().zip(0..) {
        words.extend([(8 + 24 * elements.len() + names.len()) as u32, 0, system_value, 3, register, 0xf0f]);
        names.extend(name.bytes().chain([0]));
    }
    [bytes(&words), names].concat()
}

/// It has no checksum.
pub fn container(chunks: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let header_bytes = 32 + 4 * chunks.len();
    let (mut offsets, mut body) = (Vec::new(), Vec::new());
    for (tag, chunk) in chunks {
        offsets.push((header_bytes + body.len()) as u32);
        body.extend([tag.as_bytes(), &bytes(&[chunk.len() as u32]), chunk].concat());
    }
    let header = [0, 0, 0, 0, 1, (header_bytes + body.len()) as u32, chunks.len() as u32];
    [b"DXBC".to_vec(), bytes(&header), bytes(&offsets), body].concat()
}

pub fn assemble(version: u32, listing: &str, inputs: &[(&str, u32)], outputs: &[(&str, u32)]) -> Vec<u8> {
    let program = program(version, statements(listing));
    container(&[("ISGN", signature(inputs)), ("OSGN", signature(outputs)), ("SHEX", program)])
}
