//! `tilemu tiling`: how a description is cut into tiles, or why it cannot be.

mod dds_file;
mod nearest;
mod table;

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
};

use tilemu::{Api, BindFlags, BufferDesc, Capabilities, Error, Format, ResourceDesc, TextureDesc, Tier};

use crate::{
    describe, human,
    names::{self, Profiles},
    outcome::Problem,
    status::{Fatal, Status},
};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// A .dds file; only its header is read, and options override it
    #[arg(value_name = "FILE.dds")]
    dds: Option<PathBuf>,
    /// A DXGI format's name or number, such as BC7_UNORM
    #[arg(long, value_parser = names::format, required_unless_present_any = ["dds", "buffer"])]
    format: Option<Format>,
    /// The size of mip 0 in texels; one number is a square
    #[arg(long, value_name = "WxH", value_parser = size, required_unless_present_any = ["dds", "buffer"])]
    size: Option<(u32, u32)>,
    /// The number of mips; 0 is the full chain [default: 0, or 1 if multisampled]
    #[arg(long, value_name = "N")]
    mips: Option<u32>,
    /// The number of slices [default: 1, or 6 for a cube]
    #[arg(long, value_name = "N")]
    array_size: Option<u32>,
    /// Make it a cube
    #[arg(long)]
    cube: bool,
    /// Samples a pixel [default: 1]
    #[arg(long, value_name = "N")]
    samples: Option<u32>,
    /// Bind flags, separated by commas [default: SHADER_RESOURCE]
    #[arg(long, value_name = "FLAGS", value_parser = names::bind_flag, value_delimiter = ',')]
    bind: Vec<BindFlags>,
    /// Describe a buffer instead of a texture
    #[arg(long, value_name = "BYTES")]
    #[arg(conflicts_with_all = ["dds", "format", "size", "mips", "array_size", "cube", "samples"])]
    buffer: Option<u64>,
    /// The vendor profile to show
    #[arg(long, value_name = "NAME|all", value_parser = names::profiles, default_value = "all")]
    profile: Profiles,
    /// The tiled resources tier
    #[arg(long, value_name = "1|2", value_parser = names::tier, default_value = "1")]
    tier: Tier,
    /// The API
    #[arg(long, value_name = "d3d11|d3d12", value_parser = names::api, default_value = "d3d11")]
    api: Api,
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let size = width.parse().and_then(|width| Ok((width, height.parse()?)));
    size.map_err(|cause| format!("a size is written like 4096x2048: {cause}"))
}

impl Options {
    fn description(&self) -> Result<ResourceDesc, Fatal> {
        let bind = self.bind.iter().copied().reduce(BindFlags::union).unwrap_or(BindFlags::SHADER_RESOURCE);
        if let Some(bytes) = self.buffer {
            return Ok(BufferDesc::bytes(bytes).bind(bind).into());
        }
        let samples = self.samples.unwrap_or(1);
        let mut desc = match &self.dds {
            Some(path) => {
                let file = File::open(path).map_err(|cause| Fatal::file(path, cause))?;
                dds_file::describe(file).map_err(|cause| Fatal::file(path, cause))?
            }
            None => TextureDesc::new(Format::UNKNOWN, 0, 0).mip_levels((samples > 1).into()),
        };
        if self.cube {
            desc = desc.cube();
        }
        desc.format = self.format.unwrap_or(desc.format);
        (desc.width, desc.height) = self.size.unwrap_or((desc.width, desc.height));
        desc.mip_levels = self.mips.unwrap_or(desc.mip_levels);
        desc.array_size = self.array_size.unwrap_or(desc.array_size);
        Ok(desc.samples(samples).bind(bind).into())
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<Status, Fatal> {
    let desc = options.description()?;
    let mut tilings = Vec::new();
    for profile in &options.profile.0 {
        let capabilities =
            Capabilities::default().tier(options.tier).api(options.api).profile(profile.clone());
        match capabilities.tiling(desc) {
            Ok(tiling) => tilings.push((profile.clone(), tiling)),
            Err(rejection) => {
                print_rejection(&capabilities, desc, &rejection, out)?;
                return Ok(Status::Failed);
            }
        }
    }
    table::print(&tilings, out)?;
    Ok(Status::Passed)
}

fn print_rejection(
    capabilities: &Capabilities,
    desc: ResourceDesc,
    rejection: &Error,
    out: &mut impl Write,
) -> io::Result<()> {
    let (code, tier) = (rejection.code(), capabilities.tier as u8);
    let subject = describe::resource(&desc);
    let mut problem =
        Problem::error(code, format_args!("Tier {tier} rejects {subject}")).note(describe::cause(rejection));
    if capabilities.clone().tier(Tier::Two).tiling(desc).is_ok() {
        problem = problem.note("Tier 2 takes it as it is");
    }
    for near in desc.texture().map(|&desc| nearest::accepted_near(capabilities, desc)).unwrap_or_default() {
        problem = problem.help(format_args!("it would take {}", describe::texture(&near)));
    }
    human::print_problem(&problem, None, out)
}
