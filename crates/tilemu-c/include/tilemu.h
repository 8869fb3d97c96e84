// tilemu: an emulator of Direct3D's tiled resources, for C99 and C++11. The manual is docs/c.md.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// The two marked parts are generated from the crate by its `generate-header`.
//
// Call each `tilemu_name_at` as `tilemu_name`, without the last argument: a macro adds your file and line.
// Any thread may make any call. A pointer may be NULL only where a comment or Direct3D says so.
// Later versions may add calls, flags, results and faults, and fields where a comment says so.

#ifndef TILEMU_H
#define TILEMU_H

#include <stddef.h>
#include <stdint.h>

// Handles. Each is a number that is never given out twice, typed as a pointer so that compilers tell the
// kinds apart. One that is NULL, released or another device's gives TILEMU_E_INVALIDARG.
typedef struct TilemuDeviceHandle *TilemuDevice;
// A Direct3D 11 tile pool or a Direct3D 12 heap.
typedef struct TilemuPoolHandle *TilemuPool;
typedef struct TilemuResourceHandle *TilemuResource;
typedef struct TilemuFenceHandle *TilemuFence;
typedef struct TilemuLevelScopeHandle *TilemuLevelScope;
typedef struct TilemuTranslatorHandle *TilemuTranslator;

// Generated: declarations
// The bytes of a tile.
#define TILEMU_TILE_BYTES 65536

// The `StartTileIndexInOverallResource` of a packed mip.
#define TILEMU_PACKED_TILE 4294967295

// A range flag: the tiles are unmapped.
#define TILEMU_TILE_RANGE_NULL 1

// A range flag: the tiles are left as they are.
#define TILEMU_TILE_RANGE_SKIP 2

// A range flag: the tiles all point at one pool tile.
#define TILEMU_TILE_RANGE_REUSE_SINGLE_TILE 4

// A flag of mappings and tile copies; Direct3D 12's NO_HAZARD.
#define TILEMU_NO_OVERWRITE 1

// A flag of CopyTiles: LINEAR_BUFFER_TO_SWIZZLED_TILED_RESOURCE.
#define TILEMU_TILE_COPY_TO_RESOURCE 2

// A flag of CopyTiles: SWIZZLED_TILED_RESOURCE_TO_LINEAR_BUFFER.
#define TILEMU_TILE_COPY_TO_BUFFER 4

// `D3D12_RESOURCE_DIMENSION_BUFFER`.
#define TILEMU_DIMENSION_BUFFER 1

// `D3D12_RESOURCE_DIMENSION_TEXTURE2D`.
#define TILEMU_DIMENSION_TEXTURE2D 3

// `D3D12_TEXTURE_LAYOUT_UNKNOWN`, for committed textures.
#define TILEMU_LAYOUT_UNKNOWN 0

// `D3D12_TEXTURE_LAYOUT_ROW_MAJOR`, for buffers.
#define TILEMU_LAYOUT_ROW_MAJOR 1

// `D3D12_TEXTURE_LAYOUT_64KB_UNDEFINED_SWIZZLE`, for textures.
#define TILEMU_LAYOUT_64KB_UNDEFINED_SWIZZLE 2

// `D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET`.
#define TILEMU_RESOURCE_FLAG_ALLOW_RENDER_TARGET 1

// `D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL`.
#define TILEMU_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL 2

// `D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS`.
#define TILEMU_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS 4

// `D3D12_RESOURCE_FLAG_DENY_SHADER_RESOURCE`.
#define TILEMU_RESOURCE_FLAG_DENY_SHADER_RESOURCE 8

// `D3D12_RESOURCE_FLAG_ALLOW_SIMULTANEOUS_ACCESS`.
#define TILEMU_RESOURCE_FLAG_ALLOW_SIMULTANEOUS_ACCESS 32

// `D3D12_HEAP_TYPE_DEFAULT`.
#define TILEMU_HEAP_TYPE_DEFAULT 1

// `D3D12_HEAP_TYPE_UPLOAD`.
#define TILEMU_HEAP_TYPE_UPLOAD 2

// `D3D12_HEAP_TYPE_READBACK`.
#define TILEMU_HEAP_TYPE_READBACK 3

// Each `TILEMU_USAGE_*` is the `D3D11_USAGE_*` of its name.
#define TILEMU_USAGE_DEFAULT 0
#define TILEMU_USAGE_DYNAMIC 2
#define TILEMU_USAGE_STAGING 3

// Each `TILEMU_CPU_ACCESS_*` is the `D3D11_CPU_ACCESS_*` of its name.
#define TILEMU_CPU_ACCESS_WRITE 65536
#define TILEMU_CPU_ACCESS_READ 131072

// Every Map on Direct3D 12, which waits for nothing.
#define TILEMU_MAP_TYPE_D3D12 0

// Each other `TILEMU_MAP_TYPE_*` is the `D3D11_MAP_*` of its name.
#define TILEMU_MAP_TYPE_READ 1
#define TILEMU_MAP_TYPE_WRITE 2
#define TILEMU_MAP_TYPE_READ_WRITE 3
#define TILEMU_MAP_TYPE_WRITE_DISCARD 4
#define TILEMU_MAP_TYPE_WRITE_NO_OVERWRITE 5

// Each `TILEMU_HEAP_FLAG_*` is the `D3D12_HEAP_FLAG_*` of its name.
#define TILEMU_HEAP_FLAG_ALLOW_ONLY_BUFFERS 192
#define TILEMU_HEAP_FLAG_ALLOW_ONLY_NON_RT_DS_TEXTURES 68
#define TILEMU_HEAP_FLAG_ALLOW_ONLY_RT_DS_TEXTURES 132

// Each `TILEMU_BIND_*` is the `D3D11_BIND_*` of its name.
#define TILEMU_BIND_VERTEX_BUFFER 1
#define TILEMU_BIND_INDEX_BUFFER 2
#define TILEMU_BIND_CONSTANT_BUFFER 4
#define TILEMU_BIND_SHADER_RESOURCE 8
#define TILEMU_BIND_STREAM_OUTPUT 16
#define TILEMU_BIND_RENDER_TARGET 32
#define TILEMU_BIND_DEPTH_STENCIL 64
#define TILEMU_BIND_UNORDERED_ACCESS 128
#define TILEMU_BIND_DECODER 512
#define TILEMU_BIND_VIDEO_ENCODER 1024

// Each `TILEMU_MISC_*` is the `D3D11_RESOURCE_MISC_*` of its name.
#define TILEMU_MISC_GENERATE_MIPS 1
#define TILEMU_MISC_SHARED 2
#define TILEMU_MISC_TEXTURECUBE 4
#define TILEMU_MISC_DRAWINDIRECT_ARGS 16
#define TILEMU_MISC_BUFFER_ALLOW_RAW_VIEWS 32
#define TILEMU_MISC_BUFFER_STRUCTURED 64
#define TILEMU_MISC_RESOURCE_CLAMP 128
#define TILEMU_MISC_SHARED_KEYEDMUTEX 256
#define TILEMU_MISC_GDI_COMPATIBLE 512
#define TILEMU_MISC_SHARED_NTHANDLE 2048
#define TILEMU_MISC_RESTRICTED_CONTENT 4096
#define TILEMU_MISC_RESTRICT_SHARED_RESOURCE 8192
#define TILEMU_MISC_RESTRICT_SHARED_RESOURCE_DRIVER 16384
#define TILEMU_MISC_GUARDED 32768
#define TILEMU_MISC_TILE_POOL 131072
#define TILEMU_MISC_TILED 262144
#define TILEMU_MISC_HW_PROTECTED 524288

// Each `TILEMU_FILTER_*` is the `D3D11_FILTER_*` and the `D3D12_FILTER_*` of its name.
#define TILEMU_FILTER_MIN_MAG_MIP_POINT 0
#define TILEMU_FILTER_MIN_MAG_POINT_MIP_LINEAR 1
#define TILEMU_FILTER_MIN_POINT_MAG_LINEAR_MIP_POINT 4
#define TILEMU_FILTER_MIN_POINT_MAG_MIP_LINEAR 5
#define TILEMU_FILTER_MIN_LINEAR_MAG_MIP_POINT 16
#define TILEMU_FILTER_MIN_LINEAR_MAG_POINT_MIP_LINEAR 17
#define TILEMU_FILTER_MIN_MAG_LINEAR_MIP_POINT 20
#define TILEMU_FILTER_MIN_MAG_MIP_LINEAR 21
#define TILEMU_FILTER_ANISOTROPIC 85

// Add one `TILEMU_REDUCTION_*` to a filter for its `COMPARISON_`, `MINIMUM_` or `MAXIMUM_` form.
#define TILEMU_REDUCTION_COMPARISON 128
#define TILEMU_REDUCTION_MINIMUM 256
#define TILEMU_REDUCTION_MAXIMUM 384

// Each `TILEMU_TEXTURE_ADDRESS_*` is the `D3D11_TEXTURE_ADDRESS_*` of its name.
#define TILEMU_TEXTURE_ADDRESS_WRAP 1
#define TILEMU_TEXTURE_ADDRESS_MIRROR 2
#define TILEMU_TEXTURE_ADDRESS_CLAMP 3
#define TILEMU_TEXTURE_ADDRESS_BORDER 4
#define TILEMU_TEXTURE_ADDRESS_MIRROR_ONCE 5

// Each `TILEMU_COMPARISON_*` is the `D3D11_COMPARISON_*` of its name.
#define TILEMU_COMPARISON_NEVER 1
#define TILEMU_COMPARISON_LESS 2
#define TILEMU_COMPARISON_EQUAL 3
#define TILEMU_COMPARISON_LESS_EQUAL 4
#define TILEMU_COMPARISON_GREATER 5
#define TILEMU_COMPARISON_NOT_EQUAL 6
#define TILEMU_COMPARISON_GREATER_EQUAL 7
#define TILEMU_COMPARISON_ALWAYS 8

