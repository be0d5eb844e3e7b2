cu2hip_add_component(inspect binary output)
