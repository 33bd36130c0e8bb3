# Installs a folder that runs with nothing else installed.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME suite)
set(MORTAR_DLL_FOLDERS "" CACHE STRING "Where the DLLs of the compiler and of the libraries beside Qt lie")
set(MORTAR_QT_TRANSLATIONS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} CACHE PATH "The folder of qtbase_de.qm")

install(TARGETS mortar mortar-editor DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Svg DESTINATION .)
set(plugins ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
install(FILES ${plugins}/platforms/qwindows.dll DESTINATION platforms)
foreach(format gif jpeg webp)
    install(FILES ${plugins}/imageformats/q${format}.dll DESTINATION imageformats)
endforeach()
install(FILES ${MORTAR_QT_TRANSLATIONS}/qtbase_de.qm DESTINATION translations)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
# A DLL that is not in these folders is one of Windows's own.
install(CODE "set(folders \"${MORTAR_DLL_FOLDERS}\")
              set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)")
install(CODE [[
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES $<TARGET_FILE:mortar> DIRECTORIES ${folders} PRE_EXCLUDE_REGEXES ^qt6
         POST_EXCLUDE_REGEXES "[Ss]ystem32"
         RESOLVED_DEPENDENCIES_VAR dlls UNRESOLVED_DEPENDENCIES_VAR of_windows)
    file(INSTALL ${dlls} DESTINATION ${CMAKE_INSTALL_PREFIX})
]])
