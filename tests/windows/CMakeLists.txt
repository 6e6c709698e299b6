if(NOT WIN32 OR NOT CMAKE_CROSSCOMPILING)
  return()
endif()

# The target windows_programs builds all that the tests run. Each program gets a script in
# launchers/, so that a test can start it as it would start one for Linux.
file(GLOB suites RELATIVE "${PROJECT_SOURCE_DIR}/tests/runtime" ../runtime/*/CMakeLists.txt)
list(TRANSFORM suites REPLACE "/.*" _tests)
set(programs ${suites} market_maker_tests
  exchange_simulator failover_client failover_gateway market_maker router signed_logon trade_client
  validator
  admin_subject chaos_subject echo_acceptor journal_probe)
add_custom_target(windows_programs)
add_dependencies(windows_programs ${programs})

foreach(program IN LISTS programs)
  set(path "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${program}.exe")
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/launchers/${program}"
    CONTENT "#!/bin/sh\nexec '${CMAKE_CROSSCOMPILING_EMULATOR}' --alone '${path}' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endforeach()
