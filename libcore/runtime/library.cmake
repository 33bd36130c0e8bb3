# libmortar: the core behind mortar.h, as mortar::shared and mortar::static.
include(CMakePackageConfigHelpers)
set(game ${CMAKE_CURRENT_LIST_DIR})
set(bindings ${PROJECT_SOURCE_DIR}/libcore/bindings)

# The header as plain C, for the bindings that are made from it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${game}/include/mortar.h)
file(READ ${game}/include/mortar.h declarations)
string(REGEX REPLACE " */\\*([^*]|\\*[^/])*\\*/" "" declarations "${declarations}")
string(REGEX REPLACE "\n(#[^\n]*|extern \"C\" {|}\n#endif)|MORTAR_API " "" declarations "${declarations}")
string(REGEX REPLACE "\n+" "\n" declarations "${declarations}")

function(add_game_library kind)
    string(TOUPPER ${kind} type)
    add_library(mortar_${kind} ${type} ${core_objects})
    add_library(mortar::${kind} ALIAS mortar_${kind})
    target_include_directories(mortar_${kind} INTERFACE $<BUILD_INTERFACE:${game}/include>
                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_target_properties(mortar_${kind} PROPERTIES OUTPUT_NAME mortar EXPORT_NAME ${kind} LINKER_LANGUAGE CXX
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

add_game_library(static)

if(EMSCRIPTEN)
    include(${bindings}/web/package.cmake)
    return()
endif()

# A game in C does not link these by itself.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
target_link_libraries(mortar_static PRIVATE ZLIB::ZLIB INTERFACE "$<$<LINK_LANGUAGE:C>:${cxx_runtime}>")

add_game_library(shared)
target_link_libraries(mortar_shared PRIVATE ZLIB::ZLIB)
# The interface never breaks, so this number never changes.
set_target_properties(mortar_shared PROPERTIES SOVERSION 1)
if(APPLE)
    target_link_options(mortar_shared PRIVATE LINKER:-dead_strip LINKER:-exported_symbol,_mortar_*)
elseif(MSVC)
    # The import library of the DLL is mortar.lib.
    set_target_properties(mortar_static PROPERTIES OUTPUT_NAME mortar_static)
else()
    target_link_options(mortar_shared PRIVATE LINKER:--gc-sections,--as-needed,--version-script=${game}/exports.map)
    # Templates make many functions that are alike, and this linker keeps one of each.
    include(CheckLinkerFlag)
    check_linker_flag(CXX "-fuse-ld=gold;-Wl,--icf=all" MORTAR_HAS_GOLD)
    target_link_options(mortar_shared PRIVATE "$<$<AND:$<CONFIG:Release>,$<BOOL:${MORTAR_HAS_GOLD}>>:-fuse-ld=gold;LINKER:--icf=all,-O2>")
endif()
if(MINGW)
    set_target_properties(mortar_shared PROPERTIES PREFIX "")
    target_link_options(mortar_shared PRIVATE -static)
endif()

configure_file(${bindings}/lua/mortar.lua.in ${PROJECT_BINARY_DIR}/mortar.lua @ONLY)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/mortar)
file(RELATIVE_PATH way_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
list(TRANSFORM cxx_runtime PREPEND -l OUTPUT_VARIABLE cxx_runtime_flags)
list(JOIN cxx_runtime_flags " " cxx_runtime_flags)
configure_file(${game}/mortar.pc.in mortar.pc @ONLY)
write_basic_package_version_file(mortar-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS mortar_shared mortar_static EXPORT mortar-targets LIBRARY COMPONENT library ARCHIVE COMPONENT library
        RUNTIME COMPONENT library)
install(FILES ${game}/include/mortar.h TYPE INCLUDE COMPONENT library)
install(EXPORT mortar-targets NAMESPACE mortar:: DESTINATION ${package} COMPONENT library)
install(FILES ${game}/mortar-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/mortar-config-version.cmake
        DESTINATION ${package} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mortar.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
install(DIRECTORY ${bindings}/csharp DESTINATION ${CMAKE_INSTALL_DATADIR}/mortar COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/mortar.lua DESTINATION ${CMAKE_INSTALL_DATADIR}/lua/5.1 COMPONENT library)