// Each `TILEMU_FORMAT_*` is the `DXGI_FORMAT_*` of its name. `tilemu_check_format_support` says whether
// it can be tiled.
#define TILEMU_FORMAT_UNKNOWN 0
#define TILEMU_FORMAT_R32G32B32A32_TYPELESS 1
#define TILEMU_FORMAT_R32G32B32A32_FLOAT 2
#define TILEMU_FORMAT_R32G32B32A32_UINT 3
#define TILEMU_FORMAT_R32G32B32A32_SINT 4
#define TILEMU_FORMAT_R32G32B32_TYPELESS 5
#define TILEMU_FORMAT_R32G32B32_FLOAT 6
#define TILEMU_FORMAT_R32G32B32_UINT 7
#define TILEMU_FORMAT_R32G32B32_SINT 8
#define TILEMU_FORMAT_R16G16B16A16_TYPELESS 9
#define TILEMU_FORMAT_R16G16B16A16_FLOAT 10
#define TILEMU_FORMAT_R16G16B16A16_UNORM 11
#define TILEMU_FORMAT_R16G16B16A16_UINT 12
#define TILEMU_FORMAT_R16G16B16A16_SNORM 13
#define TILEMU_FORMAT_R16G16B16A16_SINT 14
#define TILEMU_FORMAT_R32G32_TYPELESS 15
#define TILEMU_FORMAT_R32G32_FLOAT 16
#define TILEMU_FORMAT_R32G32_UINT 17
#define TILEMU_FORMAT_R32G32_SINT 18
#define TILEMU_FORMAT_R32G8X24_TYPELESS 19
#define TILEMU_FORMAT_D32_FLOAT_S8X24_UINT 20
#define TILEMU_FORMAT_R32_FLOAT_X8X24_TYPELESS 21
#define TILEMU_FORMAT_X32_TYPELESS_G8X24_UINT 22
#define TILEMU_FORMAT_R10G10B10A2_TYPELESS 23
#define TILEMU_FORMAT_R10G10B10A2_UNORM 24
#define TILEMU_FORMAT_R10G10B10A2_UINT 25
#define TILEMU_FORMAT_R11G11B10_FLOAT 26
#define TILEMU_FORMAT_R8G8B8A8_TYPELESS 27
#define TILEMU_FORMAT_R8G8B8A8_UNORM 28
#define TILEMU_FORMAT_R8G8B8A8_UNORM_SRGB 29
#define TILEMU_FORMAT_R8G8B8A8_UINT 30
#define TILEMU_FORMAT_R8G8B8A8_SNORM 31
#define TILEMU_FORMAT_R8G8B8A8_SINT 32
#define TILEMU_FORMAT_R16G16_TYPELESS 33
#define TILEMU_FORMAT_R16G16_FLOAT 34
#define TILEMU_FORMAT_R16G16_UNORM 35
#define TILEMU_FORMAT_R16G16_UINT 36
#define TILEMU_FORMAT_R16G16_SNORM 37
#define TILEMU_FORMAT_R16G16_SINT 38
#define TILEMU_FORMAT_R32_TYPELESS 39
#define TILEMU_FORMAT_D32_FLOAT 40
#define TILEMU_FORMAT_R32_FLOAT 41
#define TILEMU_FORMAT_R32_UINT 42
#define TILEMU_FORMAT_R32_SINT 43
#define TILEMU_FORMAT_R24G8_TYPELESS 44
#define TILEMU_FORMAT_D24_UNORM_S8_UINT 45
#define TILEMU_FORMAT_R24_UNORM_X8_TYPELESS 46
#define TILEMU_FORMAT_X24_TYPELESS_G8_UINT 47
#define TILEMU_FORMAT_R8G8_TYPELESS 48
#define TILEMU_FORMAT_R8G8_UNORM 49
#define TILEMU_FORMAT_R8G8_UINT 50
#define TILEMU_FORMAT_R8G8_SNORM 51
#define TILEMU_FORMAT_R8G8_SINT 52
#define TILEMU_FORMAT_R16_TYPELESS 53
#define TILEMU_FORMAT_R16_FLOAT 54
#define TILEMU_FORMAT_D16_UNORM 55
#define TILEMU_FORMAT_R16_UNORM 56
#define TILEMU_FORMAT_R16_UINT 57
#define TILEMU_FORMAT_R16_SNORM 58
#define TILEMU_FORMAT_R16_SINT 59
#define TILEMU_FORMAT_R8_TYPELESS 60
#define TILEMU_FORMAT_R8_UNORM 61
#define TILEMU_FORMAT_R8_UINT 62
#define TILEMU_FORMAT_R8_SNORM 63
#define TILEMU_FORMAT_R8_SINT 64
#define TILEMU_FORMAT_A8_UNORM 65
#define TILEMU_FORMAT_R1_UNORM 66
#define TILEMU_FORMAT_R9G9B9E5_SHAREDEXP 67
#define TILEMU_FORMAT_R8G8_B8G8_UNORM 68
#define TILEMU_FORMAT_G8R8_G8B8_UNORM 69
#define TILEMU_FORMAT_BC1_TYPELESS 70
#define TILEMU_FORMAT_BC1_UNORM 71
#define TILEMU_FORMAT_BC1_UNORM_SRGB 72
#define TILEMU_FORMAT_BC2_TYPELESS 73
#define TILEMU_FORMAT_BC2_UNORM 74
#define TILEMU_FORMAT_BC2_UNORM_SRGB 75
#define TILEMU_FORMAT_BC3_TYPELESS 76
#define TILEMU_FORMAT_BC3_UNORM 77
#define TILEMU_FORMAT_BC3_UNORM_SRGB 78
#define TILEMU_FORMAT_BC4_TYPELESS 79
#define TILEMU_FORMAT_BC4_UNORM 80
#define TILEMU_FORMAT_BC4_SNORM 81
#define TILEMU_FORMAT_BC5_TYPELESS 82
#define TILEMU_FORMAT_BC5_UNORM 83
#define TILEMU_FORMAT_BC5_SNORM 84
#define TILEMU_FORMAT_B5G6R5_UNORM 85
#define TILEMU_FORMAT_B5G5R5A1_UNORM 86
#define TILEMU_FORMAT_B8G8R8A8_UNORM 87
#define TILEMU_FORMAT_B8G8R8X8_UNORM 88
#define TILEMU_FORMAT_R10G10B10_XR_BIAS_A2_UNORM 89
#define TILEMU_FORMAT_B8G8R8A8_TYPELESS 90
#define TILEMU_FORMAT_B8G8R8A8_UNORM_SRGB 91
#define TILEMU_FORMAT_B8G8R8X8_TYPELESS 92
#define TILEMU_FORMAT_B8G8R8X8_UNORM_SRGB 93
#define TILEMU_FORMAT_BC6H_TYPELESS 94
#define TILEMU_FORMAT_BC6H_UF16 95
#define TILEMU_FORMAT_BC6H_SF16 96
#define TILEMU_FORMAT_BC7_TYPELESS 97
#define TILEMU_FORMAT_BC7_UNORM 98
#define TILEMU_FORMAT_BC7_UNORM_SRGB 99
#define TILEMU_FORMAT_AYUV 100
#define TILEMU_FORMAT_Y410 101
#define TILEMU_FORMAT_Y416 102
#define TILEMU_FORMAT_NV12 103
#define TILEMU_FORMAT_P010 104
#define TILEMU_FORMAT_P016 105
#define TILEMU_FORMAT_420_OPAQUE 106
#define TILEMU_FORMAT_YUY2 107
#define TILEMU_FORMAT_Y210 108
#define TILEMU_FORMAT_Y216 109
#define TILEMU_FORMAT_NV11 110
#define TILEMU_FORMAT_AI44 111
#define TILEMU_FORMAT_IA44 112
#define TILEMU_FORMAT_P8 113
#define TILEMU_FORMAT_A8P8 114
#define TILEMU_FORMAT_B4G4R4A4_UNORM 115
#define TILEMU_FORMAT_P208 130
#define TILEMU_FORMAT_V208 131
#define TILEMU_FORMAT_V408 132

// SampleLevel, at `lod`.
#define TILEMU_SAMPLE_LEVEL 0

// SampleGrad, with `ddx` and `ddy`. It also stands for a pixel shader's Sample.
#define TILEMU_SAMPLE_GRAD 1

// Gather, of `channel`.
#define TILEMU_SAMPLE_GATHER 2

// A flag of a sample: its position is a direction, and the view is sampled as cubes.
#define TILEMU_SAMPLE_FLAG_CUBE 1

// A flag of a sample: it compares with `reference`, as SampleCmp and GatherCmp do.
#define TILEMU_SAMPLE_FLAG_COMPARE 2

// A flag of a sample: it has a `lod_clamp`. Not on Tier 1.
#define TILEMU_SAMPLE_FLAG_LOD_CLAMP 4

// Direct3D 11: tiled resources, each on one tile pool at a time.
#define TILEMU_API_D3D11 11

// Direct3D 12: reserved resources, each on any number of heaps. One queue is modelled.
#define TILEMU_API_D3D12 12

// A flag of a device: an error that may remove a real device removes this one.
#define TILEMU_DEVICE_FLAG_REMOVAL 1

// A flag of a device: its recording has every byte that is written, and not just what the rules need.
#define TILEMU_DEVICE_FLAG_RECORD_ALL_DATA 2

// A flag of a device: resource heap tier 1, on which each heap needs one of `TILEMU_HEAP_FLAG_ALLOW_ONLY_*`.
#define TILEMU_DEVICE_FLAG_HEAP_TIER_1 4

// A flag of a footprint: only the tiles that its samples read with weight, where NULL is an error and not
// a warning. Regions add none.
#define TILEMU_FOOTPRINT_FLAG_WEIGHTED 1

// Nothing is said, and the call goes on as it would after a warning.
#define TILEMU_LEVEL_OFF 0

// The rule is reported, and the call goes on.
#define TILEMU_LEVEL_WARNING 1

// The rule is reported, and the call fails with `TILEMU_E_RULE_BROKEN`.
#define TILEMU_LEVEL_ERROR 2

// The shader takes the LOD from the cell under the uv.
#define TILEMU_MAP_READ_POINT 0

// It takes the greatest of the 2x2 cells that a gather gives.
#define TILEMU_MAP_READ_GATHER_MAX 1

// It interpolates those four cells.
#define TILEMU_MAP_READ_BILINEAR 2

// What a tile lacks: memory, since it is NULL or its heap was released.
#define TILEMU_MISSING_MAPPING 1

// What a tile lacks: defined contents.
#define TILEMU_MISSING_CONTENTS 2

// What a tile lacks: a pool tile of its own. It is on a dummy, and dummy-read is on.
#define TILEMU_MISSING_DUMMY 3

// What a tile lacks: its own data. Reading it breaks stale-mapping-read or recycled-tile-read, and that is on.
#define TILEMU_MISSING_OWN_DATA 4

