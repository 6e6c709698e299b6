fixgen_add_dictionary(fixgen_lab DICTIONARY lab.xml NAMESPACE lab)
fixgen_add_test(codec_tests fixgen_lab fixgen_codec)
