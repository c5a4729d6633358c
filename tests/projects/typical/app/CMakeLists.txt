add_executable(demo main.cpp)
target_link_libraries(demo PRIVATE solver field::core)
add_test(NAME demo COMMAND demo)
set_tests_properties(demo PROPERTIES PASS_REGULAR_EXPRESSION "field 1.4.2, settings 35 7\n(no GPU|sum 32)")
