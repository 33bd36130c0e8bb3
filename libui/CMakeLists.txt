file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(mortar_ui STATIC ${ui_sources})
add_library(mortar::ui ALIAS mortar_ui)
compile_in_batches(mortar_ui 24)
set_target_properties(mortar_ui PROPERTIES AUTOMOC ON )
target_link_libraries(mortar_ui PUBLIC mortar::io Qt6::Widgets Threads::Threads PRIVATE Qt6::Svg)

target_precompile_headers(mortar_ui PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QGraphicsView> <QLabel>
    <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QSettings> <QSpinBox> <QTimer> <QToolButton> <QTreeWidget>
    <filesystem> <future> <set> <span> <stop_token> <variant>)

file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
# An icon is known by its name, whichever folder it is in.
foreach(icon ${icons})
    cmake_path(GET icon FILENAME name)
    set_source_files_properties(${icon} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(mortar_ui icons PREFIX /icons FILES ${icons})
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(mortar_ui files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
set(manual README.md CHANGELOG.md docs/*.md docs/images/* docs/schemas/* docs/examples/*.c docs/examples/*/main.*)
list(TRANSFORM manual PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB manual CONFIGURE_DEPENDS ${manual})
qt_add_resources(mortar_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

file(GLOB ts_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
# That of any Qt 6 will do, so a cross build need not build Qt's tools.
find_program(LRELEASE NAMES lrelease lrelease6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin REQUIRED)
foreach(ts_file ${ts_files})
    cmake_path(GET ts_file STEM name)
    set(qm_file ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${qm_file} COMMAND ${LRELEASE} -silent ${ts_file} -qm ${qm_file} DEPENDS ${ts_file})
    list(APPEND qm_files ${qm_file})
endforeach()
qt_add_resources(mortar_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})

# The window's time is spent in Qt and the core, so more optimisation here would only slow the build.
target_compile_options(mortar_ui PUBLIC $<$<CONFIG:Release>:${optimise_lightly}>)
# The sanitizer presets have the build type None. There, -O0 halves this library's compile time.
target_compile_options(mortar_ui PUBLIC $<$<AND:$<CONFIG:None>,$<CXX_COMPILER_ID:Clang>>:-O0>)
