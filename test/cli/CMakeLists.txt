cu2hip_add_test_suite(cli)
