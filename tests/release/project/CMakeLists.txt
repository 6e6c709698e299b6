# A user's project: the release's examples, built with the fixgen in TREE.
cmake_minimum_required(VERSION 3.20)
project(release_examples LANGUAGES CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
add_subdirectory("${TREE}" fixgen)

foreach(version FIX42 FIX44 FIX50SP2)
  string(TOLOWER ${version} namespace)
  fixgen_add_dictionary(fixgen_${namespace} DICTIONARY ${version} NAMESPACE ${namespace})
endforeach()
fixgen_add_dictionary(fixgen_venue
  DICTIONARY "${RELEASE}/dictionaries/example_venue.xml" NAMESPACE venue)

foreach(example exchange_simulator router signed_logon trade_client validator)
  add_subdirectory("${RELEASE}/examples/${example}" ${example})
endforeach()
