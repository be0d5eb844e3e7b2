cu2hip_add_test_suite(support DEPENDS support)