// A kind of object: a tile pool or a heap.
#define TILEMU_OBJECT_POOL 1

// A kind of object: a buffer, tiled or not.
#define TILEMU_OBJECT_BUFFER 2

// A kind of object: a texture, tiled or not.
#define TILEMU_OBJECT_TEXTURE 3

// The tile is NULL, which is legal on Tier 2 or with null-access off.
#define TILEMU_FAULT_UNMAPPED 1

// An access would break null-access.
#define TILEMU_FAULT_NULL_ACCESS 2

// An access would break partial-mip-tail.
#define TILEMU_FAULT_PARTIAL_MIP_TAIL 3

// An access would break released-heap-access.
#define TILEMU_FAULT_RELEASED_HEAP_ACCESS 4

// An access would break buffer-texture-switch.
#define TILEMU_FAULT_BUFFER_TEXTURE_SWITCH 5

// The texture has no such subresource.
#define TILEMU_FAULT_SUBRESOURCE_OUT_OF_BOUNDS 6

// x is past the mip's width.
#define TILEMU_FAULT_X_OUT_OF_BOUNDS 7

// y is past the mip's height.
#define TILEMU_FAULT_Y_OUT_OF_BOUNDS 8

// The texture has no such sample.
#define TILEMU_FAULT_SAMPLE_OUT_OF_BOUNDS 9

// The offset is past the buffer's end.
#define TILEMU_FAULT_OFFSET_OUT_OF_BOUNDS 10

// An HRESULT: negative for a failure, and then the call has changed nothing.
typedef int32_t TilemuResult;

// `D3D11_TILED_RESOURCE_COORDINATE` and `D3D12_TILED_RESOURCE_COORDINATE`.
typedef struct TilemuCoordinate {
    uint32_t X;
    uint32_t Y;
    uint32_t Z;
    uint32_t Subresource;
} TilemuCoordinate;

// `D3D11_TILE_REGION_SIZE` and `D3D12_TILE_REGION_SIZE`. The last three are read only with `UseBox`.
typedef struct TilemuRegionSize {
    uint32_t NumTiles;
    int32_t UseBox;
    uint32_t Width;
    uint16_t Height;
    uint16_t Depth;
} TilemuRegionSize;

// A place in the caller's source. The library copies what it keeps.
typedef struct TilemuSite {
    // NULL if it is unknown.
    const char *file;
    // 0 if it is unknown.
    uint32_t line;
} TilemuSite;

// `D3D12_SUBRESOURCE_FOOTPRINT`. `Format` is a `DXGI_FORMAT`.
typedef struct TilemuSubresourceFootprint {
    uint32_t Format;
    uint32_t Width;
    uint32_t Height;
    uint32_t Depth;
    uint32_t RowPitch;
} TilemuSubresourceFootprint;

// `D3D12_PLACED_SUBRESOURCE_FOOTPRINT`: where a texture's rows lie in a buffer.
typedef struct TilemuPlacedFootprint {
    uint64_t Offset;
    TilemuSubresourceFootprint Footprint;
} TilemuPlacedFootprint;

// `D3D11_BOX` and `D3D12_BOX`: half-open, in texels of a texture or bytes of a buffer.
typedef struct TilemuBox {
    uint32_t left;
    uint32_t top;
    uint32_t front;
    uint32_t right;
    uint32_t bottom;
    uint32_t back;
} TilemuBox;

// What a device emulates. Later versions may add fields at the end.
typedef struct TilemuCapabilities {
    // `sizeof(TilemuCapabilities)`, which the caller sets.
    uint32_t size;
    // `TILEMU_API_D3D11` or `TILEMU_API_D3D12`.
    uint32_t api;
    // The tiled resources tier, as CheckFeatureSupport gives it.
    uint32_t tier;
    // The name of the vendor profile. It lasts as long as the library.
    const char *profile;
} TilemuCapabilities;

// `D3D11_TILE_SHAPE` and `D3D12_TILE_SHAPE`.
typedef struct TilemuTileShape {
    uint32_t WidthInTexels;
    uint32_t HeightInTexels;
    uint32_t DepthInTexels;
} TilemuTileShape;

// What a tiled texture of one format can do: all zeros if there can be none. Later versions may add
// fields at the end.
typedef struct TilemuFormatSupport {
    // `sizeof(TilemuFormatSupport)`, which the caller sets.
    uint32_t size;
    // Whether a texture of this format can be tiled.
    int32_t tiled;
    // The tile shape with one sample.
    TilemuTileShape tile_shape;
    // The tile shape with four samples; zeros if the format cannot have them.
    TilemuTileShape multisampled_tile_shape;
    // The `TILEMU_BIND_*` flags that it can take, though not always together.
    uint32_t bind_flags;
    // Whether it can be a cube.
    int32_t cube;
    // Whether a sampler can filter it.
    int32_t filter;
    // Whether GenerateMips works on it.
    int32_t generate_mips;
} TilemuFormatSupport;

// `D3D11_BUFFER_DESC`. The stride is read only for a structured buffer.
typedef struct TilemuBufferDesc {
    uint32_t ByteWidth;
    uint32_t Usage;
    uint32_t BindFlags;
    uint32_t CPUAccessFlags;
    uint32_t MiscFlags;
    uint32_t StructureByteStride;
} TilemuBufferDesc;

// `DXGI_SAMPLE_DESC`.
typedef struct TilemuSampleDesc {
    uint32_t Count;
    uint32_t Quality;
} TilemuSampleDesc;

// `D3D11_TEXTURE2D_DESC`. `Format` is a `DXGI_FORMAT`.
typedef struct TilemuTexture2DDesc {
    uint32_t Width;
    uint32_t Height;
    uint32_t MipLevels;
    uint32_t ArraySize;
    uint32_t Format;
    TilemuSampleDesc SampleDesc;
    uint32_t Usage;
    uint32_t BindFlags;
    uint32_t CPUAccessFlags;
    uint32_t MiscFlags;
} TilemuTexture2DDesc;

// `D3D12_HEAP_PROPERTIES`.
typedef struct TilemuHeapProperties {
    uint32_t Type;
    uint32_t CPUPageProperty;
    uint32_t MemoryPoolPreference;
    uint32_t CreationNodeMask;
    uint32_t VisibleNodeMask;
} TilemuHeapProperties;

// `D3D12_HEAP_DESC`.
typedef struct TilemuHeapDesc {
    uint64_t SizeInBytes;
    TilemuHeapProperties Properties;
    uint64_t Alignment;
    uint32_t Flags;
} TilemuHeapDesc;

// `D3D12_RESOURCE_DESC`. `Format` is a `DXGI_FORMAT`.
typedef struct TilemuResourceDesc {
    uint32_t Dimension;
    uint64_t Alignment;
    uint64_t Width;
    uint32_t Height;
    uint16_t DepthOrArraySize;
    uint16_t MipLevels;
    uint32_t Format;
    TilemuSampleDesc SampleDesc;
    uint32_t Layout;
    uint32_t Flags;
} TilemuResourceDesc;

// The options of a device. Zero it, then set `size` and whatever is not to be the default.
// Later versions may add fields at the end.
typedef struct TilemuDeviceOptions {
    // `sizeof(TilemuDeviceOptions)`.
    uint32_t size;
    // `TILEMU_API_D3D11`, the default, or `TILEMU_API_D3D12`.
    uint32_t api;
    // The tiled resources tier: 1, the default, or 2.
    uint32_t tier;
    // Any of `TILEMU_DEVICE_FLAG_*`.
    uint32_t flags;
    // The vendor profile, by name; "compact" by default. See `tilemu_profile_name`.
    const char *profile;
    // A file to record every call in, as a trace for `tilemu replay`. It is replaced if it exists.
    const char *trace_path;
    // Picks the garbage that undefined bytes read as.
    uint64_t seed;
    // The bytes that live tiled resources may fill together; 2^40 by default.
    uint64_t address_space;
    // The bytes of the largest pool or heap; 2^40 by default.
    uint64_t max_pool_size;
    // The bytes of host memory that the emulator may take; 4 GiB by default.
    uint64_t memory_budget;
    // "streamer" switches on the rules that a texture streamer wants. A level that is set by name outranks it.
    const char *preset;
} TilemuDeviceOptions;

// A test, which is given a new device and need not destroy it. It must not throw or `longjmp`.
typedef TilemuResult (*TilemuTest)(TilemuDevice device, void *user_data);

// A shader resource view. NULL, or all zeros, is the whole resource in its own format.
typedef struct TilemuView {
    // A typed `DXGI_FORMAT`, which a typeless texture and a buffer need; or 0.
    uint32_t format;
    // The most detailed mip.
    uint32_t first_mip;
    // 0 or 0xFFFFFFFF for all the rest.
    uint32_t mip_levels;
    // The first slice.
    uint32_t first_slice;
    // Six for each cube; 0 or 0xFFFFFFFF for all the rest.
    uint32_t array_size;
    // Zeros. Later versions may give them a meaning.
    uint32_t reserved[7];
} TilemuView;

// `D3D11_SAMPLER_DESC` and `D3D12_SAMPLER_DESC`. `AddressW` is never read; `MaxAnisotropy`,
// `ComparisonFunc` and `BorderColor` are read only if the filter or an address mode uses them.
typedef struct TilemuSamplerDesc {
    uint32_t Filter;
    uint32_t AddressU;
    uint32_t AddressV;
    uint32_t AddressW;
    float MipLODBias;
    uint32_t MaxAnisotropy;
    uint32_t ComparisonFunc;
    float BorderColor[4];
    float MinLOD;
    float MaxLOD;
} TilemuSamplerDesc;

// One sampling instruction. Zero it, then set what it needs.
typedef struct TilemuSample {
    // `TILEMU_SAMPLE_LEVEL`, `TILEMU_SAMPLE_GRAD` or `TILEMU_SAMPLE_GATHER`.
    uint32_t kind;
    // Any of `TILEMU_SAMPLE_FLAG_*`.
    uint32_t flags;
    // u and v, or a direction.
    float position[3];
    // The slice, or the cube, counted from the view's first.
    float slice;
    // The LOD of SampleLevel.
    float lod;
    // The position's derivative along the screen's x.
    float ddx[3];
    // The position's derivative along the screen's y.
    float ddy[3];
    // Texels added in each mip.
    int32_t offset[2];
    // What Gather takes: 0 for red to 3 for alpha.
    uint32_t channel;
    // What a comparison sampler compares with.
    float reference;
    // The finest LOD of this sample.
    float lod_clamp;
    // Zeros. Later versions may give them a meaning.
    uint32_t reserved[2];
} TilemuSample;

