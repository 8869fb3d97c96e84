# Add this directory to a build, and link tilemu::d3d11 in place of d3d11, dxgi and dxguid. Cargo builds the library.
cmake_minimum_required(VERSION 3.21)
project(tilemu_d3d11 LANGUAGES C)

if(MINGW)
    set(default_target x86_64-pc-windows-gnu)
endif()
set(TILEMU_CARGO_TARGET "${default_target}" CACHE STRING "Rust's name for the target, or nothing for the host")
set(TILEMU_CARGO_PROFILE release CACHE STRING "Cargo's profile for tilemu: release or dev")
set(TILEMU_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds tilemu")
find_program(TILEMU_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" REQUIRED)

string(REGEX REPLACE "^dev$" debug profile_directory "${TILEMU_CARGO_PROFILE}")
cmake_path(SET built NORMALIZE "${TILEMU_CARGO_TARGET_DIR}/${TILEMU_CARGO_TARGET}/${profile_directory}")
set(cargo_arguments --profile "${TILEMU_CARGO_PROFILE}" --target-dir "${TILEMU_CARGO_TARGET_DIR}")
if(TILEMU_CARGO_TARGET)
    list(APPEND cargo_arguments --target "${TILEMU_CARGO_TARGET}")
endif()

add_library(tilemu_d3d11 INTERFACE)
add_library(tilemu::d3d11 ALIAS tilemu_d3d11)

if(WIN32)
    set(libraries dxgi d3d11)
    target_link_libraries(tilemu_d3d11 INTERFACE dxguid)
else()
    set(libraries d3d11)

    # Linux has no Direct3D 11 headers of its own. MinGW's compile over Microsoft's adapter and include/.
    find_path(TILEMU_MINGW_HEADERS d3d11_2.h NO_DEFAULT_PATH
        PATHS /usr/share/mingw-w64/include /usr/x86_64-w64-mingw32/include /usr/x86_64-w64-mingw32/sys-root/mingw/include)
    find_path(TILEMU_DIRECTX_HEADERS wsl/stubs/unknwn.h)
    if(NOT TILEMU_MINGW_HEADERS OR NOT TILEMU_DIRECTX_HEADERS)
        message(FATAL_ERROR
            "Direct3D 11 on Linux needs MinGW-w64's headers and DirectX-Headers. On Debian and Ubuntu:\n"
            "  apt install mingw-w64-common directx-headers-dev\n"
            "Elsewhere, set TILEMU_MINGW_HEADERS to the folder that has d3d11_2.h (now ${TILEMU_MINGW_HEADERS}), "
            "and TILEMU_DIRECTX_HEADERS to the one that has wsl/stubs (now ${TILEMU_DIRECTX_HEADERS}).")
    endif()
    # The rest of MinGW's folder would hide the C library's headers.
    file(COPY "${TILEMU_MINGW_HEADERS}/" DESTINATION "${PROJECT_BINARY_DIR}/include" FOLLOW_SYMLINK_CHAIN
        FILES_MATCHING REGEX "/(d3d1[01][^/]*|dxgi[^/]*|d3dcommon|_mingw_unicode)\\.h$")
    set(headers "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include"
        "${TILEMU_DIRECTX_HEADERS}/wsl/stubs" "${TILEMU_DIRECTX_HEADERS}")

    file(CONFIGURE OUTPUT guids.c
        CONTENT "#define INITGUID\n#include <initguid.h>\n#include <d3d11_4.h>\n#include <dxgi1_6.h>\n")
    add_library(tilemu_dxguid STATIC "${PROJECT_BINARY_DIR}/guids.c")
    set_target_properties(tilemu_dxguid PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(tilemu_dxguid SYSTEM PUBLIC ${headers})
    target_link_libraries(tilemu_d3d11 INTERFACE tilemu_dxguid)
endif()

set(products "")
foreach(name ${libraries})
    set(library "${built}/lib${name}${CMAKE_SHARED_LIBRARY_SUFFIX}")
    set(import_library "")
    if(WIN32)
        set(library "${built}/${name}.dll")
        set(import_library "${built}/${CMAKE_IMPORT_LIBRARY_PREFIX}${name}.dll${CMAKE_STATIC_LIBRARY_SUFFIX}")
    endif()
    add_library(tilemu_${name}_library SHARED IMPORTED GLOBAL)
    set_target_properties(tilemu_${name}_library PROPERTIES
        IMPORTED_LOCATION "${library}" IMPORTED_IMPLIB "${import_library}" IMPORTED_NO_SONAME TRUE)
    add_dependencies(tilemu_${name}_library tilemu_d3d11_cargo)
    target_link_libraries(tilemu_d3d11 INTERFACE tilemu_${name}_library)
    list(APPEND cargo_arguments --package tilemu-${name})
    list(APPEND products "${library}" ${import_library})
endforeach()

# It always runs, since only Cargo knows whether there is anything to do.
add_custom_target(tilemu_d3d11_cargo ALL
    COMMAND "${TILEMU_CARGO}" build ${cargo_arguments}
    BYPRODUCTS ${products}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)

# Windows looks for a DLL beside the program first. Linux needs nothing, since the program names the library's folder.
function(tilemu_copy_dlls program)
    if(WIN32)
        add_custom_target(${program}_tilemu_dlls
            COMMAND "${CMAKE_COMMAND}" -E make_directory $<TARGET_FILE_DIR:${program}>
            COMMAND "${CMAKE_COMMAND}" -E copy_if_different
                $<TARGET_FILE:tilemu_d3d11_library> $<TARGET_FILE:tilemu_dxgi_library> $<TARGET_FILE_DIR:${program}>
            VERBATIM)
        add_dependencies(${program}_tilemu_dlls tilemu_d3d11_cargo)
        add_dependencies(${program} ${program}_tilemu_dlls)
    endif()
endfunction()
