cu2hip_add_component(port buildfiles flags hipcc mappings output report rewriter)
