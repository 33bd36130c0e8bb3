# Adds a library of the sources in some folders.
function(add_layers target)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    add_library(mortar_${target} STATIC ${sources})
    add_library(mortar::${target} ALIAS mortar_${target})
    compile_in_batches(mortar_${target} 12)
endfunction()

# What a game links. It is a target of its own so that the linker keeps Qt and threads out of it.
add_layers(core base pixel prefab recipe progression plan planners rules check map furnish art generate edit survey words project)
target_include_directories(mortar_core PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(mortar_core SYSTEM PRIVATE ${RapidJSON_INCLUDE_DIRS} ${RAPIDJSON_INCLUDE_DIRS})
target_compile_definitions(mortar_core PUBLIC MORTAR_VERSION="${PROJECT_VERSION}")
target_link_libraries(mortar_core PUBLIC nlohmann_json::nlohmann_json PRIVATE Boost::headers fmt::fmt ZLIB::ZLIB)
target_precompile_headers(mortar_core PRIVATE <algorithm> <cmath> <functional> <map> <memory> <optional> <stop_token> <variant>)

# The rows of the table in base/resources.cpp.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${resources} ${resources}/art/* ${resources}/ldtk/* ${resources}/recipes/*
     ${resources}/report/* ${resources}/templates/*)
foreach(name ${data_files})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/${name})
    file(READ ${resources}/${name} text)
    string(APPEND rows "{\"${name}\", R\"resource(${text})resource\"},\n")
endforeach()
file(CONFIGURE OUTPUT resources.inc CONTENT "@rows@" @ONLY)

add_layers(io system files draw formats)
target_link_libraries(mortar_io PUBLIC mortar::core Qt6::Gui PRIVATE Boost::headers fmt::fmt Qt6::Svg Threads::Threads
                      ZLIB::ZLIB zstd::libzstd_shared)
target_precompile_headers(mortar_io PRIVATE <QDir> <QPainter> <nlohmann/json.hpp>)

if(MORTAR_FUZZ)
    # RapidJSON 1.1 adds to a null pointer when it first grows its stack, which only Clang reports.
    set_source_files_properties(base/json_parser.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=pointer-overflow SKIP_PRECOMPILE_HEADERS ON)
endif()
