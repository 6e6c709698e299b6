find_package(fmt REQUIRED)
fixgen_add_test(values_tests fixgen_fix42 fixgen_fix44 fmt::fmt)
