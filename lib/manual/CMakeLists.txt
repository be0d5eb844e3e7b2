cu2hip_add_component(manual port)
