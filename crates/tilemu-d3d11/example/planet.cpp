// Flies over a planet whose 4096x4096 cube map is streamed into a pool of 40 tiles.
//
//   planet [--wrong-clamp] [--stale-map] [--short]
//
// The first two plant a bug that a GPU may well hide, in planet.hlsl and in streamer.cpp. The last stops after two frames.

#include "streamer.h"

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>

constexpr UINT WIDTH = 640, HEIGHT = 360, FRAME_COUNT = 32;
// The feedback pass is this many times smaller each way, as in planet.hlsl.
constexpr UINT FEEDBACK_SCALE = 8;

// One pixel of the feedback pass. The sky has a negative LOD.
struct Feedback {
    Vec3 direction;
    float lod;
};

struct Camera {
    alignas(16) Vec3 eye;
    alignas(16) Vec3 right;
    alignas(16) Vec3 up;
    alignas(16) Vec3 forward;
};

// Flies low across a corner of the cube, and comes back the same way.
static Camera camera_at(UINT frame) {
    float angle = 0.2f + 1.3f * std::sin(3.1416f * float(frame) / FRAME_COUNT), pitch = 0.85f, zoom = 1.7f;
    const Vec3 start{0, 0, 1}, heading = normalize({1, 0.9f, 0});
    Vec3 zenith = start * std::cos(angle) + heading * std::sin(angle);
    Vec3 ahead = heading * std::cos(angle) + start * -std::sin(angle);
    Vec3 forward = ahead * std::cos(pitch) + zenith * -std::sin(pitch), right = cross(zenith, ahead);
    return {zenith * 1.15f, right * (zoom * HEIGHT / WIDTH), cross(forward, right) * zoom, forward};
}

static std::vector<char> read_file(const std::filesystem::path &path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    return {std::istreambuf_iterator<char>(file), {}};
}

static ComPtr<ID3D11Device2> create_device() {
    const D3D_FEATURE_LEVEL level = D3D_FEATURE_LEVEL_11_0;
    ComPtr<ID3D11Device> plain;
    CHECK(D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, &level, 1, D3D11_SDK_VERSION, &plain,
                            nullptr, nullptr));
    D3D11_FEATURE_DATA_D3D11_OPTIONS1 options{};
    CHECK(plain->CheckFeatureSupport(D3D11_FEATURE_D3D11_OPTIONS1, &options, sizeof options));
    if (options.TiledResourcesTier < D3D11_TILED_RESOURCES_TIER_1) throw std::runtime_error("no tiled resources");
    ComPtr<ID3D11Device2> device;
    CHECK(plain.As(&device));
    return device;
}

class Renderer {
public:
    Renderer(ID3D11Device2 *owner, const std::filesystem::path &shaders, const std::string &shading) : device(owner) {
        device->GetImmediateContext(&context);
        create_screen();
        create_feedback_target();
        bind_sphere();
        bind_camera_and_projection(read_file(shaders / "project.dxbc"));
        bind_sampler(0, D3D11_FILTER_MIN_MAG_MIP_LINEAR);
        bind_sampler(1, D3D11_FILTER_MIN_MAG_MIP_POINT);
        feedback_shader = create_pixel_shader(shaders, "feedback");
        shading_shader = create_pixel_shader(shaders, shading);
    }

    void draw_frame(const Camera &camera, const Streamer &streamer) {
        context->UpdateSubresource(camera_buffer.Get(), 0, nullptr, &camera, 0, 0);
        ID3D11ShaderResourceView *textures[] = {streamer.planet_view.Get(), streamer.residency_view.Get()};
        context->PSSetShaderResources(0, 2, textures);

        const float no_request[] = {0, 0, 0, -1}, sky[] = {0.01f, 0.02f, 0.06f, 1};
        begin_pass(feedback_view.Get(), FEEDBACK_SCALE, no_request, feedback_shader.Get());
        context->DrawIndexed(index_count, 0, 0);
        context->CopyResource(feedback_copy.Get(), feedback.Get());

        begin_pass(screen_view.Get(), 1, sky, shading_shader.Get());
        context->DrawIndexed(index_count, 0, 0);
        CHECK(swap_chain->Present(1, 0));
    }