// Every SampleLevel in a rectangle of uv and a range of LODs; with an anisotropic sampler, every SampleGrad
// whose LOD is in the range. Zero it, then set what it needs.
typedef struct TilemuSampleRegion {
    // The uv of one corner.
    float corner[2];
    // The uv of the opposite one.
    float opposite[2];
    // The finest LOD, before the sampler's bias and clamps.
    float min_lod;
    // The coarsest.
    float max_lod;
    // Counted from the view's first slice.
    uint32_t slice;
    // Whether the slice is a cube's face, `6 * cube + face`, so that filters cross onto its neighbours.
    int32_t is_cube;
    // Zeros. Later versions may give them a meaning.
    uint32_t reserved[4];
} TilemuSampleRegion;

// `D3D11_PACKED_MIP_DESC` and `D3D12_PACKED_MIP_INFO`.
typedef struct TilemuPackedMipDesc {
    uint8_t NumStandardMips;
    uint8_t NumPackedMips;
    uint32_t NumTilesForPackedMips;
    uint32_t StartTileIndexInOverallResource;
} TilemuPackedMipDesc;

// `D3D11_SUBRESOURCE_TILING` and `D3D12_SUBRESOURCE_TILING`.
typedef struct TilemuSubresourceTiling {
    uint32_t WidthInTiles;
    uint16_t HeightInTiles;
    uint16_t DepthInTiles;
    uint32_t StartTileIndexInOverallResource;
} TilemuSubresourceTiling;

// One tile of memory.
typedef struct TilemuPoolTile {
    // Its pool or heap, as `tilemu_get_pool_id` gives it; 0 for no tile.
    uint32_t pool_id;
    // Its offset there, in tiles.
    uint32_t index;
} TilemuPoolTile;

// A broken rule, or a call that failed for another reason. It lasts, with its strings, until the
// callback returns. Later versions may add fields at the end.
typedef struct TilemuReport {
    // The bytes of this structure, as the library knows it.
    uint32_t size;
    // `TILEMU_LEVEL_ERROR` if the call failed, or else `TILEMU_LEVEL_WARNING`.
    uint32_t level;
    // The rule, such as "null-access"; or another failure's code, such as "invalid-argument".
    const char *code;
    // The whole report, on several lines, ready to print.
    const char *text;
    // The guilty call.
    TilemuSite site;
    // The call that set the fault up, such as an unmapping or a release. Its file is NULL if there is none.
    TilemuSite earlier_site;
    // The label of the resource through which a rule was broken; "" if there is none.
    const char *label;
    // Whether a tile is at fault.
    int32_t has_tile;
    // The first such tile.
    TilemuCoordinate tile;
    // The pool tile behind it, if it is mapped.
    TilemuPoolTile pool_tile;
} TilemuReport;

// Is called on the thread of the guilty call, before that returns and with no lock held, so it may call
// the library; it is not told of those calls. It must not throw or `longjmp`.
typedef void (*TilemuReportCallback)(const TilemuReport *report, void *user_data);

// The size of a residency map, which spans uv 0 to 1, and how the shader uses it. Zero it, then set `size`
// and what it needs. Later versions may add fields at the end.
typedef struct TilemuMapDesc {
    // `sizeof(TilemuMapDesc)`.
    uint32_t size;
    // Cells across.
    uint32_t width;
    // Cells down.
    uint32_t height;
    // One for each slice of the view. 0 is one that all slices share, or six that all cubes share.
    uint32_t layers;
    // Whether the map and the texture are both sampled as cubes.
    int32_t is_cube;
    // One of `TILEMU_MAP_READ_*`.
    uint32_t read;
    // The `TILEMU_TEXTURE_ADDRESS_*` modes of that read in u and v. Two zeros are the texture sampler's,
    // with clamp for border.
    uint32_t address[2];
    // The greatest offset, in texels each way, with which the shader reads the texture: up to 8, or 32 if
    // it gathers. Cubes take none.
    uint32_t max_offset;
    // Whether the shader also gathers from the texture, wherever the map gives a LOD below 1.
    int32_t gathers;
} TilemuMapDesc;

// The answer of a residency proof. Later versions may add fields at the end.
typedef struct TilemuProof {
    // `sizeof(TilemuProof)`, which the caller sets.
    uint32_t size;
    // Whether no sample that obeys the map reaches a texel that is missing. If so, the rest is zeros.
    int32_t is_safe;
    // A sample that does reach one. Give it to `tilemu_sample` for the full report.
    TilemuSample sample;
    // The LOD that the shader reads from the map there.
    float map_lod;
    // The LOD that it asks for, which is no finer.
    float lod;
    // The tile that it reaches.
    TilemuCoordinate tile;
    // Whether that tile has memory.
    int32_t is_mapped;
    // Whether the sample is an error. If not, only some hardware touches the tile.
    int32_t is_certain;
    // All of that as a sentence, which ends in a zero.
    char text[256];
    // What the tile lacks: one of `TILEMU_MISSING_*`. Later versions may add others.
    uint32_t missing;
} TilemuProof;

// The detail that a residency map gives away. Later versions may add fields at the end.
typedef struct TilemuMapExcess {
    // `sizeof(TilemuMapExcess)`, which the caller sets.
    uint32_t size;
    // Whether any map is safe. If none is, the rest is zeros.
    int32_t is_found;
    // The cells of the map.
    uint64_t cells;
    // Those whose LOD is coarser than it need be.
    uint64_t coarser_cells;
    // By how many LODs, averaged over every cell.
    float mean;
    // By how many LODs, in the worst cell.
    float most;
} TilemuMapExcess;

// Red, green, blue and alpha, as a shader gets them.
typedef union TilemuValue {
    // From a sample, or a load of any format that is not an integer one.
    float f[4];
    // From a load of a UINT format.
    uint32_t u[4];
    // From a load of a SINT format.
    int32_t i[4];
} TilemuValue;

// One Load. Zero it, then set what it needs. Anything out of range gives zero, and touches no tile.
typedef struct TilemuLoad {
    // The column, or a buffer's element.
    int32_t x;
    // The row.
    int32_t y;
    // Counted from the view's first mip.
    uint32_t mip;
    // Counted from the view's first slice.
    uint32_t slice;
    // The sample of a multisampled texel.
    uint32_t sample;
    // Zeros. Later versions may give them a meaning.
    uint32_t reserved[3];
} TilemuLoad;

// What a device has done, and what it takes. Later versions may add fields at the end.
typedef struct TilemuStats {
    // `sizeof(TilemuStats)`, which the caller sets.
    uint32_t size;
    // The calls that reached the emulator, including those that failed.
    uint64_t calls;
    // Those that accessed memory and were put to the rules. A run with none has shown nothing.
    uint64_t accesses;
    // The frames that have ended.
    uint64_t frames;
    // The bytes of address space that live resources take.
    uint64_t address_space;
    // The bytes of host memory that count against the budget.
    uint64_t memory;
    // The bytes of video memory that pools, heaps and untiled resources of the default usage take.
    uint64_t video_memory;
    // The allocations attempted, as `tilemu_fail_allocation` counts them.
    uint64_t allocations;
    // How many times a tile was pointed at another pool tile, dummy and scratch tiles aside.
    uint64_t tiles_mapped;
    // How many times a tile got data from the CPU or from an untiled resource.
    uint64_t tiles_uploaded;
    // Those of them for which the same resource tile had been uploaded before: the sign of thrashing.
    uint64_t tiles_uploaded_again;
    // The uploaded tiles that were unmapped or remapped before anything read them.
    uint64_t tiles_evicted_unread;
    // The tiles of all pools that something maps now.
    uint64_t pool_tiles_in_use;
    // The most that there have been at the end of a call.
    uint64_t peak_pool_tiles_in_use;
} TilemuStats;

// A pool or a resource that has not been released. It lasts, with its strings, until the callback returns.
// Later versions may add fields at the end.
typedef struct TilemuLiveObject {
    // The bytes of this structure, as the library knows it.
    uint32_t size;
    // One of `TILEMU_OBJECT_*`.
    uint32_t kind;
    // The memory of a pool or of an untiled resource, or the address space of a tiled resource.
    uint64_t bytes;
    // Its label now.
    const char *label;
    // Where it was created.
    TilemuSite created_at;
} TilemuLiveObject;

// Is called with no lock held, so it may call the library. It must not throw or `longjmp`.
typedef void (*TilemuLiveObjectCallback)(const TilemuLiveObject *object, void *user_data);

// The caller's memory, which stands for an untiled buffer. See `tilemu_memory`.
typedef struct TilemuMemory {
    // Its first byte, or `TILEMU_NO_DATA`.
    void *data;
    // Its size in bytes. It is checked even with `TILEMU_NO_DATA`.
    uint64_t size;
} TilemuMemory;

// One sample of one texel. In a BC texture it stands for the block that holds the texel.
typedef struct TilemuTexel {
    // `mip + slice * MipLevels`.
    uint16_t subresource;
    // The column, in texels of its mip.
    uint16_t x;
    // The row, in texels of its mip.
    uint16_t y;
    // 0 unless the texture is multisampled.
    uint16_t sample;
} TilemuTexel;

// A byte of pool memory. From the top: the pool's id in 24 bits, the tile in 24, and the offset in that
// tile in 16. Pool 0 marks a fault, whose number takes the tile's place. See `tilemu_address_fault`.
typedef uint64_t TilemuAddress;

// `S_OK`.
#define TILEMU_OK 0

// `S_FALSE`: the call is valid, but there was nowhere to put a handle, or no room for every result.
#define TILEMU_FALSE 1

// `E_INVALIDARG`, 0x80070057: Direct3D would reject the call, or a handle or a pointer is bad.
#define TILEMU_E_INVALIDARG -2147024809

// `E_OUTOFMEMORY`, 0x8007000E: the call would pass a limit.
#define TILEMU_E_OUTOFMEMORY -2147024882

// `DXGI_ERROR_DEVICE_REMOVED`, 0x887A0005.
#define TILEMU_E_DEVICE_REMOVED -2005270523

// 0x80040200: Direct3D would accept the call, and the result would be undefined.
#define TILEMU_E_RULE_BROKEN -2147220992

