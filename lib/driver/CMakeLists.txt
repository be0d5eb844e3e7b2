cu2hip_add_component(driver hipcc port simulator)
