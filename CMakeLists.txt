cmake_minimum_required(VERSION 3.22)
project(Mortar VERSION 0.3.0 LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
    find_package(Qt6 6.4 QUIET COMPONENTS Core)
    set(could_build_suite ${Qt6_FOUND})
endif()
option(MORTAR_SUITE "Build the window and the command line, which need Qt; otherwise only libmortar" ${could_build_suite})
set(MORTAR_HEADERS "" CACHE PATH "For a cross build: a folder with the headers of Boost, fmt, nlohmann-json and RapidJSON")
option(MORTAR_TESTS "Build the tests" ON)
option(MORTAR_FUZZ "Link the fuzzer with libFuzzer; needs Clang" OFF)
option(MORTAR_BATCHES "Compile neighbouring files together" ON)
option(MORTAR_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# moc needs no library to have been built.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(libcore/compilers.cmake)

include(GNUInstallDirs)

# Most of a file's time goes on the headers and templates that it shares with its neighbours. So neighbouring files are
# compiled together, in even batches of up to `most`.
function(compile_in_batches target most)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(LENGTH sources count)
    math(EXPR batches "(${count} + ${most} - 1) / ${most}")
    math(EXPR size "(${count} + ${batches} - 1) / ${batches}")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${MORTAR_BATCHES} UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

if(NOT MORTAR_SUITE)
    message(STATUS "Mortar: building only libmortar. The window and the command line need Qt, and MORTAR_SUITE.")
    add_subdirectory(libcore)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg)
add_subdirectory(libcore)
add_subdirectory(libui)
add_subdirectory(app)
if(WIN32)
    include(app/windows/packaging.cmake)
else()
    include(app/packaging.cmake)
endif()

if(MORTAR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
