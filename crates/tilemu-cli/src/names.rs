//! The names that options take, with the nearest one offered on a typo.

use tilemu::{Api, BindFlags, Format, Preset, Profile, Rule, Tier};

fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let name = name.to_lowercase();
    let likeness = |candidate: &&str| {
        let candidate = candidate.to_lowercase();
        let edits = strsim::damerau_levenshtein(&name, &candidate);
        (!candidate.contains(&name), edits)
    };
    format!("there is no such {what}; the nearest is `{}`", known.min_by_key(likeness).unwrap_or_default())
}

pub fn rule(code: &str) -> Result<Rule, String> {
    code.parse().map_err(|_| unknown("rule", code, Rule::all().map(Rule::code)))
}

pub fn preset(name: &str) -> Result<Preset, String> {
    name.parse().map_err(|_| unknown("preset", name, Preset::all().map(Preset::name)))
}

/// A rule, or the code of another kind of fault.
pub fn fault_code(code: &str) -> Result<&'static str, String> {
    let others = ["invalid-argument", "out-of-memory", "device-removed", "failed-expectation"];
    let known = || Rule::all().map(Rule::code).chain(others);
    known().find(|known| known.eq_ignore_ascii_case(code)).ok_or_else(|| unknown("rule", code, known()))
}

/// The DXGI formats that came after Direct3D 11.3, which `Format` lacks.
const LATER_FORMATS: [(u32, &str); 3] = [
    (189, "SAMPLER_FEEDBACK_MIN_MIP_OPAQUE"),
    (190, "SAMPLER_FEEDBACK_MIP_REGION_USED_OPAQUE"),
    (191, "A4B4G4R4_UNORM"),
];

pub fn format_of_number(number: u32) -> Result<Format, String> {
    Format::try_from(number).map_err(|_| match LATER_FORMATS.iter().find(|(later, _)| *later == number) {
        Some((_, name)) => {
            format!("the DXGI format {name} ({number}) is newer than the devices that tilemu emulates")
        }
        None => format!("{number} is not a DXGI format"),
    })
}

pub fn format(name: &str) -> Result<Format, String> {
    let upper = name.to_uppercase();
    let bare = upper.trim_start_matches("DXGI_FORMAT_");
    let later = LATER_FORMATS.iter().find(|(_, later)| *later == bare).map(|&(number, _)| number);
    match later.or(name.parse().ok()) {
        Some(number) => format_of_number(number),
        None => name.parse().map_err(|_| unknown("format", bare, Format::all().map(Format::name))),
    }
}

pub fn bind_flag(name: &str) -> Result<BindFlags, String> {
    let upper = name.to_uppercase();
    let bare = upper.trim_start_matches("D3D11_BIND_");
    let known = BindFlags::all().iter_names().map(|(name, _)| name);
    BindFlags::from_name(bare).ok_or_else(|| unknown("bind flag", bare, known))
}

/// One profile, or every built-in one.
#[derive(Clone, Debug)]
pub struct Profiles(pub Vec<Profile>);

pub fn profile(name: &str) -> Result<Profile, String> {
    name.parse().map_err(|_| {
        let names: Vec<_> = Profile::built_in().map(|profile| profile.to_string()).collect();
        format!("a profile is one of {}", names.join(", "))
    })
}

pub fn profiles(name: &str) -> Result<Profiles, String> {
    if name.eq_ignore_ascii_case("all") {
        return Ok(Profiles(Profile::built_in().collect()));
    }
    profile(name).map(|profile| Profiles(vec![profile])).map_err(|known| format!("{known}, or `all`"))
}

pub fn tier(number: &str) -> Result<Tier, &'static str> {
    match number {
        "1" => Ok(Tier::One),
        "2" => Ok(Tier::Two),
        _ => Err("the tier is 1 or 2"),
    }
}

pub fn api(name: &str) -> Result<Api, &'static str> {
    match name.to_lowercase().as_str() {
        "d3d11" => Ok(Api::D3D11),
        "d3d12" => Ok(Api::D3D12),
        _ => Err("the API is d3d11 or d3d12"),
    }
}
