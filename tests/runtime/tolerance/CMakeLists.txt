# A program of its own: with two FIX 4.4 dictionaries linked, BeginString no longer chooses one.
fixgen_add_dictionary(fixgen_quirks DICTIONARY quirks.xml NAMESPACE quirks)
fixgen_add_test(tolerance_tests fixgen::runtime fixgen_fix44 fixgen_quirks)
target_sources(tolerance_tests PRIVATE ../engine/harness.cpp)
