add_test(NAME browser.Report
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/report_test.py $<TARGET_FILE:cu2hip>)
set_tests_properties(browser.Report PROPERTIES SKIP_RETURN_CODE 77)
