cu2hip_add_test_suite(exec DEPENDS exec)
