// A Direct3D 12 style streamer. A camera flies east over one large texture. Each column of tiles that comes
// into view gets a heap of its own, which is released once the camera has left it behind.
//
//   streamer                   runs clean
//   streamer --release-early   releases each heap while it is still in view, and shows the report
//   streamer --record FILE     also writes a trace for `tilemu replay`

#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string_view>
#include <vector>

#include <tilemu.h>

namespace {

constexpr uint32_t kRgba8Unorm = 28;  // DXGI_FORMAT_R8G8B8A8_UNORM
constexpr uint32_t kWidth = 2048, kHeight = 512;
constexpr uint32_t kColumnsInView = 3;

// Trilinear, and clamped to the edge.
constexpr TilemuSamplerDesc kSampler = {0x15, 3, 3, 3, 0.0f, 1, 0, {}, 0.0f, 1000.0f};

// The texels of a column say which one it is, so that the samples can be checked.
uint8_t shade_of(uint32_t column) { return static_cast<uint8_t>(10 + column * 15); }

class Streamer {
public:
    explicit Streamer(TilemuDevice device) : device_(device) {
        TilemuResourceDesc desc = {};
        desc.Dimension = TILEMU_DIMENSION_TEXTURE2D;
        desc.Width = kWidth;
        desc.Height = kHeight;
        desc.DepthOrArraySize = 1;
        desc.Format = kRgba8Unorm;
        desc.SampleDesc.Count = 1;
        desc.Layout = TILEMU_LAYOUT_64KB_UNDEFINED_SWIZZLE;
        tilemu_create_reserved_resource(device_, &desc, "terrain", &terrain_);
        tilemu_create_fence(device_, 0, &fence_);

        uint32_t total_tiles = 0, mips = 1;
        TilemuPackedMipDesc tail = {};
        tilemu_get_resource_tiling(device_, terrain_, &total_tiles, &tail, nullptr, &mips, 0, &finest_);
        load_coarse_mips(total_tiles - columns() * rows(), tail.NumStandardMips + tail.NumPackedMips);
    }

    uint32_t columns() const { return finest_.WidthInTiles; }

    void load(uint32_t column) {
        const TilemuPool heap = create_heap(rows(), "column heap");
        const TilemuCoordinate start = {column, 0, 0, 0};
        const TilemuRegionSize size = column_size();
        const uint32_t first_heap_tile = 0;
        tilemu_update_tile_mappings(device_, terrain_, 1, &start, &size, heap, 1, nullptr, &first_heap_tile,
                                    nullptr, 0);

        std::vector<uint8_t> upload(size_t{rows()} * TILEMU_TILE_BYTES, shade_of(column));
        tilemu_copy_tiles(device_, terrain_, &start, &size, tilemu_memory(upload.data(), upload.size()), 0,
                          TILEMU_TILE_COPY_TO_RESOURCE);
        heaps_.push_back(heap);
    }

    // Mappings do not keep a heap alive, so this must wait until nothing will touch its tiles again.
    void release_oldest_heap() {
        tilemu_release_pool(device_, heaps_.front());
        heaps_.pop_front();
    }

    void unmap(uint32_t column) {
        const TilemuCoordinate start = {column, 0, 0, 0};
        const TilemuRegionSize size = column_size();
        const uint32_t null_range = TILEMU_TILE_RANGE_NULL;
        tilemu_update_tile_mappings(device_, terrain_, 1, &start, &size, nullptr, 1, &null_range, nullptr,
                                    nullptr, 0);
    }

    // Samples each column in view, as a pixel shader would. Says whether all looked right.
    bool draw(uint32_t first_column) {
        TilemuSample samples[kColumnsInView] = {};
        for (uint32_t nth = 0; nth < kColumnsInView; ++nth) {
            const float middle = static_cast<float>(first_column + nth) + 0.5f;
            samples[nth].position[0] = middle / static_cast<float>(columns());
            samples[nth].position[1] = 0.4f;
        }
        TilemuValue seen[kColumnsInView];
        const TilemuResult result =
            tilemu_sample(device_, terrain_, nullptr, &kSampler, samples, kColumnsInView, seen, nullptr);
        bool looks_right = result == TILEMU_OK;
        for (uint32_t nth = 0; looks_right && nth < kColumnsInView; ++nth) {
            looks_right = static_cast<int>(seen[nth].f[0] * 255.0f + 0.5f) == shade_of(first_column + nth);
        }
        return looks_right;
    }

