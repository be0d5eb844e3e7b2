cu2hip_add_component(sources lex)
