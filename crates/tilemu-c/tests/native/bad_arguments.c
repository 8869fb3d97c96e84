// Every call with each handle NULL, stale and foreign, and with NULL for each pointer that it needs.

#include <string.h>

#include "check.h"

// The text tells this refusal from one for any other fault in the call.
#define REFUSED(call) CHECK((call) == TILEMU_E_INVALIDARG && strstr(tilemu_last_error(), cause) != NULL)

typedef struct Objects {
    TilemuDevice device;
    TilemuPool pool;
    TilemuResource buffer;
    TilemuFence fence;
    TilemuLevelScope scope;
    TilemuTranslator translator;
} Objects;

static const TilemuBufferDesc pool_desc = {TILEMU_TILE_BYTES, 0, 0, 0, TILEMU_MISC_TILE_POOL, 0};
static const TilemuBufferDesc buffer_desc = {TILEMU_TILE_BYTES, 0, 0, 0, TILEMU_MISC_TILED, 0};
static const TilemuCoordinate start = {0, 0, 0, 0};
static const TilemuRegionSize size = {1, 0, 0, 0, 0};
static const TilemuSamplerDesc sampler = {0, 3, 3, 3, 0, 1, 1, {0}, 0, 0};
static const uint32_t zero = 0;

static Objects create(TilemuDevice device) {
    Objects made;
    made.device = device;
    OK(tilemu_create_tile_pool(device, &pool_desc, NULL, &made.pool));
    OK(tilemu_create_buffer(device, &buffer_desc, NULL, &made.buffer));
    OK(tilemu_create_fence(device, 0, &made.fence));
    OK(tilemu_begin_level_scope(device, "null-access", TILEMU_LEVEL_ERROR, &made.scope));
    OK(tilemu_create_translator(device, made.buffer, &made.translator));
    return made;
}

static void pass_a_bad_device(TilemuDevice device, const char *cause) {
    TilemuStats stats = {0};
    stats.size = sizeof stats;
    REFUSED(tilemu_create_tile_pool(device, &pool_desc, NULL, NULL));
    REFUSED(tilemu_create_buffer(device, &buffer_desc, NULL, NULL));
    REFUSED(tilemu_create_fence(device, 0, NULL));
    REFUSED(tilemu_set_level(device, "null-access", TILEMU_LEVEL_OFF));
    REFUSED(tilemu_set_report_callback(device, NULL, NULL));
    REFUSED(tilemu_get_stats(device, &stats));
    REFUSED(tilemu_get_device_removed_reason(device));
    REFUSED(tilemu_translate_offsets(device, NULL, NULL, 0, NULL));
    REFUSED(tilemu_submit(device));
    REFUSED(tilemu_wait_idle(device));
    REFUSED(tilemu_end_frame(device));
    REFUSED(tilemu_ensure_clean(device));
    REFUSED(tilemu_clear_reports(device));
    REFUSED(tilemu_flush_recording(device));
    REFUSED(tilemu_destroy_device(device));
}