    void finish_frame() {
        tilemu_submit(device_);
        tilemu_signal(device_, fence_, ++frames_);
        tilemu_wait_for_fence(device_, fence_, frames_);
        tilemu_end_frame(device_);
    }

private:
    uint32_t rows() const { return finest_.HeightInTiles; }

    TilemuRegionSize column_size() const { return {rows(), 1, 1, finest_.HeightInTiles, 1}; }

    TilemuPool create_heap(uint32_t tiles, const char *label) {
        TilemuHeapDesc desc = {};
        desc.SizeInBytes = uint64_t{tiles} * TILEMU_TILE_BYTES;
        desc.Properties.Type = TILEMU_HEAP_TYPE_DEFAULT;
        TilemuPool heap = nullptr;
        tilemu_create_heap(device_, &desc, label, &heap);
        return heap;
    }

    // Every mip but the finest stays resident. One run of tiles covers them, the packed ones included.
    void load_coarse_mips(uint32_t tiles, uint32_t mips) {
        const TilemuCoordinate start = {0, 0, 0, 1};
        const TilemuRegionSize size = {tiles, 0, 0, 0, 0};
        const uint32_t first_heap_tile = 0;
        tilemu_update_tile_mappings(device_, terrain_, 1, &start, &size, create_heap(tiles, "coarse heap"), 1,
                                    nullptr, &first_heap_tile, nullptr, 0);
        for (uint32_t mip = 1; mip < mips; ++mip) {
            tilemu_update_subresource(device_, terrain_, mip, nullptr, TILEMU_NO_DATA, 0, 0);
        }
    }

    TilemuDevice device_;
    TilemuResource terrain_ = nullptr;
    TilemuFence fence_ = nullptr;
    TilemuSubresourceTiling finest_ = {};
    std::deque<TilemuPool> heaps_;
    uint64_t frames_ = 0;
};

bool fly(TilemuDevice device, bool releases_early) {
    Streamer streamer(device);
    for (uint32_t column = 0; column + 1 < kColumnsInView; ++column) streamer.load(column);

    for (uint32_t west = 0; west + kColumnsInView <= streamer.columns(); ++west) {
        streamer.load(west + kColumnsInView - 1);
        if (releases_early) streamer.release_oldest_heap();
        if (!streamer.draw(west)) return false;
        streamer.finish_frame();
        streamer.unmap(west);
        if (!releases_early) streamer.release_oldest_heap();
    }
    return true;
}

// Like Direct3D 12's, most calls above go unchecked. Whatever goes wrong in them arrives here.
void print_report(const TilemuReport *report, void *count) {
    std::fprintf(stderr, "%s\n", report->text);
    ++*static_cast<int *>(count);
}

}  // namespace

int main(int argc, char **argv) {
    TilemuDeviceOptions options = {};
    options.size = sizeof options;
    options.api = TILEMU_API_D3D12;
    bool releases_early = false;
    for (int nth = 1; nth < argc; ++nth) {
        const std::string_view argument = argv[nth];
        if (argument == "--release-early") {
            releases_early = true;
        } else if (argument == "--record" && nth + 1 < argc) {
            options.trace_path = argv[++nth];
        } else {
            std::fprintf(stderr, "usage: streamer [--release-early] [--record FILE]\n");
            return 2;
        }
    }

    // Vendors pack mips differently, so a streamer has to be right under each.
    for (uint32_t nth = 0; (options.profile = tilemu_profile_name(nth)) != nullptr; ++nth) {
        TilemuDevice device = nullptr;
        if (tilemu_create_device(&options, &device) != TILEMU_OK) {
            std::fprintf(stderr, "%s\n", tilemu_last_error());
            return 2;
        }
        int reports = 0;
        tilemu_set_report_callback(device, print_report, &reports);
        const bool is_clean = fly(device, releases_early) && reports == 0;
        tilemu_destroy_device(device);
        std::printf("%s: %s\n", options.profile, is_clean ? "clean" : "failed");
        if (!is_clean) return EXIT_FAILURE;
        options.trace_path = nullptr;  // One run is enough: a trace replays under any profile.
    }
}
