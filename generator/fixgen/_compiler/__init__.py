"""The compiler: dictionaries and overlays in; C++, dictionaries and pages out."""
