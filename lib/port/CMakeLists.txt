cu2hip_add_component(port
  SOURCES inputs.cpp output.cpp port.cpp rules.cpp staging.cpp units.cpp
  DEPENDS mappings project report rewriter toolchain)
