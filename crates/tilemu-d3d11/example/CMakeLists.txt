cmake_minimum_required(VERSION 3.21)
project(planet LANGUAGES CXX)

# Reports need debug information to give a line.
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

add_subdirectory(.. d3d11)

add_executable(planet planet.cpp streamer.cpp)
target_compile_features(planet PRIVATE cxx_std_17)
target_link_libraries(planet PRIVATE tilemu::d3d11)
tilemu_copy_dlls(planet)

foreach(shader project feedback shade shade_with_wrong_clamp)
    configure_file(${shader}.dxbc . COPYONLY)
endforeach()
