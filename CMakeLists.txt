cmake_minimum_required(VERSION 3.22)
project(Mortar VERSION 0.1.0 LANGUAGES CXX)

option(MORTAR_TESTS "Build the tests" ON)
option(MORTAR_FUZZ "Link the fuzzer with libFuzzer; needs Clang" OFF)
option(MORTAR_BATCHES "Compile the files of a folder together" ON)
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

# Fused multiply-adds round differently, and a seed must give the same layout on every CPU.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers $<$<BOOL:${MORTAR_WERROR}>:-Werror>)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg LinguistTools)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(RapidJSON 1.1 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED CONFIG)

# Most of a file's time goes on the headers and templates that it shares with its neighbours. So the files of a
# folder are compiled together, in batches that are small enough for one change to be rebuilt in seconds.
function(compile_in_batches target most)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        list(APPEND in_${folder} ${source})
        list(LENGTH in_${folder} count)
        math(EXPR batch "(${count} - 1) / ${most}")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${batch})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${MORTAR_BATCHES} UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(libcore)
add_subdirectory(libui)
add_subdirectory(app)
include(app/packaging.cmake)

if(MORTAR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