// `E_FAIL`, 0x80004005: a recording could not be written, or a test that the library ran has failed.
#define TILEMU_E_FAIL -2147467259

// `E_UNEXPECTED`, 0x8000FFFF: a bug in tilemu. Destroy the device.
#define TILEMU_E_UNEXPECTED -2147418113

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why this thread's latest failed call failed, or "" if none has. It lasts until the next one fails.
const char *tilemu_last_error(void);

// The code of that failure, such as "null-access" or "invalid-argument". It lasts as long.
const char *tilemu_last_error_code(void);

// `tilemu_copy_tiles`, with a buffer resource in place of the caller's memory.
TilemuResult tilemu_copy_tiles_with_buffer_at(TilemuDevice device,
                                              TilemuResource resource,
                                              const TilemuCoordinate *start,
                                              const TilemuRegionSize *size,
                                              TilemuResource buffer,
                                              uint64_t buffer_offset,
                                              uint32_t flags,
                                              TilemuSite site);

// Direct3D 12's CopyTextureRegion from all of a footprint in a buffer. This is how an upload buffer fills
// packed mips.
TilemuResult tilemu_copy_buffer_to_texture_at(TilemuDevice device,
                                              TilemuResource texture,
                                              uint32_t subresource,
                                              uint32_t x,
                                              uint32_t y,
                                              uint32_t z,
                                              TilemuResource buffer,
                                              const TilemuPlacedFootprint *footprint,
                                              TilemuSite site);

// Direct3D 12's CopyTextureRegion to the top left of a footprint in a buffer. A NULL box is the whole
// subresource.
TilemuResult tilemu_copy_texture_to_buffer_at(TilemuDevice device,
                                              TilemuResource buffer,
                                              const TilemuPlacedFootprint *footprint,
                                              TilemuResource texture,
                                              uint32_t subresource,
                                              const TilemuBox *bounds,
                                              TilemuSite site);

// CheckFeatureSupport: fills in `capabilities`, whose `size` must be set.
TilemuResult tilemu_get_capabilities_at(TilemuDevice device,
                                        TilemuCapabilities *capabilities,
                                        TilemuSite site);

// CheckFormatSupport for a tiled texture: fills in `support`, whose `size` must be set.
TilemuResult tilemu_check_format_support_at(TilemuDevice device,
                                            uint32_t format,
                                            TilemuFormatSupport *support,
                                            TilemuSite site);

// CheckMultisampleQualityLevels1 for a tiled texture: 1 if it can have this many samples, or else 0.
TilemuResult tilemu_check_multisample_quality_levels_at(TilemuDevice device,
                                                        uint32_t format,
                                                        uint32_t samples,
                                                        uint32_t *quality_levels,
                                                        TilemuSite site);

// Map of an untiled resource, a write of one box from the `size` bytes at `data`, and Unmap. `map_type` is one
// of `TILEMU_MAP_TYPE_*`. After WRITE_DISCARD, write further boxes of the same Map with WRITE_NO_OVERWRITE.
// A `row_pitch` of 0 means tightly packed rows.
TilemuResult tilemu_cpu_write_at(TilemuDevice device,
                                 TilemuResource resource,
                                 uint32_t subresource,
                                 uint32_t map_type,
                                 const TilemuBox *bounds,
                                 const void *data,
                                 uint64_t size,
                                 uint32_t row_pitch,
                                 TilemuSite site);

// Map of an untiled resource, a read of one box into the `size` bytes at `data`, and Unmap.
TilemuResult tilemu_cpu_read_at(TilemuDevice device,
                                TilemuResource resource,
                                uint32_t subresource,
                                uint32_t map_type,
                                const TilemuBox *bounds,
                                void *data,
                                uint64_t size,
                                uint32_t row_pitch,
                                TilemuSite site);

// `tilemu_cpu_write` for `size` bytes of a buffer, such as a slot of an upload ring.
TilemuResult tilemu_cpu_write_buffer_at(TilemuDevice device,
                                        TilemuResource buffer,
                                        uint32_t map_type,
                                        uint64_t offset,
                                        const void *data,
                                        uint64_t size,
                                        TilemuSite site);

// `tilemu_cpu_read` for `size` bytes of a buffer.
TilemuResult tilemu_cpu_read_buffer_at(TilemuDevice device,
                                       TilemuResource buffer,
                                       uint32_t map_type,
                                       uint64_t offset,
                                       void *data,
                                       uint64_t size,
                                       TilemuSite site);

// Direct3D 11's CreateBuffer, for a description with `TILEMU_MISC_TILE_POOL`. Reports call the pool by
// `label`, which may be NULL.
TilemuResult tilemu_create_tile_pool_at(TilemuDevice device,
                                        const TilemuBufferDesc *desc,
                                        const char *label,
                                        TilemuPool *pool,
                                        TilemuSite site);

// Direct3D 11's CreateBuffer, for a description with `TILEMU_MISC_TILED`.
TilemuResult tilemu_create_buffer_at(TilemuDevice device,
                                     const TilemuBufferDesc *desc,
                                     const char *label,
                                     TilemuResource *resource,
                                     TilemuSite site);

// Direct3D 11's CreateTexture2D, for a description with `TILEMU_MISC_TILED`.
TilemuResult tilemu_create_texture2d_at(TilemuDevice device,
                                        const TilemuTexture2DDesc *desc,
                                        const char *label,
                                        TilemuResource *resource,
                                        TilemuSite site);

// Direct3D 11's CreateBuffer, for a buffer with memory of its own. That starts undefined.
TilemuResult tilemu_create_untiled_buffer_at(TilemuDevice device,
                                             const TilemuBufferDesc *desc,
                                             const char *label,
                                             TilemuResource *resource,
                                             TilemuSite site);

// Direct3D 11's CreateTexture2D, for a texture with memory of its own. That starts undefined.
TilemuResult tilemu_create_untiled_texture2d_at(TilemuDevice device,
                                                const TilemuTexture2DDesc *desc,
                                                const char *label,
                                                TilemuResource *resource,
                                                TilemuSite site);

// SetPrivateData with a debug name, or SetName: later reports call the resource by `label`.
TilemuResult tilemu_set_resource_label_at(TilemuDevice device,
                                          TilemuResource resource,
                                          const char *label,
                                          TilemuSite site);

// The same for a pool or a heap.
TilemuResult tilemu_set_pool_label_at(TilemuDevice device,
                                      TilemuPool pool,
                                      const char *label,
                                      TilemuSite site);

// ResizeTilePool.
TilemuResult tilemu_resize_tile_pool_at(TilemuDevice device,
                                        TilemuPool pool,
                                        uint64_t bytes,
                                        TilemuSite site);

// Declares a pool tile to be a dummy, for the rules dummy-read and dummy-write, until its last mapping goes.
// A tile that REUSE_SINGLE_TILE gives to several tiles is one already.
TilemuResult tilemu_mark_dummy_at(TilemuDevice device,
                                  TilemuPool pool,
                                  uint32_t tile,
                                  TilemuSite site);

// Declares a pool tile to be scratch: it absorbs writes, and nobody relies on its contents.
TilemuResult tilemu_mark_scratch_at(TilemuDevice device,
                                    TilemuPool pool,
                                    uint32_t tile,
                                    TilemuSite site);

// The last Release of a pool or a heap. Mappings keep a pool's tiles alive, but not a heap's.
TilemuResult tilemu_release_pool_at(TilemuDevice device, TilemuPool pool, TilemuSite site);

// The last Release of a resource. As with a heap, it succeeds even if it is reported as released-in-flight.
TilemuResult tilemu_release_resource_at(TilemuDevice device, TilemuResource resource, TilemuSite site);

// Direct3D 12's CreateHeap. Its `Flags` say which kinds of resource it may hold.
TilemuResult tilemu_create_heap_at(TilemuDevice device,
                                   const TilemuHeapDesc *desc,
                                   const char *label,
                                   TilemuPool *heap,
                                   TilemuSite site);

// Direct3D 12's CreateReservedResource. Resource states are not modelled.
TilemuResult tilemu_create_reserved_resource_at(TilemuDevice device,
                                                const TilemuResourceDesc *desc,
                                                const char *label,
                                                TilemuResource *resource,
                                                TilemuSite site);

// Direct3D 12's CreateCommittedResource, which also stands for a placed resource that nothing aliases: an untiled
// resource, whose memory starts undefined. The heap's `Type` is DEFAULT, or for a buffer UPLOAD or READBACK.
TilemuResult tilemu_create_committed_resource_at(TilemuDevice device,
                                                 const TilemuHeapProperties *heap,
                                                 const TilemuResourceDesc *desc,
                                                 const char *label,
                                                 TilemuResource *resource,
                                                 TilemuSite site);

// Makes a device. With NULL options it is Direct3D 11 Tier 1.
TilemuResult tilemu_create_device(const TilemuDeviceOptions *options, TilemuDevice *device);

// Destroys a device and everything that it owns, and ends its recording. If the recording could not be
// written, the device is destroyed all the same.
TilemuResult tilemu_destroy_device(TilemuDevice device);

// Writes out what has been recorded so far. That also happens after each report and each call that fails,
// in `tilemu_ensure_clean`, and when the program exits.
TilemuResult tilemu_flush_recording_at(TilemuDevice device, TilemuSite site);

// GetDeviceRemovedReason. `tilemu_last_error` then has the report that removed the device.
TilemuResult tilemu_get_device_removed_reason_at(TilemuDevice device, TilemuSite site);

// The name of each vendor profile, counting from 0, and NULL after the last. A program is right only if
// it is right under every one.
const char *tilemu_profile_name(uint32_t index);

// The library's version, such as "0.1.0".
const char *tilemu_version(void);

// Clears a render target, a depth target or an unordered-access resource to the `size` bytes of one
// texel. The box is clipped.
TilemuResult tilemu_clear_at(TilemuDevice device,
                             TilemuResource resource,
                             uint32_t subresource,
                             const TilemuBox *bounds,
                             const void *texel,
                             uint32_t size,
                             TilemuSite site);

// DiscardResource or DiscardView, for one subresource or a box of it: its contents become undefined. On
// Direct3D 12 it readies a target for rendering, as a clear does.
TilemuResult tilemu_discard_at(TilemuDevice device,
                               TilemuResource resource,
                               uint32_t subresource,
                               const TilemuBox *bounds,
                               TilemuSite site);

