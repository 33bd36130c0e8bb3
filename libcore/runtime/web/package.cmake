# The package for the web, in the folder "web" of the build.
set(web ${PROJECT_BINARY_DIR}/web)
set(calls malloc free mortar_version mortar_open mortar_open_with_floors mortar_close mortar_sheet_name
          mortar_generate_with mortar_free_dungeon mortar_free_text mortar_json mortar_floor_layer_at)
list(TRANSFORM calls PREPEND _)
list(JOIN calls , calls)

add_executable(mortar_web ${core_objects})
set_target_properties(mortar_web PROPERTIES OUTPUT_NAME core SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${web} LINKER_LANGUAGE CXX)
set(memory -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
target_link_options(mortar_static INTERFACE ${memory} -fwasm-exceptions)
target_link_options(mortar_web PRIVATE ${memory} --no-entry -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=${calls}
                    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)
configure_file(${CMAKE_CURRENT_LIST_DIR}/package.json.in ${web}/package.json @ONLY)
foreach(name index.js index.d.ts core.d.mts)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${name} ${web}/${name} COPYONLY)
endforeach()
