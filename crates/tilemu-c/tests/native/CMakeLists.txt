cmake_minimum_required(VERSION 3.20)
project(native_tests LANGUAGES C CXX)

add_subdirectory(../../example example)

foreach(test from_c bad_arguments early_exit streaming)
    add_executable(${test} ${test}.c)
    set_target_properties(${test} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_link_libraries(${test} PRIVATE tilemu::shared)
endforeach()

add_executable(d3d12_types d3d12_types.cpp)
target_include_directories(d3d12_types SYSTEM PRIVATE /usr/include/wsl/stubs /usr/include/directx)
target_link_libraries(d3d12_types PRIVATE tilemu::shared)