static void pass_bad_objects(Objects good, Objects bad, const char *cause) {
    const TilemuDevice device = good.device;
    TilemuPoolTile tile;
    uint32_t id;

    REFUSED(tilemu_resize_tile_pool(device, bad.pool, 0));
    REFUSED(tilemu_mark_scratch(device, bad.pool, 0));
    REFUSED(tilemu_get_pool_id(device, bad.pool, &id));
    REFUSED(tilemu_get_mapping(device, bad.buffer, &start, &tile));
    REFUSED(tilemu_get_resource_tiling(device, bad.buffer, NULL, NULL, NULL, NULL, 0, NULL));
    REFUSED(tilemu_update_tile_mappings(device, bad.buffer, 1, NULL, NULL, good.pool, 1, NULL, &zero, NULL, 0));
    REFUSED(tilemu_copy_tile_mappings(device, bad.buffer, &start, good.buffer, &start, &size, 0));
    REFUSED(tilemu_copy_tile_mappings(device, good.buffer, &start, bad.buffer, &start, &size, 0));
    REFUSED(tilemu_copy_tiles(device, bad.buffer, &start, &size, tilemu_memory(TILEMU_NO_DATA, 65536), 0, 0));
    REFUSED(tilemu_update_tiles(device, bad.buffer, &start, &size, TILEMU_NO_DATA, 0));
    REFUSED(tilemu_update_subresource(device, bad.buffer, 0, NULL, TILEMU_NO_DATA, 0, 0));
    REFUSED(tilemu_read(device, bad.buffer, 0, NULL, TILEMU_NO_DATA, 0, 0));
    REFUSED(tilemu_write_buffer(device, bad.buffer, 0, TILEMU_NO_DATA, 1));
    REFUSED(tilemu_read_buffer(device, bad.buffer, 0, TILEMU_NO_DATA, 1));
    REFUSED(tilemu_copy_subresource_region(device, bad.buffer, 0, 0, 0, 0, good.buffer, 0, NULL));
    REFUSED(tilemu_copy_subresource_region(device, good.buffer, 0, 0, 0, 0, bad.buffer, 0, NULL));
    REFUSED(tilemu_copy_buffer_region(device, bad.buffer, 0, good.buffer, 0, 1));
    REFUSED(tilemu_copy_buffer_region(device, good.buffer, 0, bad.buffer, 0, 1));
    REFUSED(tilemu_copy_resource(device, bad.buffer, good.buffer));
    REFUSED(tilemu_copy_resource(device, good.buffer, bad.buffer));
    REFUSED(tilemu_clear(device, bad.buffer, 0, NULL, &zero, 4));
    REFUSED(tilemu_render(device, bad.buffer, 0, NULL, TILEMU_NO_DATA, 0, 0));
    REFUSED(tilemu_shader_write(device, bad.buffer, 0, NULL, TILEMU_NO_DATA, 0, 0));
    REFUSED(tilemu_shader_read(device, bad.buffer, 0, NULL, TILEMU_NO_DATA, 0, 0));
    REFUSED(tilemu_sample(device, bad.buffer, NULL, &sampler, NULL, 0, NULL, NULL));
    REFUSED(tilemu_load(device, bad.buffer, NULL, NULL, 0, NULL, NULL));
    REFUSED(tilemu_generate_mips(device, bad.buffer, NULL));
    REFUSED(tilemu_set_resource_min_lod(device, bad.buffer, 0));
    REFUSED(tilemu_set_resource_level(device, bad.buffer, "null-access", TILEMU_LEVEL_OFF));
    REFUSED(tilemu_create_translator(device, bad.buffer, NULL));
    REFUSED(tilemu_translate_offsets(device, bad.translator, NULL, 0, NULL));
    REFUSED(tilemu_translate_texels(device, bad.translator, NULL, 0, NULL));
    REFUSED(tilemu_signal(device, bad.fence, 1));
    REFUSED(tilemu_wait_for_fence(device, bad.fence, 0));
    REFUSED(tilemu_release_pool(device, bad.pool));
    REFUSED(tilemu_release_resource(device, bad.buffer));
    REFUSED(tilemu_release_fence(device, bad.fence));
    REFUSED(tilemu_release_translator(device, bad.translator));
    REFUSED(tilemu_end_level_scope(device, bad.scope));

    if (bad.pool == NULL) return;  // It has a meaning in the rest.
    REFUSED(tilemu_update_tile_mappings(device, good.buffer, 1, NULL, NULL, bad.pool, 1, NULL, &zero, NULL, 0));
    REFUSED(tilemu_barrier(device, bad.buffer, NULL));
    REFUSED(tilemu_barrier(device, NULL, bad.buffer));
}

