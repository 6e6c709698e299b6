# A program of its own: with two FIX 4.4 dictionaries linked, BeginString no longer chooses one.
fixgen_add_dictionary(fixgen_quirks DICTIONARY quirks.xml NAMESPACE quirks)
fixgen_add_dictionary(fixgen_own_reasons DICTIONARY FIX43 NAMESPACE own_reasons
  OVERLAY own_reasons.toml)
fixgen_add_dictionary(fixgen_plain50 DICTIONARY FIX50 NAMESPACE plain50
  MESSAGES News BusinessMessageReject)
fixgen_add_test(tolerance_tests fixgen::runtime fixgen_fix44 fixgen_quirks fixgen_own_reasons
  fixgen_plain50)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
target_sources(tolerance_tests PRIVATE ../engine/harness.cpp ../engine/system_${system}.cpp)
