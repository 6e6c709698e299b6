fixgen_add_test(settings_tests fixgen::runtime)
