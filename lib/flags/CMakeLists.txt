cu2hip_add_component(flags report sources)
