# Installs sources, as the wheel does, so that each project builds the runtime with its own compiler
# and flags. share/fixgen has the layout of a checkout.

install(DIRECTORY runtime generator templates dictionaries DESTINATION share/fixgen
  PATTERN __pycache__ EXCLUDE)
install(FILES pyproject.toml README.md LICENSE NOTICE DESTINATION share/fixgen)

foreach(file fixgenConfig.cmake fixgenConfigVersion.cmake)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/package/${file}" @ONLY CONTENT
    [[include("${CMAKE_CURRENT_LIST_DIR}/../../fixgen/runtime/cmake/@file@")
]])
  install(FILES "${PROJECT_BINARY_DIR}/package/${file}" DESTINATION share/cmake/fixgen)
endforeach()
