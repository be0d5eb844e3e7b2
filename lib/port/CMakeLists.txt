cu2hip_add_component(port DEPENDS buildfiles flags hipcc mappings output report rewriter)
