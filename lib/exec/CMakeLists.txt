cu2hip_add_component(exec driver)
