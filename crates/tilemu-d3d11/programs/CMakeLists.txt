# The example and the test programs, in one build.
cmake_minimum_required(VERSION 3.21)
project(programs LANGUAGES CXX)

add_subdirectory(../example example)

foreach(program tiles compute draw)
    add_executable(${program} ${program}.cpp)
    target_compile_features(${program} PRIVATE cxx_std_17)
    # The recorded results hold only for inputs that are the same to the bit.
    target_compile_options(${program} PRIVATE -O1 -ffp-contract=off -w)
    target_link_libraries(${program} PRIVATE tilemu::d3d11)
endforeach()
# The three share a folder.
tilemu_copy_dlls(tiles)

if(NOT WIN32)
    add_executable(helpers ../tests/helpers.cpp)
    target_compile_features(helpers PRIVATE cxx_std_17)
    target_link_libraries(helpers PRIVATE tilemu::d3d11)
endif()
