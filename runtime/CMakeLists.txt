# One static library per layer, so that the linker enforces their order.
# Users link fixgen::codec or fixgen::runtime.

function(_fixgen_layer name)
  set(globs "")
  foreach(folder IN LISTS ARGN)
    list(APPEND globs "src/${folder}/*.cpp")
  endforeach()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${globs})
  if(NOT sources)
    set(sources "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
    file(CONFIGURE OUTPUT "${sources}" CONTENT "")
  endif()
  add_library(fixgen_${name} STATIC ${sources})
  target_compile_features(fixgen_${name} PUBLIC cxx_std_20)
  target_include_directories(fixgen_${name} PUBLIC include PRIVATE src)
endfunction()

_fixgen_layer(codec codec)
add_library(fixgen::codec ALIAS fixgen_codec)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL REQUIRED)

_fixgen_layer(session session)
target_link_libraries(fixgen_session PUBLIC fixgen_codec)

_fixgen_layer(platform platform)
target_link_libraries(fixgen_platform PUBLIC Threads::Threads numa)
target_compile_definitions(fixgen_platform PRIVATE FIXGEN_HAVE_NUMA)

_fixgen_layer(store store)
target_link_libraries(fixgen_store PUBLIC fixgen_codec fixgen_platform)

_fixgen_layer(net net)
target_link_libraries(fixgen_net PUBLIC fixgen_platform OpenSSL::SSL)
target_compile_definitions(fixgen_net PRIVATE FIXGEN_HAVE_OPENSSL)

_fixgen_layer(runtime engine admin)
target_link_libraries(fixgen_runtime PUBLIC fixgen_session fixgen_store fixgen_net fmt::fmt cctz)
target_compile_definitions(fixgen_runtime PRIVATE FIXGEN_HAVE_CCTZ FIXGEN_VERSION="1.0.0")
add_library(fixgen::runtime ALIAS fixgen_runtime)
