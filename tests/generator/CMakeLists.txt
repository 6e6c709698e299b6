fixgen_add_dictionary(fixgen_fixlatest DICTIONARY FIXLatest NAMESPACE fixlatest)
target_compile_options(fixgen_fixlatest PRIVATE -O0)  # constant tables only

add_executable(recode recode.cpp)
target_compile_options(recode PRIVATE -O0)
target_link_libraries(recode PRIVATE
  fixgen_fix40 fixgen_fix41 fixgen_fix42 fixgen_fix43 fixgen_fix44
  fixgen_fix50 fixgen_fix50sp1 fixgen_fix50sp2 fixgen_fixt11 fixgen_fixlatest)

# Tests build these with dictionaries of their own; the target is for clang-tidy.
add_library(which_path OBJECT EXCLUDE_FROM_ALL which_path.cpp rule_verdicts.cpp)
target_include_directories(which_path PRIVATE "${PROJECT_SOURCE_DIR}/runtime/src")
target_link_libraries(which_path PRIVATE fixgen_codec)

find_library(QUICKFIX_LIBRARY quickfix)
if(QUICKFIX_LIBRARY)
  add_executable(quickfix_verdict quickfix_verdict.cpp)
  set_target_properties(quickfix_verdict PROPERTIES CXX_STANDARD 14)
  target_compile_options(quickfix_verdict PRIVATE -O0)
  target_link_libraries(quickfix_verdict PRIVATE "${QUICKFIX_LIBRARY}")
endif()
