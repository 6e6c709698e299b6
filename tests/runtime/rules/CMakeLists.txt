fixgen_add_dictionary(fixgen_checked DICTIONARY FIX42 NAMESPACE checked OVERLAY checked.toml)
fixgen_add_test(rules_tests fixgen_checked fixgen_session fixgen_store)
target_sources(rules_tests PRIVATE ../session/bench.cpp)
