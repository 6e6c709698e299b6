foreach(program journal_probe journal_scale)
  add_executable(${program} ${program}.cpp)
  target_include_directories(${program} PRIVATE "${PROJECT_SOURCE_DIR}/runtime/src")
  target_link_libraries(${program} PRIVATE fixgen_store)
endforeach()

add_executable(store_peer store_peer.cpp)
target_compile_options(store_peer PRIVATE -O0)
target_link_libraries(store_peer PRIVATE fixgen::runtime)

# Debian's QuickFIX writes the FileStores that the import is tested with. Its headers need C++14.
find_library(QUICKFIX_LIBRARY quickfix)
if(QUICKFIX_LIBRARY)
  add_executable(quickfix_store quickfix_store.cpp)
  set_target_properties(quickfix_store PROPERTIES CXX_STANDARD 14)
  target_compile_options(quickfix_store PRIVATE -O0 -Wno-deprecated)
  target_link_libraries(quickfix_store PRIVATE ${QUICKFIX_LIBRARY})
endif()
