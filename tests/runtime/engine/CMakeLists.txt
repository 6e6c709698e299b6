fixgen_add_test(engine_tests fixgen::runtime fixgen_fix42 fixgen_fix44)
