cu2hip_add_test_suite(report DEPENDS report)
