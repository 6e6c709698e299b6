add_executable(settings_reference settings_reference.cpp)
target_include_directories(settings_reference PRIVATE "${PROJECT_SOURCE_DIR}/runtime/src")
target_compile_options(settings_reference PRIVATE -O0)
target_link_libraries(settings_reference PRIVATE fixgen_settings)
