cu2hip_add_component(ptx support)
