# The options that differ between compilers. MSVC stands for clang-cl too.
if(MSVC)
    # It contracts no multiply-add under its default, /fp:precise. C5030 is for GCC's attributes.
    add_compile_options(/utf-8 /permissive- /bigobj /Zc:__cplusplus /W3 /wd5030 $<$<BOOL:${MORTAR_WERROR}>:/WX>)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
    set(optimise_size /O1)
    set(optimise_lightly /O1)
    set(optimise_speed /O2)
    set(optimise_fully /O2)
    set(separate_functions /Gy /Gw)
else()
    # Fused multiply-adds round differently, and a seed must give the same layout on every CPU.
    add_compile_options(-ffp-contract=off)
    if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64" AND NOT EMSCRIPTEN)
        # So does the x87.
        add_compile_options(-msse2 -mfpmath=sse)
    endif()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers $<$<BOOL:${MORTAR_WERROR}>:-Werror>)
    # libstdc++ 12 calls a function that it has deprecated itself.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
    set(optimise_size -Os)
    set(optimise_lightly -O1)
    set(optimise_speed -O2)
    set(optimise_fully -O3)
    set(separate_functions -ffunction-sections -fdata-sections)
endif()

if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions -msimd128)
    add_link_options(-fwasm-exceptions)
endif()
if(EMSCRIPTEN OR APPLE)
    # Before version 20, libc++ has std::stop_token only so.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
endif()
if(MINGW)
    # A batch of files has more sections than a plain object file can hold.
    add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Wa,-mbig-obj>)
    # GCC for Windows trusts an inline function to use only the registers that its own copy does. The linker may keep
    # another copy, and values are then lost.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-ipa-ra>)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # As much stack as Linux gives.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

# Optimises a target in a release as one of the four levels above says.
function(optimise target level)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${optimise_${level}}>)
endfunction()
