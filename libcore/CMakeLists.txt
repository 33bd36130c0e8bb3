file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS *.cpp)
add_library(mortar_io STATIC ${io_sources})
add_library(mortar::io ALIAS mortar_io)
compile_in_batches(mortar_io 12)
target_include_directories(mortar_io PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(mortar_io PUBLIC MORTAR_VERSION="${PROJECT_VERSION}")
target_link_libraries(mortar_io PUBLIC Threads::Threads Qt6::Gui nlohmann_json::nlohmann_json
                                PRIVATE Boost::headers fmt::fmt Qt6::Svg)

target_precompile_headers(mortar_io PRIVATE <QCoreApplication> <QPainter> <nlohmann/json.hpp>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data_files CONFIGURE_DEPENDS ${resources}/art/* ${resources}/ldtk/* ${resources}/recipes/* ${resources}/report/*
     ${resources}/templates/*)
qt_add_resources(mortar_io data PREFIX / BASE ${resources} FILES ${data_files})

file(GLOB ts_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(qm_files ${ts_files} OPTIONS -silent)
qt_add_resources(mortar_io translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})