static void pass_null_pointers(Objects good) {
    const char *const cause = "` is NULL";
    const TilemuDevice device = good.device;
    const TilemuResource buffer = good.buffer;
    const TilemuMemory memory = tilemu_memory(TILEMU_NO_DATA, 65536);
    const uint64_t offset = 0;
    TilemuAddress address;
    TilemuPoolTile tile;
    uint32_t count = 1;

    REFUSED(tilemu_create_device(NULL, NULL));
    REFUSED(tilemu_create_tile_pool(device, NULL, NULL, NULL));
    REFUSED(tilemu_create_buffer(device, NULL, NULL, NULL));
    REFUSED(tilemu_create_texture2d(device, NULL, NULL, NULL));
    REFUSED(tilemu_create_heap(device, NULL, NULL, NULL));
    REFUSED(tilemu_create_reserved_resource(device, NULL, NULL, NULL));
    REFUSED(tilemu_get_pool_id(device, good.pool, NULL));
    REFUSED(tilemu_get_mapping(device, buffer, NULL, &tile));
    REFUSED(tilemu_get_mapping(device, buffer, &start, NULL));
    REFUSED(tilemu_get_resource_tiling(device, buffer, NULL, NULL, NULL, &count, 0, NULL));
    REFUSED(tilemu_get_stats(device, NULL));
    REFUSED(tilemu_copy_tile_mappings(device, buffer, NULL, buffer, &start, &size, 0));
    REFUSED(tilemu_copy_tile_mappings(device, buffer, &start, buffer, NULL, &size, 0));
    REFUSED(tilemu_copy_tile_mappings(device, buffer, &start, buffer, &start, NULL, 0));
    REFUSED(tilemu_copy_tiles(device, buffer, NULL, &size, memory, 0, 0));
    REFUSED(tilemu_copy_tiles(device, buffer, &start, NULL, memory, 0, 0));
    REFUSED(tilemu_copy_tiles(device, buffer, &start, &size, tilemu_memory(NULL, 65536), 0, 0));
    REFUSED(tilemu_update_tiles(device, buffer, &start, &size, NULL, 0));
    REFUSED(tilemu_update_subresource(device, buffer, 0, NULL, NULL, 0, 0));
    REFUSED(tilemu_read(device, buffer, 0, NULL, NULL, 65536, 0));
    REFUSED(tilemu_write_buffer(device, buffer, 0, NULL, 1));
    REFUSED(tilemu_read_buffer(device, buffer, 0, NULL, 1));
    REFUSED(tilemu_clear(device, buffer, 0, NULL, NULL, 4));
    REFUSED(tilemu_render(device, buffer, 0, NULL, NULL, 65536, 0));
    REFUSED(tilemu_shader_write(device, buffer, 0, NULL, NULL, 65536, 0));
    REFUSED(tilemu_shader_read(device, buffer, 0, NULL, NULL, 65536, 0));
    REFUSED(tilemu_sample(device, buffer, NULL, NULL, NULL, 0, NULL, NULL));
    REFUSED(tilemu_sample(device, buffer, NULL, &sampler, NULL, 1, NULL, NULL));
    REFUSED(tilemu_load(device, buffer, NULL, NULL, 1, NULL, NULL));
    REFUSED(tilemu_set_level(device, NULL, TILEMU_LEVEL_OFF));
    REFUSED(tilemu_begin_level_scope(device, "null-access", TILEMU_LEVEL_OFF, NULL));
    REFUSED(tilemu_translate_offsets(device, good.translator, NULL, 1, &address));
    REFUSED(tilemu_translate_offsets(device, good.translator, &offset, 1, NULL));
}

static void set_reserved_words(Objects good) {
    const char *const cause = "newer than this library";
    TilemuView view = {0};
    TilemuSample sample = {0};
    TilemuLoad load = {0};
    view.reserved[6] = sample.reserved[1] = load.reserved[2] = 1;
    REFUSED(tilemu_generate_mips(good.device, good.buffer, &view));
    REFUSED(tilemu_sample(good.device, good.buffer, NULL, &sampler, &sample, 1, NULL, NULL));
    REFUSED(tilemu_load(good.device, good.buffer, NULL, &load, 1, NULL, NULL));
}

int main(void) {
    TilemuDevice device, other;
    OK(tilemu_create_device(NULL, &device));
    OK(tilemu_create_device(NULL, &other));
    const Objects null = {0}, stale = create(device), foreign = create(other);
    OK(tilemu_release_pool(device, stale.pool));
    OK(tilemu_release_resource(device, stale.buffer));
    OK(tilemu_release_fence(device, stale.fence));
    OK(tilemu_end_level_scope(device, stale.scope));
    OK(tilemu_release_translator(device, stale.translator));
    const Objects good = create(device);

    pass_bad_objects(good, null, "is NULL");
    pass_bad_objects(good, stale, "has been released");
    pass_bad_objects(good, foreign, "belongs to another device");
    pass_null_pointers(good);
    set_reserved_words(good);
    OK(tilemu_destroy_device(other));
    pass_a_bad_device(NULL, "the device is NULL");
    pass_a_bad_device(other, "has been released");

    OK(tilemu_ensure_clean(device));
    OK(tilemu_destroy_device(device));
    return 0;
}
