# Adds a library of the sources in some folders or files, but for those that an earlier one has.
function(add_layers target type)
    list(TRANSFORM ARGN APPEND /*.cpp REGEX "^[^.]*$")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    get_directory_property(taken TAKEN_SOURCES)
    list(REMOVE_ITEM sources ${taken})
    set_property(DIRECTORY APPEND PROPERTY TAKEN_SOURCES ${sources})
    add_library(${target} ${type} ${sources})
    compile_in_batches(${target} 24)
endfunction()

# Libraries of which only the headers are used, so that a game has nothing to ship but libmortar.
add_library(mortar_headers INTERFACE)
target_include_directories(mortar_headers INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(mortar_headers INTERFACE MORTAR_VERSION="${PROJECT_VERSION}" FMT_HEADER_ONLY=1)
# Without the types that Mortar never prints, fmt adds less to libmortar.
target_compile_definitions(mortar_headers INTERFACE FMT_USE_LONG_DOUBLE=0 FMT_USE_FLOAT128=0)
# Boost 1.74 does not know that libc++ has dropped std::unary_function.
target_compile_definitions(mortar_headers INTERFACE $<$<CXX_COMPILER_ID:Clang,AppleClang>:BOOST_NO_CXX98_FUNCTION_BASE=>)
if(MORTAR_HEADERS)
    target_include_directories(mortar_headers SYSTEM INTERFACE ${MORTAR_HEADERS})
else()
    find_package(Boost 1.74 REQUIRED CONFIG)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json 3.10 REQUIRED)
    find_package(RapidJSON 1.1 REQUIRED)
    target_link_libraries(mortar_headers INTERFACE Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json)
    target_include_directories(mortar_headers SYSTEM INTERFACE ${RapidJSON_INCLUDE_DIRS} ${RAPIDJSON_INCLUDE_DIRS})
endif()

if(NOT EMSCRIPTEN)
    find_package(ZLIB REQUIRED)
endif()

# Adds some folders to libmortar, optimised in a release as `level` says.
function(add_core_layers name level)
    set(target mortar_${name})
    add_layers(${target} OBJECT ${ARGN})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_definitions(${target} PRIVATE MORTAR_BUILDING)
    target_link_libraries(${target} PRIVATE mortar_headers $<TARGET_NAME_IF_EXISTS:ZLIB::ZLIB>)
    target_precompile_headers(${target} PRIVATE <algorithm> <cmath> <functional> <map> <memory> <optional> <stop_token> <variant>)
    # With a section for each function, the linker can leave out what no game reaches.
    target_compile_options(${target} PRIVATE ${separate_functions})
    optimise(${target} ${level})
    # The cold half of a function would need unwinding tables of its own, and padding is 4% of all code.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-reorder-blocks-and-partition -fno-align-functions -fno-align-jumps>)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                          VISIBILITY_INLINES_HIDDEN ON)
    set(core_objects ${core_objects} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()

# The smallest come first, since the linker keeps the first copy of a function that several have.
add_core_layers(small size recipe explain serialize runtime edit verify/recipe rooms/sources rooms/redrawing rooms/shapes rooms/prefabs
                model/map model/properties model/layout_json.cpp model/model_words.cpp model/variety.cpp
                base/json/json_field.cpp base/resources.cpp base/text/message.cpp base/text/names.cpp base/text/paths.cpp
                base/text/phrases.cpp base/text/spelling.cpp art/undressed_map.cpp generate/dungeon_map.cpp generate/generation.cpp
                rooms/chunks/chunk_editing.cpp rooms/chunks/chunk_stairs.cpp rooms/chunks/template_file.cpp
                verify/connectivity.cpp verify/room_progress.cpp verify/variant_proofs.cpp verify/verdict.cpp
                verify/locks/cures.cpp verify/locks/shortest_walk.cpp verify/tiles/missed_jump.cpp
                verify/tiles/missing_objects.cpp verify/tiles/move_bypass.cpp)
add_core_layers(usual speed base model layout rooms verify art generate survey)
add_core_layers(fast fully image)

# Half of a survey is spent here, and this makes it a tenth faster.
set_source_files_properties(layout/restart/simd_restart_batch.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${optimise_fully}>;$<$<CXX_COMPILER_ID:GNU>:-falign-functions;-falign-jumps>"
                            SKIP_PRECOMPILE_HEADERS ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64")
    # GCC would clear each attempt's masks with "rep stos", which is slow to start.
    set_property(SOURCE layout/restart/simd_restart_batch.cpp APPEND PROPERTY COMPILE_OPTIONS -mstringop-strategy=libcall)
endif()
# A fifth of a game's wait is spent here.
set_source_files_properties(runtime/view_tiles.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${optimise_speed}> SKIP_PRECOMPILE_HEADERS ON)

# Writes the rows of a table in base/resources.cpp, for the files in some folders of resources.
function(embed table)
    set(resources ${PROJECT_SOURCE_DIR}/resources)
    list(TRANSFORM ARGN PREPEND ${resources}/)
    list(TRANSFORM ARGN APPEND /*)
    file(GLOB names CONFIGURE_DEPENDS RELATIVE ${resources} ${ARGN})
    foreach(name ${names})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/${name})
        # As an array, since compilers need not take a string literal of over 64 KB.
        file(READ ${resources}/${name} bytes HEX)
        file(SIZE ${resources}/${name} size)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
        string(APPEND table_rows "{\"${name}\", [] { static constexpr std::array<char, ${size}> bytes{${bytes}}; "
                                 "return std::string_view(bytes.data(), bytes.size()); }()},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${table}.inc CONTENT "@table_rows@" @ONLY)
endfunction()

embed(resources art ldtk recipes report)
embed(templates templates)

include(runtime/library.cmake)

if(MORTAR_SUITE)
    find_package(Threads REQUIRED)
    find_package(PNG 1.6.29 REQUIRED)
    find_package(GIF 5 REQUIRED)
    find_package(zstd REQUIRED CONFIG)
    find_package(pugixml REQUIRED CONFIG)
    find_package(ICU REQUIRED COMPONENTS i18n uc)
    add_layers(mortar_io STATIC io)
    add_library(mortar::io ALIAS mortar_io)
    target_link_libraries(mortar_io PUBLIC mortar::static mortar_headers Qt6::Gui
                          PRIVATE Qt6::Svg Threads::Threads PNG::PNG GIF::GIF ZLIB::ZLIB zstd::libzstd_shared pugixml::pugixml ICU::i18n ICU::uc)
    optimise(mortar_io speed)
    target_precompile_headers(mortar_io PRIVATE <QDir> <QPainter> <nlohmann/json.hpp>)
endif()

if(MORTAR_FUZZ)
    # RapidJSON 1.1 adds to a null pointer when it first grows its stack, which only Clang reports.
    set_source_files_properties(base/json/json_parser.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=pointer-overflow SKIP_PRECOMPILE_HEADERS ON)
endif()
