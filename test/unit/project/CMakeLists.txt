cu2hip_add_test_suite(project DEPENDS flags output)