    // Waits for the last frame's feedback, and passes it on.
    void request_visible_tiles(Streamer &streamer) {
        D3D11_MAPPED_SUBRESOURCE mapped;
        CHECK(context->Map(feedback_copy.Get(), 0, D3D11_MAP_READ, 0, &mapped));
        for (UINT y = 0; y < HEIGHT / FEEDBACK_SCALE; y++) {
            auto row = reinterpret_cast<const Feedback *>(static_cast<const char *>(mapped.pData) + y * mapped.RowPitch);
            for (UINT x = 0; x < WIDTH / FEEDBACK_SCALE; x++) {
                if (row[x].lod >= 0) streamer.request(row[x].direction, row[x].lod);
            }
        }
        context->Unmap(feedback_copy.Get(), 0);
    }

private:
    void begin_pass(ID3D11RenderTargetView *target, UINT scale, const float background[4], ID3D11PixelShader *shader) {
        D3D11_VIEWPORT viewport{0, 0, float(WIDTH / scale), float(HEIGHT / scale), 0, 1};
        context->RSSetViewports(1, &viewport);
        context->OMSetRenderTargets(1, &target, nullptr);
        context->ClearRenderTargetView(target, background);
        context->PSSetShader(shader, nullptr, 0);
    }

    // A swap chain for composition needs no window, so this runs anywhere.
    void create_screen() {
        ComPtr<IDXGIFactory2> factory;
        CHECK(CreateDXGIFactory1(IID_PPV_ARGS(factory.GetAddressOf())));
        DXGI_SWAP_CHAIN_DESC1 desc{WIDTH, HEIGHT, DXGI_FORMAT_R8G8B8A8_UNORM, FALSE, {1, 0},
                                   DXGI_USAGE_RENDER_TARGET_OUTPUT, 2, DXGI_SCALING_STRETCH,
                                   DXGI_SWAP_EFFECT_FLIP_SEQUENTIAL, DXGI_ALPHA_MODE_IGNORE, 0};
        CHECK(factory->CreateSwapChainForComposition(device, &desc, nullptr, &swap_chain));
        ComPtr<ID3D11Texture2D> screen;
        CHECK(swap_chain->GetBuffer(0, IID_PPV_ARGS(screen.GetAddressOf())));
        CHECK(device->CreateRenderTargetView(screen.Get(), nullptr, &screen_view));
    }

    void create_feedback_target() {
        D3D11_TEXTURE2D_DESC desc{WIDTH / FEEDBACK_SCALE, HEIGHT / FEEDBACK_SCALE, 1, 1, DXGI_FORMAT_R32G32B32A32_FLOAT,
                                  {1, 0}, D3D11_USAGE_DEFAULT, D3D11_BIND_RENDER_TARGET, 0, 0};
        CHECK(device->CreateTexture2D(&desc, nullptr, &feedback));
        CHECK(device->CreateRenderTargetView(feedback.Get(), nullptr, &feedback_view));
        desc.Usage = D3D11_USAGE_STAGING;
        desc.BindFlags = 0;
        desc.CPUAccessFlags = D3D11_CPU_ACCESS_READ;
        CHECK(device->CreateTexture2D(&desc, nullptr, &feedback_copy));
    }

    template <typename Element>
    ComPtr<ID3D11Buffer> create_buffer(D3D11_BIND_FLAG use, const std::vector<Element> &elements) {
        D3D11_BUFFER_DESC desc{UINT(elements.size() * sizeof(Element)), D3D11_USAGE_DEFAULT, UINT(use), 0, 0, 0};
        D3D11_SUBRESOURCE_DATA data{elements.data(), 0, 0};
        ComPtr<ID3D11Buffer> buffer;
        CHECK(device->CreateBuffer(&desc, &data, &buffer));
        return buffer;
    }

