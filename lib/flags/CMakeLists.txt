cu2hip_add_component(flags DEPENDS report sources)
