# The package for the web, in the folder "web" of the build.
set(web ${PROJECT_BINARY_DIR}/web)
string(REGEX MATCHALL "mortar_[a-z_]+\\(" calls "${declarations}")
list(TRANSFORM calls REPLACE "(.+)\\(" "_\\1")
list(JOIN calls , calls)

add_executable(mortar_web ${core_objects})
set_target_properties(mortar_web PROPERTIES OUTPUT_NAME core SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${web} LINKER_LANGUAGE CXX)
set(memory -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
target_link_options(mortar_static INTERFACE ${memory} -fwasm-exceptions)
# With the WebAssembly inside and no import of Node's, any bundler takes it as it is. Node runs it all the same.
target_link_options(mortar_web PRIVATE ${memory} --no-entry -sSINGLE_FILE -sENVIRONMENT=web,worker -sFILESYSTEM=0
                    -sALLOW_TABLE_GROWTH -sEXPORTED_FUNCTIONS=_malloc,_free,${calls}
                    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,addFunction,removeFunction)
configure_file(${CMAKE_CURRENT_LIST_DIR}/package.json.in ${web}/package.json @ONLY)
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.js ${CMAKE_CURRENT_LIST_DIR}/*ts)
foreach(source ${sources})
    configure_file(${source} ${web} COPYONLY)
endforeach()