    // A grid on each face of a cube, pushed out to a sphere. It is convex, so culling takes the place of a depth test.
    void bind_sphere() {
        const UINT cells = 24, row = cells + 1;
        std::vector<Vec3> vertices;
        std::vector<UINT> indices;
        for (UINT i = 0; i < FACE_COUNT * row * row; i++) {
            UINT x = i % row, y = i / row % row;
            vertices.push_back(direction_of({i / (row * row), float(x) / cells, float(y) / cells}));
            if (x < cells && y < cells) indices.insert(indices.end(), {i, i + row, i + 1, i + 1, i + row, i + row + 1});
        }
        index_count = UINT(indices.size());
        const UINT stride = sizeof(Vec3), offset = 0;
        context->IASetVertexBuffers(0, 1, create_buffer(D3D11_BIND_VERTEX_BUFFER, vertices).GetAddressOf(), &stride, &offset);
        context->IASetIndexBuffer(create_buffer(D3D11_BIND_INDEX_BUFFER, indices).Get(), DXGI_FORMAT_R32_UINT, 0);
        context->IASetPrimitiveTopology(D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    }

    void bind_camera_and_projection(const std::vector<char> &bytecode) {
        camera_buffer = create_buffer(D3D11_BIND_CONSTANT_BUFFER, std::vector<Camera>(1));
        context->VSSetConstantBuffers(0, 1, camera_buffer.GetAddressOf());
        context->PSSetConstantBuffers(0, 1, camera_buffer.GetAddressOf());

        ComPtr<ID3D11VertexShader> shader;
        CHECK(device->CreateVertexShader(bytecode.data(), bytecode.size(), nullptr, &shader));
        context->VSSetShader(shader.Get(), nullptr, 0);

        D3D11_INPUT_ELEMENT_DESC position{"POSITION", 0, DXGI_FORMAT_R32G32B32_FLOAT, 0, 0, D3D11_INPUT_PER_VERTEX_DATA, 0};
        ComPtr<ID3D11InputLayout> layout;
        CHECK(device->CreateInputLayout(&position, 1, bytecode.data(), bytecode.size(), &layout));
        context->IASetInputLayout(layout.Get());
    }

    void bind_sampler(UINT slot, D3D11_FILTER filter) {
        const auto clamp = D3D11_TEXTURE_ADDRESS_CLAMP;
        D3D11_SAMPLER_DESC desc{filter, clamp, clamp, clamp, 0, 1, D3D11_COMPARISON_NEVER, {}, 0, D3D11_FLOAT32_MAX};
        ComPtr<ID3D11SamplerState> sampler;
        CHECK(device->CreateSamplerState(&desc, &sampler));
        context->PSSetSamplers(slot, 1, sampler.GetAddressOf());
    }

    ComPtr<ID3D11PixelShader> create_pixel_shader(const std::filesystem::path &shaders, const std::string &name) {
        std::vector<char> bytecode = read_file(shaders / (name + ".dxbc"));
        ComPtr<ID3D11PixelShader> shader;
        CHECK(device->CreatePixelShader(bytecode.data(), bytecode.size(), nullptr, &shader));
        set_name(shader.Get(), name);
        return shader;
    }

    ID3D11Device2 *device;
    ComPtr<ID3D11DeviceContext> context;
    ComPtr<IDXGISwapChain1> swap_chain;
    ComPtr<ID3D11Texture2D> feedback, feedback_copy;
    ComPtr<ID3D11RenderTargetView> screen_view, feedback_view;
    ComPtr<ID3D11PixelShader> feedback_shader, shading_shader;
    ComPtr<ID3D11Buffer> camera_buffer;
    UINT index_count = 0;
};

int main(int argc, char **argv) try {
    std::set<std::string> flags(argv + 1, argv + argc);
    bool wrong_clamp = flags.erase("--wrong-clamp"), stale_map = flags.erase("--stale-map");
    UINT frames = flags.erase("--short") ? 2 : FRAME_COUNT;
    if (!flags.empty()) throw std::runtime_error("the flags are --wrong-clamp, --stale-map and --short");

    ComPtr<ID3D11Device2> device = create_device();
    Streamer streamer(device.Get(), stale_map);
    Renderer renderer(device.Get(), std::filesystem::path(argv[0]).parent_path(),
                      wrong_clamp ? "shade_with_wrong_clamp" : "shade");
    for (UINT frame = 0; frame < frames; frame++) {
        renderer.draw_frame(camera_at(frame), streamer);
        renderer.request_visible_tiles(streamer);
        streamer.update();
    }
    std::printf("%u frames, %u tiles loaded, %u evicted\n", frames, streamer.loads, streamer.evictions);
} catch (const std::exception &error) {
    std::fprintf(stderr, "planet: %s\n", error.what());
    return 2;
}
