cu2hip_add_component(ptx
  SOURCES
    forms.cpp
    instruction_writer.cpp
    lexer.cpp
    lowering.cpp
    matching.cpp
    parser.cpp
    recognition.cpp
    refusals.cpp
  DEPENDS support)
