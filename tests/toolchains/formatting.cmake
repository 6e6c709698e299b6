
# scripts/toolchains.sh appends this to the project that `fixgen init` wrote.
find_package(fmt REQUIRED)
foreach(standard 20 23)
  add_executable(formatting_${standard} formatting.cpp)
  set_target_properties(formatting_${standard} PROPERTIES CXX_STANDARD ${standard})
  target_link_libraries(formatting_${standard} PRIVATE dictionary fmt::fmt)
  add_test(NAME formatting_${standard} COMMAND formatting_${standard})
endforeach()
