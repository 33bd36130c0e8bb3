file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mortar main.cpp ${cli_sources})
compile_in_batches(mortar 24)
target_link_libraries(mortar PRIVATE mortar::ui)
set_target_properties(mortar PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# windows.h defines common words as macros.
set_source_files_properties(cli/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(WIN32)
    # A program for Windows either has a console or has none, so the window gets one of its own.
    add_executable(mortar-editor WIN32 windows/editor_main.cpp)
    target_link_libraries(mortar-editor PRIVATE mortar::ui)
    set_target_properties(mortar-editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    enable_language(RC)
    configure_file(windows/mortar.rc.in mortar.rc @ONLY)
    foreach(program mortar mortar-editor)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mortar.rc)
        # The resources have a manifest already.
        target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endforeach()
endif()
