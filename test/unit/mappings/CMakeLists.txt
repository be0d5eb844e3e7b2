cu2hip_add_test_suite(mappings DEPENDS mappings)
add_dependencies(mappings_tests cu2hip)

add_test(NAME mappings.Docs.AreUpToDate COMMAND cu2hip-docs --check ${PROJECT_SOURCE_DIR}/docs)