// Declares that a draw writes colour or depth to every texel of a box. The box is clipped, and `data`
// is for what is left of it.
TilemuResult tilemu_render_at(TilemuDevice device,
                              TilemuResource target,
                              uint32_t subresource,
                              const TilemuBox *bounds,
                              const void *data,
                              uint64_t size,
                              uint32_t row_pitch,
                              TilemuSite site);

// Declares that a shader writes a box through an unordered-access view. The box is clipped.
TilemuResult tilemu_shader_write_at(TilemuDevice device,
                                    TilemuResource resource,
                                    uint32_t subresource,
                                    const TilemuBox *bounds,
                                    const void *data,
                                    uint64_t size,
                                    uint32_t row_pitch,
                                    TilemuSite site);

// Declares that a shader reads a box through an unordered-access view. The box is clipped.
// For a shader-resource view, use `tilemu_read`.
TilemuResult tilemu_shader_read_at(TilemuDevice device,
                                   TilemuResource resource,
                                   uint32_t subresource,
                                   const TilemuBox *bounds,
                                   void *data,
                                   uint64_t size,
                                   uint32_t row_pitch,
                                   TilemuSite site);

// Makes one allocation fail with `TILEMU_E_OUTOFMEMORY`: 1 is the next, 2 the one after it, and 0 cancels. An
// allocation creates a pool, a heap or a resource, grows a pool, or points tiles at pool tiles.
TilemuResult tilemu_fail_allocation_at(TilemuDevice device, uint64_t nth, TilemuSite site);

// Sets how much video memory there is for pools, heaps and untiled resources of the default usage. What exists
// stays, and an allocation that would pass it fails. There is no limit at first.
TilemuResult tilemu_set_video_memory_budget_at(TilemuDevice device,
                                               uint64_t bytes,
                                               TilemuSite site);

// Removes the device, as a driver's reset does: later calls give `TILEMU_E_DEVICE_REMOVED`. It breaks no rule.
TilemuResult tilemu_remove_device_at(TilemuDevice device,
                                     TilemuSite site);

// Runs `test` with no allocation failing, then with its first failing, its second, and so on. Each run has a new
// device with these options, which may be NULL. `*injected`, if wanted, is how many were made to fail.
//
// A run may cope and succeed, or pass `TILEMU_E_OUTOFMEMORY` on. The first that returns another failure or breaks
// a rule ends it all with `TILEMU_E_FAIL`, and the options' `trace_path` then holds that run. So does a test that
// allocates nothing.
TilemuResult tilemu_for_each_allocation_failure(const TilemuDeviceOptions *options,
                                                TilemuTest test,
                                                void *user_data,
                                                uint64_t *injected);

// The tiles that some samples and regions need, in the resource's order. With all of them mapped, none of
// those samples raises null-access or possible-null-access. A packed mip needs the whole tail.
//
// `*tile_count` gets their number. `tiles` is NULL, or gets the first `capacity` of them; the result is
// `TILEMU_FALSE` if there are more. `samples` and `regions` may be NULL if their count is 0.
TilemuResult tilemu_get_footprint_at(TilemuDevice device,
                                     TilemuResource texture,
                                     const TilemuView *view,
                                     const TilemuSamplerDesc *sampler,
                                     const TilemuSample *samples,
                                     size_t sample_count,
                                     const TilemuSampleRegion *regions,
                                     size_t region_count,
                                     uint32_t flags,
                                     TilemuCoordinate *tiles,
                                     uint32_t capacity,
                                     uint32_t *tile_count,
                                     TilemuSite site);

// Sets a rule's level for the whole device. `rule` is its code, such as "null-access".
TilemuResult tilemu_set_level_at(TilemuDevice device, const char *rule, uint32_t level, TilemuSite site);

// Sets a rule's level for accesses through one resource, in place of the device's.
TilemuResult tilemu_set_resource_level_at(TilemuDevice device,
                                          TilemuResource resource,
                                          const char *rule,
                                          uint32_t level,
                                          TilemuSite site);

// Sets a rule's level on every thread until the scope is ended, in place of the device's and every
// resource's. Of the scopes that are open, the newest counts.
TilemuResult tilemu_begin_level_scope_at(TilemuDevice device,
                                         const char *rule,
                                         uint32_t level,
                                         TilemuLevelScope *scope,
                                         TilemuSite site);

// Ends a scope. Scopes may be ended in any order.
TilemuResult tilemu_end_level_scope_at(TilemuDevice device, TilemuLevelScope scope, TilemuSite site);

// UpdateTileMappings, of either API.
//
// With NULL `starts` the one region starts at the first tile. With NULL `sizes` each region is one tile,
// or the whole resource if `starts` is NULL too. With NULL `range_flags` all are 0. With NULL
// `tile_counts` a single range covers every tile, and each of several covers one. `pool` and `offsets` may
// be NULL if every range is NULL or SKIP; the offsets of such ranges are never read.
TilemuResult tilemu_update_tile_mappings_at(TilemuDevice device,
                                            TilemuResource resource,
                                            uint32_t region_count,
                                            const TilemuCoordinate *starts,
                                            const TilemuRegionSize *sizes,
                                            TilemuPool pool,
                                            uint32_t range_count,
                                            const uint32_t *range_flags,
                                            const uint32_t *offsets,
                                            const uint32_t *tile_counts,
                                            uint32_t flags,
                                            TilemuSite site);

// CopyTileMappings, of either API.
TilemuResult tilemu_copy_tile_mappings_at(TilemuDevice device,
                                          TilemuResource destination,
                                          const TilemuCoordinate *destination_start,
                                          TilemuResource source,
                                          const TilemuCoordinate *start,
                                          const TilemuRegionSize *size,
                                          uint32_t flags,
                                          TilemuSite site);

// TiledResourceBarrier, or Direct3D 12's aliasing barrier. NULL stands for every resource.
TilemuResult tilemu_barrier_at(TilemuDevice device,
                               TilemuResource before,
                               TilemuResource after,
                               TilemuSite site);

// Ends one ExecuteCommandLists, which orders what came before ahead of what follows.
// On Direct3D 11 it is a Flush, and orders nothing.
TilemuResult tilemu_submit_at(TilemuDevice device, TilemuSite site);

// CreateFence.
TilemuResult tilemu_create_fence_at(TilemuDevice device,
                                    uint64_t initial_value,
                                    TilemuFence *fence,
                                    TilemuSite site);

// The queue's Signal: the fence takes `value` when the work so far is done. It orders nothing by itself.
TilemuResult tilemu_signal_at(TilemuDevice device, TilemuFence fence, uint64_t value, TilemuSite site);

// Says that the program has seen the fence reach `value`, by waiting or by polling. Later work is still
// in flight. It does not block.
TilemuResult tilemu_wait_for_fence_at(TilemuDevice device,
                                      TilemuFence fence,
                                      uint64_t value,
                                      TilemuSite site);

// GetCompletedValue, for a GPU that is as slow as it may be: a signal is complete only once some wait has covered
// it, so a loop that polls this never ends by itself. A removed device gives `UINT64_MAX`.
TilemuResult tilemu_get_completed_value_at(TilemuDevice device,
                                           TilemuFence fence,
                                           uint64_t *value,
                                           TilemuSite site);

// The last Release of a fence.
TilemuResult tilemu_release_fence_at(TilemuDevice device, TilemuFence fence, TilemuSite site);

// Says that the program has waited until the GPU is idle.
TilemuResult tilemu_wait_idle_at(TilemuDevice device, TilemuSite site);

// Ends a frame, for reports and pictures. It orders nothing.
TilemuResult tilemu_end_frame_at(TilemuDevice device, TilemuSite site);

// GetResourceTiling, of either API. Any result may be NULL.
//
// `*tiling_count` is the number of `tilings` wanted, from `first_subresource` on, and becomes the number
// written; the rest are left alone. With a NULL count, `tilings` is ignored.
TilemuResult tilemu_get_resource_tiling_at(TilemuDevice device,
                                           TilemuResource resource,
                                           uint32_t *total_tiles,
                                           TilemuPackedMipDesc *packed_mips,
                                           TilemuTileShape *tile_shape,
                                           uint32_t *tiling_count,
                                           uint32_t first_subresource,
                                           TilemuSubresourceTiling *tilings,
                                           TilemuSite site);

// The tiles across and down one mip of a slice. Both are 0 if the mip is packed.
TilemuResult tilemu_get_mip_grid_at(TilemuDevice device,
                                    TilemuResource resource,
                                    uint32_t mip,
                                    uint32_t *width,
                                    uint32_t *height,
                                    TilemuSite site);

// Where a tile points, which Direct3D cannot tell. A NULL tile gives pool id 0.
TilemuResult tilemu_get_mapping_at(TilemuDevice device,
                                   TilemuResource resource,
                                   const TilemuCoordinate *tile,
                                   TilemuPoolTile *pool_tile,
                                   TilemuSite site);

// The number by which mappings, reports and addresses name a pool or a heap. It is never 0 or reused.
TilemuResult tilemu_get_pool_id_at(TilemuDevice device, TilemuPool pool, uint32_t *id, TilemuSite site);

// Sets the function that is told of every broken rule and failed call; NULL removes it. Reports that
// are in the device's log are delivered at once. Calls in progress on other threads may still use the
// callback that this replaces.
TilemuResult tilemu_set_report_callback_at(TilemuDevice device,
                                           TilemuReportCallback callback,
                                           void *user_data,
                                           TilemuSite site);

// The last line of a test: `TILEMU_E_RULE_BROKEN` if any rule has given an error or a warning.
// `tilemu_last_error` then has every report, or only the first if a callback took them.
TilemuResult tilemu_ensure_clean_at(TilemuDevice device, TilemuSite site);

// Forgets the reports so far, for a test that has provoked one on purpose.
TilemuResult tilemu_clear_reports_at(TilemuDevice device, TilemuSite site);

// Whether any sample that obeys a residency map, at any coordinate and any LOD, can reach a texel that is
// missing. `lods` has the finest LOD that the shader asks for in each cell, row by row and layer by
// layer. An unsafe map is no failure: look at `proof`, whose `size` must be set. It is no access.
TilemuResult tilemu_prove_residency_at(TilemuDevice device,
                                       TilemuResource texture,
                                       const TilemuView *view,
                                       const TilemuSamplerDesc *sampler,
                                       const TilemuMapDesc *map,
                                       const float *lods,
                                       size_t lod_count,
                                       TilemuProof *proof,
                                       TilemuSite site);

