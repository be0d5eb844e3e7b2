cu2hip_add_component(jit driver)
