// Records to the file argv[1], and ends in the way that argv[2] names, without destroying its device.
// `_Exit` runs no exit handler, so it stands for a crash. `.ci/c` replays each recording.

#include <string.h>

#include "check.h"

int main(int argc, char **argv) {
    const TilemuBufferDesc pool_desc = {TILEMU_TILE_BYTES, 0, 0, 0, TILEMU_MISC_TILE_POOL, 0};
    const TilemuBufferDesc buffer_desc = {TILEMU_TILE_BYTES, 0, 0, 0, TILEMU_MISC_TILED, 0};
    const TilemuCoordinate first = {0, 0, 0, 0};
    const TilemuRegionSize one = {1, 0, 0, 0, 0};
    const uint32_t offset = 0;
    TilemuDeviceOptions options = {0};
    TilemuDevice device;
    TilemuPool pool;
    TilemuResource buffer;

    CHECK(argc == 3);
    options.size = sizeof options;
    options.trace_path = argv[1];
    OK(tilemu_create_device(&options, &device));
    if (strcmp(argv[2], "crash-at-once") == 0) _Exit(0);

    OK(tilemu_create_tile_pool(device, &pool_desc, "pool", &pool));
    OK(tilemu_create_buffer(device, &buffer_desc, "buffer", &buffer));
    OK(tilemu_update_tile_mappings(device, buffer, 1, NULL, NULL, pool, 1, NULL, &offset, NULL, 0));
    if (strcmp(argv[2], "crash-after-warning") == 0) {
        OK(tilemu_copy_tiles(device, buffer, &first, &one, tilemu_memory(TILEMU_NO_DATA, 65536), 0, 0));
        _Exit(0);
    }
    if (strcmp(argv[2], "crash-after-rejection") == 0) {
        CHECK(tilemu_write_buffer(device, buffer, 0, NULL, 1) == TILEMU_E_INVALIDARG);
        _Exit(0);
    }
    OK(tilemu_write_buffer(device, buffer, 0, TILEMU_NO_DATA, 1));
    if (strcmp(argv[2], "crash-after-ensure-clean") == 0) {
        OK(tilemu_ensure_clean(device));
        _Exit(0);
    }
    CHECK(strcmp(argv[2], "return") == 0);
    return 0;
}