// Fills `lods` with a safe map of whole LODs, none of which can be lowered. If no map is safe, as when the
// coarsest mip has a hole, `*is_found` is 0 and `lods` is left alone.
TilemuResult tilemu_finest_safe_map_at(TilemuDevice device,
                                       TilemuResource texture,
                                       const TilemuView *view,
                                       const TilemuSamplerDesc *sampler,
                                       const TilemuMapDesc *map,
                                       float *lods,
                                       size_t lod_count,
                                       int32_t *is_found,
                                       TilemuSite site);

// How much coarser a residency map is than the finest safe one. It does not say whether this map is safe:
// `tilemu_prove_residency` does. The `size` of `excess` must be set.
TilemuResult tilemu_get_residency_excess_at(TilemuDevice device,
                                            TilemuResource texture,
                                            const TilemuView *view,
                                            const TilemuSamplerDesc *sampler,
                                            const TilemuMapDesc *map,
                                            const float *lods,
                                            size_t lod_count,
                                            TilemuMapExcess *excess,
                                            TilemuSite site);

// Takes `count` samples as one access; if one fails, the whole call does. `values` may be NULL.
// `fully_mapped` is NULL, or on Tier 2 gets what CheckAccessFullyMapped says of each.
TilemuResult tilemu_sample_at(TilemuDevice device,
                              TilemuResource texture,
                              const TilemuView *view,
                              const TilemuSamplerDesc *sampler,
                              const TilemuSample *samples,
                              size_t count,
                              TilemuValue *values,
                              int32_t *fully_mapped,
                              TilemuSite site);

// Makes `count` loads as one access. The results are as for `tilemu_sample`.
TilemuResult tilemu_load_at(TilemuDevice device,
                            TilemuResource resource,
                            const TilemuView *view,
                            const TilemuLoad *loads,
                            size_t count,
                            TilemuValue *values,
                            int32_t *fully_mapped,
                            TilemuSite site);

// GenerateMips.
TilemuResult tilemu_generate_mips_at(TilemuDevice device,
                                     TilemuResource texture,
                                     const TilemuView *view,
                                     TilemuSite site);

// SetResourceMinLOD, which also stands for the ResourceMinLODClamp of Direct3D 12's views.
TilemuResult tilemu_set_resource_min_lod_at(TilemuDevice device,
                                            TilemuResource texture,
                                            float min_lod,
                                            TilemuSite site);

// Fills in `stats`, whose `size` must be set.
TilemuResult tilemu_get_stats_at(TilemuDevice device, TilemuStats *stats, TilemuSite site);

// Counts the live objects, and tells `callback` of the pools and then the resources, each in order of creation.
// A leak shows here. `callback` and `count` may be NULL.
TilemuResult tilemu_list_live_objects_at(TilemuDevice device,
                                         TilemuLiveObjectCallback callback,
                                         void *user_data,
                                         uint64_t *count,
                                         TilemuSite site);

// CopyTiles, of either API. With neither direction in `flags` it copies to the buffer.
// Each tile takes 65536 bytes there, row by row at the full width of a tile.
TilemuResult tilemu_copy_tiles_at(TilemuDevice device,
                                  TilemuResource resource,
                                  const TilemuCoordinate *start,
                                  const TilemuRegionSize *size,
                                  TilemuMemory buffer,
                                  uint64_t buffer_offset,
                                  uint32_t flags,
                                  TilemuSite site);

// UpdateTiles. `data` is laid out as for `tilemu_copy_tiles`.
TilemuResult tilemu_update_tiles_at(TilemuDevice device,
                                    TilemuResource resource,
                                    const TilemuCoordinate *start,
                                    const TilemuRegionSize *size,
                                    const void *data,
                                    uint32_t flags,
                                    TilemuSite site);

// UpdateSubresource, which also stands for Direct3D 12's CopyTextureRegion and CopyBufferRegion from an
// upload buffer. This is how packed mips are filled. A `row_pitch` of 0 means tightly packed rows;
// `depth_pitch` is ignored.
TilemuResult tilemu_update_subresource_at(TilemuDevice device,
                                          TilemuResource resource,
                                          uint32_t subresource,
                                          const TilemuBox *bounds,
                                          const void *data,
                                          uint32_t row_pitch,
                                          uint32_t depth_pitch,
                                          TilemuSite site);

// Reads a subresource or a box of it, as a shader or a copy to the CPU would, into the `size` bytes at
// `data`. A `row_pitch` of 0 means tightly packed rows.
TilemuResult tilemu_read_at(TilemuDevice device,
                            TilemuResource resource,
                            uint32_t subresource,
                            const TilemuBox *bounds,
                            void *data,
                            uint64_t size,
                            uint32_t row_pitch,
                            TilemuSite site);

// CopySubresourceRegion, which also stands for Direct3D 12's CopyTextureRegion between textures.
TilemuResult tilemu_copy_subresource_region_at(TilemuDevice device,
                                               TilemuResource destination,
                                               uint32_t destination_subresource,
                                               uint32_t x,
                                               uint32_t y,
                                               uint32_t z,
                                               TilemuResource source,
                                               uint32_t source_subresource,
                                               const TilemuBox *bounds,
                                               TilemuSite site);

// Direct3D 12's CopyBufferRegion, whose offsets may pass 4 GiB.
TilemuResult tilemu_copy_buffer_region_at(TilemuDevice device,
                                          TilemuResource destination,
                                          uint64_t destination_offset,
                                          TilemuResource source,
                                          uint64_t source_offset,
                                          uint64_t size,
                                          TilemuSite site);

// Writes `size` bytes of a buffer, at an offset that may pass 4 GiB.
TilemuResult tilemu_write_buffer_at(TilemuDevice device,
                                    TilemuResource buffer,
                                    uint64_t offset,
                                    const void *data,
                                    uint64_t size,
                                    TilemuSite site);

// Reads `size` bytes of a buffer, at an offset that may pass 4 GiB.
TilemuResult tilemu_read_buffer_at(TilemuDevice device,
                                   TilemuResource buffer,
                                   uint64_t offset,
                                   void *data,
                                   uint64_t size,
                                   TilemuSite site);

// CopyResource.
TilemuResult tilemu_copy_resource_at(TilemuDevice device,
                                     TilemuResource destination,
                                     TilemuResource source,
                                     TilemuSite site);

// Takes a snapshot of a resource's mappings, which later calls do not change. Any number of threads may
// translate with it at once. That records no access and makes no report.
TilemuResult tilemu_create_translator_at(TilemuDevice device,
                                         TilemuResource resource,
                                         TilemuTranslator *translator,
                                         TilemuSite site);

// Releases a snapshot.
TilemuResult tilemu_release_translator_at(TilemuDevice device,
                                          TilemuTranslator translator,
                                          TilemuSite site);

// Translates `count` texels of a texture. A fault affects only its own address, and is no failure.
TilemuResult tilemu_translate_texels(TilemuDevice device,
                                     TilemuTranslator translator,
                                     const TilemuTexel *texels,
                                     size_t count,
                                     TilemuAddress *addresses);

// Translates `count` byte offsets in a buffer.
TilemuResult tilemu_translate_offsets(TilemuDevice device,
                                      TilemuTranslator translator,
                                      const uint64_t *offsets,
                                      size_t count,
                                      TilemuAddress *addresses);

// Copies pool memory from `address` on, within one tile and in the vendor's layout. It is no access and
// breaks no rule.
TilemuResult tilemu_peek_at(TilemuDevice device,
                            TilemuAddress address,
                            void *bytes,
                            uint32_t size,
                            TilemuSite site);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus
// End of generated part

#ifdef __cplusplus
#define TILEMU_CAST(type, value) static_cast<type>(value)
#else
#define TILEMU_CAST(type, value) ((type)(value))
#endif

// In place of any `data`: a write stores some defined content, and a read is checked but moves no bytes.
#ifdef __cplusplus
#define TILEMU_NO_DATA (reinterpret_cast<void *>(UINTPTR_MAX))
#else
#define TILEMU_NO_DATA ((void *)UINTPTR_MAX)
#endif

static inline TilemuSite tilemu_site(const char *file, uint32_t line) {
    TilemuSite site = {file, line};
    return site;
}

#define TILEMU_HERE tilemu_site(__FILE__, __LINE__)

static inline TilemuMemory tilemu_memory(void *data, uint64_t size) {
    TilemuMemory memory = {data, size};
    return memory;
}

// The pool that holds the byte, as `tilemu_get_pool_id` gives it; 0 for a fault.
static inline uint32_t tilemu_address_pool_id(TilemuAddress address) {
    return TILEMU_CAST(uint32_t, address >> 40);
}

// The tile of that pool.
static inline uint32_t tilemu_address_tile(TilemuAddress address) {
    return TILEMU_CAST(uint32_t, (address >> 16) & 0xffffff);
}

// The bytes from the start of that tile.
static inline uint32_t tilemu_address_offset(TilemuAddress address) {
    return TILEMU_CAST(uint32_t, address & 0xffff);
}

// One of `TILEMU_FAULT_*`, or 0 for a real address.
static inline uint32_t tilemu_address_fault(TilemuAddress address) {
    return tilemu_address_pool_id(address) == 0 ? tilemu_address_tile(address) : 0;
}

