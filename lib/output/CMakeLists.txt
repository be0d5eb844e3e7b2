cu2hip_add_component(output report sources)
