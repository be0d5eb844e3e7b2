cu2hip_add_component(output DEPENDS report sources)
