find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(ZLIB REQUIRED)
set(CMAKE_AUTOMOC ON)
# Tests compile several times faster so, and spend their time in the optimised libraries.
add_compile_options($<$<CONFIG:Release>:-O1>)

# Each file some_name_test.cpp holds the class SomeNameTest, which becomes one CTest test.
function(add_suites program label)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN} support/*.cpp)
    add_executable(${program} ${sources})
    compile_in_batches(${program} 16)
    target_link_libraries(${program} PRIVATE mortar::io Qt6::Test Qt6::Widgets ZLIB::ZLIB)
    target_compile_definitions(${program} PRIVATE MORTAR_SOURCE="${PROJECT_SOURCE_DIR}")
    target_precompile_headers(${program} PRIVATE <QtWidgets> <QTest> <nlohmann/json.hpp>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        file(STRINGS ${source} declaration REGEX "^class [A-Za-z]+Test ")
        string(REGEX MATCH "[A-Za-z]+Test" suite "${declaration}")
        add_test(NAME ${suite} COMMAND ${program} ${suite})
        set_tests_properties(${suite} PROPERTIES LABELS ${label} TIMEOUT 600)
    endforeach()
endfunction()

set(layers base image layout rooms verify art generate edit survey serialize runtime system io)
list(TRANSFORM layers APPEND /*.cpp)
if(MORTAR_THREAD_TESTS_ONLY)
    # ThreadSanitizer runs no others, and they would take minutes to compile.
    add_suites(core_tests core runtime/shared_pack_test.cpp system/job_test.cpp system/shared_work_test.cpp system/threads_test.cpp)
else()
    add_suites(core_tests core ${layers} fuzz/targets.cpp)
endif()
# With a Job of its own, so that ThreadSanitizer need not build the window.
target_sources(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/libui/shell/job.cpp)
set_tests_properties(JobTest SharedPackTest SharedWorkTest ThreadsTest PROPERTIES LABELS "core;threads")

# Programs as a game would write them. That they link is the proof that it needs no Qt.
foreach(program docs/examples/first tests/runtime/digest)
    cmake_path(GET program FILENAME name)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/${program}.c)
    target_link_libraries(${name} PRIVATE mortar::shared)
    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF AUTOMOC OFF)
endforeach()

if(MORTAR_FEW_WINDOW_TESTS)
    # For the sanitizers: one suite for the shell, the dungeon's inspector, its editor and the pixel tools.
    add_suites(product_tests product ui/driver.cpp ui/*jobs.cpp ui/shell_test.cpp ui/inspector_test.cpp ui/editing_test.cpp ui/painting_test.cpp)
else()
    add_suites(product_tests product app/*.cpp ui/*.cpp bench/*.cpp docs/*.cpp)
endif()
target_link_libraries(product_tests PRIVATE mortar::ui)
target_compile_definitions(product_tests PRIVATE MORTAR_PROGRAM="${PROJECT_BINARY_DIR}/mortar${CMAKE_EXECUTABLE_SUFFIX}")
add_library(failing_disk MODULE app/failing_disk.c)
set_target_properties(failing_disk PROPERTIES AUTOMOC OFF)
add_dependencies(product_tests failing_disk)
target_compile_definitions(product_tests PRIVATE MORTAR_FAILING_DISK="$<TARGET_FILE:failing_disk>")

# An ordinary build only compiles the fuzzer's entry, so that it is checked with the rest.
add_library(fuzz_entry OBJECT fuzz/entry.cpp)
target_link_libraries(fuzz_entry PRIVATE mortar::io)
if(MORTAR_FUZZ)
    add_executable(fuzzer fuzz/targets.cpp)
    target_compile_definitions(fuzzer PRIVATE MORTAR_SOURCE="${PROJECT_SOURCE_DIR}")
    target_link_libraries(fuzzer PRIVATE fuzz_entry mortar::io -fsanitize=fuzzer)
endif()
