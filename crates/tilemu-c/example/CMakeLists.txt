cmake_minimum_required(VERSION 3.20)
project(streamer LANGUAGES CXX)

add_subdirectory(.. tilemu)

add_executable(streamer streamer.cpp)
target_compile_features(streamer PRIVATE cxx_std_17)
target_link_libraries(streamer PRIVATE tilemu::static)
