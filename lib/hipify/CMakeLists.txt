cu2hip_add_component(hipify port)
