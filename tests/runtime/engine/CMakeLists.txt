fixgen_add_test(engine_tests fixgen::runtime fixgen_fix42 fixgen_fix44)
target_compile_definitions(engine_tests PRIVATE
  FIXGEN_DICTIONARIES="${PROJECT_SOURCE_DIR}/dictionaries")
