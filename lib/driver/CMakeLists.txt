cu2hip_add_component(driver hipcc lint port simulator)
