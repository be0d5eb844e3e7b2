cu2hip_add_component(report
  SOURCES display.cpp json.cpp progress.cpp report.cpp text.cpp
  DEPENDS support)
