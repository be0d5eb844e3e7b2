cu2hip_add_component(translate port)
