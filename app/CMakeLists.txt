file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mortar main.cpp ${cli_sources})
target_link_libraries(mortar PRIVATE mortar::io)
set_target_properties(mortar PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
