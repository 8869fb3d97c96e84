# Add this directory to a build, and link tilemu::static or tilemu::shared. Cargo builds the library.
cmake_minimum_required(VERSION 3.20)
project(tilemu LANGUAGES C)

set(TILEMU_CARGO_PROFILE release CACHE STRING "Cargo's profile for tilemu: release or dev")
set(TILEMU_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds tilemu")
find_program(TILEMU_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" REQUIRED)
find_package(Threads REQUIRED)

string(REGEX REPLACE "^dev$" debug profile_directory "${TILEMU_CARGO_PROFILE}")
set(built "${TILEMU_CARGO_TARGET_DIR}/${profile_directory}")
set(static_library "${built}/${CMAKE_STATIC_LIBRARY_PREFIX}tilemu_c${CMAKE_STATIC_LIBRARY_SUFFIX}")
if(WIN32)
    set(shared_library "${built}/tilemu_c.dll")
    set(import_library "${built}/${CMAKE_IMPORT_LIBRARY_PREFIX}tilemu_c.dll${CMAKE_STATIC_LIBRARY_SUFFIX}")
    set(system_libraries ntdll userenv ws2_32 dbghelp)
else()
    set(shared_library "${built}/libtilemu_c${CMAKE_SHARED_LIBRARY_SUFFIX}")
    set(import_library "")
    set(system_libraries Threads::Threads ${CMAKE_DL_LIBS} m)
endif()

# It always runs, since only Cargo knows whether there is anything to do.
add_custom_target(tilemu_cargo ALL
    COMMAND "${TILEMU_CARGO}" build --package tilemu-c --profile "${TILEMU_CARGO_PROFILE}"
            --target-dir "${TILEMU_CARGO_TARGET_DIR}"
    BYPRODUCTS "${static_library}" "${shared_library}" ${import_library}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)

add_library(tilemu::static STATIC IMPORTED GLOBAL)
set_target_properties(tilemu::static PROPERTIES
    IMPORTED_LOCATION "${static_library}"
    INTERFACE_LINK_LIBRARIES "${system_libraries}")

add_library(tilemu::shared SHARED IMPORTED GLOBAL)
set_target_properties(tilemu::shared PROPERTIES
    IMPORTED_LOCATION "${shared_library}"
    IMPORTED_IMPLIB "${import_library}"
    IMPORTED_NO_SONAME TRUE)

foreach(library tilemu::static tilemu::shared)
    target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
    add_dependencies(${library} tilemu_cargo)
endforeach()
