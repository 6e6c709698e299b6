add_executable(admin_subject admin_subject.cpp)
target_link_libraries(admin_subject PRIVATE fixgen::runtime)
