# libmortar: the core behind mortar.h, as mortar::shared and mortar::static.
include(CMakePackageConfigHelpers)
set(game ${CMAKE_CURRENT_LIST_DIR})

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
    include(${game}/web/package.cmake)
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
else()
    target_link_options(mortar_shared PRIVATE LINKER:--gc-sections,--as-needed,--version-script=${game}/exports.map)
endif()
if(MINGW)
    set_target_properties(mortar_shared PROPERTIES PREFIX "")
    target_link_options(mortar_shared PRIVATE -static)
endif()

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
install(FILES ${game}/csharp/Mortar.cs DESTINATION ${CMAKE_INSTALL_DATADIR}/mortar COMPONENT library)
