cu2hip_add_component(hipcc DEPENDS binary)
