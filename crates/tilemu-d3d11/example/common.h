// Direct3D's headers, and two conveniences.
#pragma once

#include <d3d11_2.h>
#include <wrl/client.h>

#include <stdexcept>
#include <string>
#include <string_view>

using Microsoft::WRL::ComPtr;

#define CHECK(call) (SUCCEEDED(call) ? void() : throw std::runtime_error(#call " failed"))

// Debuggers and reports call the object by this name.
inline void set_name(ID3D11DeviceChild *object, std::string_view name) {
    CHECK(object->SetPrivateData(WKPDID_D3DDebugObjectName, UINT(name.size()), name.data()));
}
