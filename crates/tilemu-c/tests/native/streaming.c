// A Direct3D 11 streamer's test in C: the preset, an upload ring, figures, and each allocation failing in turn.

#include <string.h>

#include "check.h"

#define TRY(call)                           \
    do {                                    \
        const TilemuResult result = (call); \
        if (result < 0) return result;      \
    } while (0)

static void note_ring(const TilemuLiveObject *object, void *is_found) {
    if (strcmp(object->label, "ring") == 0) *(int *)is_found = object->kind == TILEMU_OBJECT_BUFFER;
}

static TilemuResult stream(TilemuDevice device, void *completed_runs) {
    const TilemuBufferDesc pool_desc = {TILEMU_TILE_BYTES, 0, 0, 0, TILEMU_MISC_TILE_POOL, 0};
    const TilemuBufferDesc ring_desc = {TILEMU_TILE_BYTES, TILEMU_USAGE_DYNAMIC, TILEMU_BIND_SHADER_RESOURCE,
                                        TILEMU_CPU_ACCESS_WRITE, 0, 0};
    const TilemuTexture2DDesc texture_desc = {
        256, 256, 1, 1, TILEMU_FORMAT_BC7_UNORM, {1, 0}, 0, TILEMU_BIND_SHADER_RESOURCE, 0, TILEMU_MISC_TILED};
    const TilemuCoordinate start = {0, 0, 0, 0};
    const TilemuRegionSize one = {1, 0, 0, 0, 0};
    const uint32_t offset = 0;
    TilemuPool pool;
    TilemuResource ring, texture;
    TilemuStats stats;
    uint64_t live;
    int has_ring = 0;

    TRY(tilemu_create_tile_pool(device, &pool_desc, "pool", &pool));
    TRY(tilemu_create_untiled_buffer(device, &ring_desc, "ring", &ring));
    TRY(tilemu_create_texture2d(device, &texture_desc, "terrain", &texture));
    TRY(tilemu_update_tile_mappings(device, texture, 1, NULL, NULL, pool, 1, NULL, &offset, NULL, 0));
    OK(tilemu_cpu_write_buffer(device, ring, TILEMU_MAP_TYPE_WRITE_DISCARD, 0, TILEMU_NO_DATA, TILEMU_TILE_BYTES));
    OK(tilemu_copy_tiles_with_buffer(device, texture, &start, &one, ring, 0, TILEMU_TILE_COPY_TO_RESOURCE));
    CHECK(tilemu_cpu_write_buffer(device, ring, TILEMU_MAP_TYPE_WRITE_NO_OVERWRITE, 0, TILEMU_NO_DATA, 16) ==
          TILEMU_E_RULE_BROKEN);
    CHECK(strcmp(tilemu_last_error_code(), "staging-hazard") == 0);
    OK(tilemu_clear_reports(device));

    stats.size = sizeof stats;
    OK(tilemu_get_stats(device, &stats));
    OK(tilemu_list_live_objects(device, note_ring, &has_ring, &live));
    CHECK(stats.tiles_uploaded == 1 && stats.peak_pool_tiles_in_use == 1 && live == 3 && has_ring);
    ++*(int *)completed_runs;
    return TILEMU_OK;
}

int main(void) {
    TilemuDeviceOptions options = {0};
    uint64_t injected;
    int completed_runs = 0;
    options.size = sizeof options;
    options.preset = "streamer";
    OK(tilemu_for_each_allocation_failure(&options, stream, &completed_runs, &injected));
    CHECK(injected == 4 && completed_runs == 1);
    return 0;
}
