cu2hip_add_component(hipcc binary flags)
