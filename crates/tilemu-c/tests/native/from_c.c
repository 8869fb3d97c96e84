// The library from C99. Every block comes from malloc at its exact size, with ignored fields left unset,
// so valgrind tells if one is used or if a call strays.

#include <string.h>

#include "check.h"

#define NEW(type, count) ((type *)malloc(sizeof(type) * (count)))

enum { BUFFER_BYTES = 3 * TILEMU_TILE_BYTES + 100 };

static TilemuBufferDesc *buffer_desc(uint32_t bytes, uint32_t misc) {
    TilemuBufferDesc *desc = NEW(TilemuBufferDesc, 1);
    desc->ByteWidth = bytes;
    desc->Usage = desc->BindFlags = desc->CPUAccessFlags = 0;
    desc->MiscFlags = misc;
    return desc;
}

static TilemuRegionSize *run_of(uint32_t tiles) {
    TilemuRegionSize *size = NEW(TilemuRegionSize, 1);
    size->NumTiles = tiles;
    size->UseBox = 0;
    return size;
}

static void keep_line(const TilemuReport *report, void *line) {
    CHECK(strcmp(report->site.file, __FILE__) == 0);
    *(uint32_t *)line = report->site.line;
}

static void use_a_buffer(TilemuDevice device, TilemuPool pool) {
    TilemuBufferDesc *desc = buffer_desc(BUFFER_BYTES, TILEMU_MISC_TILED);
    TilemuRegionSize *all = run_of(4), *one = run_of(1);
    uint32_t *offsets = NEW(uint32_t, 3), line = 0, pool_id = 0;
    const uint32_t flags[] = {TILEMU_TILE_RANGE_NULL, TILEMU_TILE_RANGE_SKIP, 0}, counts[] = {1, 2, 1};
    const TilemuCoordinate first = {0, 0, 0, 0}, last = {3, 0, 0, 0};
    const uint64_t places[] = {3 * TILEMU_TILE_BYTES + 9, 0};
    uint8_t *in = NEW(uint8_t, 100), *out = NEW(uint8_t, 100);
    TilemuAddress *addresses = NEW(TilemuAddress, 2);
    TilemuResource buffer;
    TilemuTranslator translator;

    offsets[2] = 5;
    OK(tilemu_create_buffer(device, desc, "buffer", &buffer));
    OK(tilemu_update_tile_mappings(device, buffer, 1, NULL, all, pool, 3, flags, offsets, counts, 0));

    // The last tile has only 100 bytes.
    memset(in, 7, 100);
    OK(tilemu_update_tiles(device, buffer, &last, one, in, 0));
    OK(tilemu_copy_tiles(device, buffer, &last, one, tilemu_memory(out, 100), 0, 0));
    CHECK(memcmp(in, out, 100) == 0);

    OK(tilemu_get_pool_id(device, pool, &pool_id));
    OK(tilemu_create_translator(device, buffer, &translator));
    OK(tilemu_translate_offsets(device, translator, places, 2, addresses));
    CHECK(tilemu_address_pool_id(addresses[0]) == pool_id && tilemu_address_tile(addresses[0]) == 5);
    CHECK(tilemu_address_offset(addresses[0]) == 9 && tilemu_address_fault(addresses[0]) == 0);
    CHECK(tilemu_address_fault(addresses[1]) == TILEMU_FAULT_NULL_ACCESS);

    OK(tilemu_set_report_callback(device, keep_line, &line));
    CHECK(tilemu_update_tiles(device, buffer, &first, one, TILEMU_NO_DATA, 0) < 0 && line == __LINE__);
    OK(tilemu_set_report_callback(device, NULL, NULL));

    free(desc), free(all), free(one), free(offsets), free(in), free(out), free(addresses);
}

// Only four texels of the texture are written, so no residency map is safe.
static void ask_what_a_streamer_asks(TilemuDevice device, TilemuResource texture,
                                     const TilemuSamplerDesc *sampler, const TilemuSample *sample) {
    TilemuCoordinate *tiles = NEW(TilemuCoordinate, 1);
    TilemuProof *proof = NEW(TilemuProof, 1);
    TilemuMapDesc map = {0};
    uint32_t count;
    int32_t is_found;
    float lod = 0;

    OK(tilemu_get_footprint(device, texture, NULL, sampler, sample, 1, NULL, 0, 0, tiles, 1, &count));
    CHECK(count == 1 && tiles[0].X == 0);

    map.size = sizeof map;
    map.width = map.height = 1;
    proof->size = sizeof *proof;
    OK(tilemu_prove_residency(device, texture, NULL, sampler, &map, &lod, 1, proof));
    CHECK(!proof->is_safe && proof->is_mapped && strstr(proof->text, "unwritten"));
    OK(tilemu_finest_safe_map(device, texture, NULL, sampler, &map, &lod, 1, &is_found));
    CHECK(!is_found);

    free(tiles), free(proof);
}

static void use_a_texture(TilemuDevice device, TilemuPool pool) {
    const TilemuTexture2DDesc desc = {128, 128, 1, 1, TILEMU_FORMAT_R8G8B8A8_UNORM, {1, 0}, 0,
                                      TILEMU_BIND_SHADER_RESOURCE, 0, TILEMU_MISC_TILED};
    const uint32_t offset = 0;
    TilemuSamplerDesc *sampler = NEW(TilemuSamplerDesc, 1);
    // Two rows of two texels, with unset bytes between the rows and none after the last.
    uint8_t *texels = NEW(uint8_t, 256 + 8);
    TilemuSample sample = {0};
    TilemuValue value;
    TilemuResource texture;

    memset(texels, 255, 8), memset(texels + 256, 255, 8);
    sampler->Filter = TILEMU_FILTER_MIN_MAG_MIP_LINEAR;
    sampler->AddressU = sampler->AddressV = TILEMU_TEXTURE_ADDRESS_CLAMP;
    sampler->MipLODBias = sampler->MinLOD = sampler->MaxLOD = 0;
    sample.position[0] = sample.position[1] = 1.0f / 128;

    OK(tilemu_create_texture2d(device, &desc, NULL, &texture));
    OK(tilemu_update_tile_mappings(device, texture, 1, NULL, NULL, pool, 1, NULL, &offset, NULL, 0));
    OK(tilemu_update_subresource(device, texture, 0, &(TilemuBox){0, 0, 0, 2, 2, 1}, texels, 256, 0));
    OK(tilemu_sample(device, texture, NULL, sampler, &sample, 1, &value, NULL));
    CHECK(value.f[0] == 1.0f);
    ask_what_a_streamer_asks(device, texture, sampler, &sample);

    free(sampler), free(texels);
}

static void use_a_device(const TilemuDeviceOptions *options) {
    TilemuBufferDesc *desc = buffer_desc(8 * TILEMU_TILE_BYTES, TILEMU_MISC_TILE_POOL);
    TilemuDevice device;
    TilemuPool pool;

    OK(tilemu_create_device(options, &device));
    OK(tilemu_create_tile_pool(device, desc, "pool", &pool));
    use_a_buffer(device, pool);
    use_a_texture(device, pool);
    OK(tilemu_destroy_device(device));
    CHECK(tilemu_release_pool(device, pool) == TILEMU_E_INVALIDARG);
    free(desc);
}

int main(void) {
    // A recorder looks at the arguments too.
    TilemuDeviceOptions recording = {0};
    recording.size = sizeof recording;
    recording.trace_path = "/dev/null";
    use_a_device(NULL);
    use_a_device(&recording);
    recording.flags = TILEMU_DEVICE_FLAG_RECORD_ALL_DATA;
    use_a_device(&recording);
    return 0;
}