#ifdef __cplusplus
extern "C++" {
#include <type_traits>

// In C++, every call also takes Direct3D's own structures, and those derived from them. Their headers
// may come before this one, after it, or not at all.
#define TILEMU_TWIN(Ours, Theirs)                        \
    struct Theirs;                                       \
    namespace tilemu_detail {                            \
    std::true_type twin(const Ours *, const ::Theirs *); \
    }
TILEMU_TWIN(TilemuCoordinate, D3D11_TILED_RESOURCE_COORDINATE)
TILEMU_TWIN(TilemuCoordinate, D3D12_TILED_RESOURCE_COORDINATE)
TILEMU_TWIN(TilemuRegionSize, D3D11_TILE_REGION_SIZE)
TILEMU_TWIN(TilemuRegionSize, D3D12_TILE_REGION_SIZE)
TILEMU_TWIN(TilemuSubresourceTiling, D3D11_SUBRESOURCE_TILING)
TILEMU_TWIN(TilemuSubresourceTiling, D3D12_SUBRESOURCE_TILING)
TILEMU_TWIN(TilemuTileShape, D3D11_TILE_SHAPE)
TILEMU_TWIN(TilemuTileShape, D3D12_TILE_SHAPE)
TILEMU_TWIN(TilemuPackedMipDesc, D3D11_PACKED_MIP_DESC)
TILEMU_TWIN(TilemuPackedMipDesc, D3D12_PACKED_MIP_INFO)
TILEMU_TWIN(TilemuBox, D3D11_BOX)
TILEMU_TWIN(TilemuBox, D3D12_BOX)
TILEMU_TWIN(TilemuSamplerDesc, D3D11_SAMPLER_DESC)
TILEMU_TWIN(TilemuSamplerDesc, D3D12_SAMPLER_DESC)
TILEMU_TWIN(TilemuBufferDesc, D3D11_BUFFER_DESC)
TILEMU_TWIN(TilemuTexture2DDesc, D3D11_TEXTURE2D_DESC)
TILEMU_TWIN(TilemuResourceDesc, D3D12_RESOURCE_DESC)
TILEMU_TWIN(TilemuHeapDesc, D3D12_HEAP_DESC)
TILEMU_TWIN(TilemuHeapProperties, D3D12_HEAP_PROPERTIES)
TILEMU_TWIN(TilemuPlacedFootprint, D3D12_PLACED_SUBRESOURCE_FOOTPRINT)
#undef TILEMU_TWIN

namespace tilemu_detail {

// Direct3D 12's range flags are an array of an enum.
template <class Theirs>
std::is_enum<Theirs> twin(const uint32_t *, const Theirs *);

// A pointer to our type or to a twin of it.
template <class Ours>
struct Pointer {
    Ours *pointer;

    Pointer(Ours *ours) : pointer(ours) {}

    template <class Theirs, class IsTwin = decltype(twin(pointer, static_cast<Theirs *>(nullptr))),
              class = typename std::enable_if<IsTwin::value>::type>
    Pointer(Theirs *theirs) : pointer(reinterpret_cast<Ours *>(theirs)) {
        static_assert(sizeof(Theirs) == sizeof(Ours), "an array of this type has another stride");
    }

    operator Ours *() const { return pointer; }
};

template <class Type>
struct Parameter {
    typedef Type type;
};

// Handles, strings and plain memory have no twins, and stay as they are.
#define TILEMU_ADAPT(Ours)               \
    template <>                          \
    struct Parameter<Ours *> {           \
        typedef Pointer<Ours> type;      \
    };
TILEMU_ADAPT(const uint32_t)
TILEMU_ADAPT(const TilemuCoordinate)
TILEMU_ADAPT(const TilemuRegionSize)
TILEMU_ADAPT(TilemuSubresourceTiling)
TILEMU_ADAPT(TilemuTileShape)
TILEMU_ADAPT(TilemuPackedMipDesc)
TILEMU_ADAPT(const TilemuBox)
TILEMU_ADAPT(const TilemuSamplerDesc)
TILEMU_ADAPT(const TilemuBufferDesc)
TILEMU_ADAPT(const TilemuTexture2DDesc)
TILEMU_ADAPT(const TilemuResourceDesc)
TILEMU_ADAPT(const TilemuHeapDesc)
TILEMU_ADAPT(const TilemuHeapProperties)
TILEMU_ADAPT(const TilemuPlacedFootprint)
#undef TILEMU_ADAPT

template <class... Types>
struct Function {
    TilemuResult (*function)(Types...);

    TilemuResult operator()(typename Parameter<Types>::type... arguments) const {
        return function(arguments...);
    }
};

template <class... Types>
Function<Types...> adapt(TilemuResult (*function)(Types...)) {
    return Function<Types...>{function};
}

}  // namespace tilemu_detail
}  // extern "C++"

// A `tilemu_name_at` that takes Direct3D's structures, for a wrapper that passes its own caller's site.
#define TILEMU_CALL(function) ::tilemu_detail::adapt(function)
#else
#define TILEMU_CALL(function) function
#endif

// Generated: macros
#define tilemu_copy_tiles_with_buffer(...) TILEMU_CALL(tilemu_copy_tiles_with_buffer_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_copy_buffer_to_texture(...) TILEMU_CALL(tilemu_copy_buffer_to_texture_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_copy_texture_to_buffer(...) TILEMU_CALL(tilemu_copy_texture_to_buffer_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_capabilities(...) TILEMU_CALL(tilemu_get_capabilities_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_check_format_support(...) TILEMU_CALL(tilemu_check_format_support_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_check_multisample_quality_levels(...) TILEMU_CALL(tilemu_check_multisample_quality_levels_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_cpu_write(...) TILEMU_CALL(tilemu_cpu_write_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_cpu_read(...) TILEMU_CALL(tilemu_cpu_read_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_cpu_write_buffer(...) TILEMU_CALL(tilemu_cpu_write_buffer_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_cpu_read_buffer(...) TILEMU_CALL(tilemu_cpu_read_buffer_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_tile_pool(...) TILEMU_CALL(tilemu_create_tile_pool_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_buffer(...) TILEMU_CALL(tilemu_create_buffer_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_texture2d(...) TILEMU_CALL(tilemu_create_texture2d_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_untiled_buffer(...) TILEMU_CALL(tilemu_create_untiled_buffer_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_untiled_texture2d(...) TILEMU_CALL(tilemu_create_untiled_texture2d_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_set_resource_label(...) TILEMU_CALL(tilemu_set_resource_label_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_set_pool_label(...) TILEMU_CALL(tilemu_set_pool_label_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_resize_tile_pool(...) TILEMU_CALL(tilemu_resize_tile_pool_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_mark_dummy(...) TILEMU_CALL(tilemu_mark_dummy_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_mark_scratch(...) TILEMU_CALL(tilemu_mark_scratch_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_release_pool(...) TILEMU_CALL(tilemu_release_pool_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_release_resource(...) TILEMU_CALL(tilemu_release_resource_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_heap(...) TILEMU_CALL(tilemu_create_heap_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_reserved_resource(...) TILEMU_CALL(tilemu_create_reserved_resource_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_committed_resource(...) TILEMU_CALL(tilemu_create_committed_resource_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_flush_recording(...) TILEMU_CALL(tilemu_flush_recording_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_device_removed_reason(...) TILEMU_CALL(tilemu_get_device_removed_reason_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_clear(...) TILEMU_CALL(tilemu_clear_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_discard(...) TILEMU_CALL(tilemu_discard_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_render(...) TILEMU_CALL(tilemu_render_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_shader_write(...) TILEMU_CALL(tilemu_shader_write_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_shader_read(...) TILEMU_CALL(tilemu_shader_read_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_fail_allocation(...) TILEMU_CALL(tilemu_fail_allocation_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_set_video_memory_budget(...) TILEMU_CALL(tilemu_set_video_memory_budget_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_remove_device(...) TILEMU_CALL(tilemu_remove_device_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_footprint(...) TILEMU_CALL(tilemu_get_footprint_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_set_level(...) TILEMU_CALL(tilemu_set_level_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_set_resource_level(...) TILEMU_CALL(tilemu_set_resource_level_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_begin_level_scope(...) TILEMU_CALL(tilemu_begin_level_scope_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_end_level_scope(...) TILEMU_CALL(tilemu_end_level_scope_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_update_tile_mappings(...) TILEMU_CALL(tilemu_update_tile_mappings_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_copy_tile_mappings(...) TILEMU_CALL(tilemu_copy_tile_mappings_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_barrier(...) TILEMU_CALL(tilemu_barrier_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_submit(...) TILEMU_CALL(tilemu_submit_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_fence(...) TILEMU_CALL(tilemu_create_fence_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_signal(...) TILEMU_CALL(tilemu_signal_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_wait_for_fence(...) TILEMU_CALL(tilemu_wait_for_fence_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_completed_value(...) TILEMU_CALL(tilemu_get_completed_value_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_release_fence(...) TILEMU_CALL(tilemu_release_fence_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_wait_idle(...) TILEMU_CALL(tilemu_wait_idle_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_end_frame(...) TILEMU_CALL(tilemu_end_frame_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_resource_tiling(...) TILEMU_CALL(tilemu_get_resource_tiling_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_mip_grid(...) TILEMU_CALL(tilemu_get_mip_grid_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_mapping(...) TILEMU_CALL(tilemu_get_mapping_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_pool_id(...) TILEMU_CALL(tilemu_get_pool_id_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_set_report_callback(...) TILEMU_CALL(tilemu_set_report_callback_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_ensure_clean(...) TILEMU_CALL(tilemu_ensure_clean_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_clear_reports(...) TILEMU_CALL(tilemu_clear_reports_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_prove_residency(...) TILEMU_CALL(tilemu_prove_residency_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_finest_safe_map(...) TILEMU_CALL(tilemu_finest_safe_map_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_residency_excess(...) TILEMU_CALL(tilemu_get_residency_excess_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_sample(...) TILEMU_CALL(tilemu_sample_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_load(...) TILEMU_CALL(tilemu_load_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_generate_mips(...) TILEMU_CALL(tilemu_generate_mips_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_set_resource_min_lod(...) TILEMU_CALL(tilemu_set_resource_min_lod_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_get_stats(...) TILEMU_CALL(tilemu_get_stats_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_list_live_objects(...) TILEMU_CALL(tilemu_list_live_objects_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_copy_tiles(...) TILEMU_CALL(tilemu_copy_tiles_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_update_tiles(...) TILEMU_CALL(tilemu_update_tiles_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_update_subresource(...) TILEMU_CALL(tilemu_update_subresource_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_read(...) TILEMU_CALL(tilemu_read_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_copy_subresource_region(...) TILEMU_CALL(tilemu_copy_subresource_region_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_copy_buffer_region(...) TILEMU_CALL(tilemu_copy_buffer_region_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_write_buffer(...) TILEMU_CALL(tilemu_write_buffer_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_read_buffer(...) TILEMU_CALL(tilemu_read_buffer_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_copy_resource(...) TILEMU_CALL(tilemu_copy_resource_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_create_translator(...) TILEMU_CALL(tilemu_create_translator_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_release_translator(...) TILEMU_CALL(tilemu_release_translator_at)(__VA_ARGS__, TILEMU_HERE)
#define tilemu_peek(...) TILEMU_CALL(tilemu_peek_at)(__VA_ARGS__, TILEMU_HERE)
// End of generated part

#endif  // TILEMU_H
