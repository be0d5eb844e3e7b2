find_package(Clang REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)

file(GLOB rules CONFIGURE_DEPENDS rules/*.cpp)
cu2hip_add_component(rewriter
  SOURCES
    analysis.cpp
    arms.cpp
    facts.cpp
    facts_codec.cpp
    file_rewrite.cpp
    lanes/hazards.cpp
    lanes/operations.cpp
    lanes/trace.cpp
    lanes/value.cpp
    inline_asm/layout.cpp
    inline_asm/syntax.cpp
    inline_asm/variants.cpp
    meanings.cpp
    other_arms.cpp
    parse/call_stack.cpp
    parse/collector.cpp
    parse/declarations.cpp
    parse/device_code.cpp
    parse/enum_numbers.cpp
    parse/written_text.cpp
    parse/errors.cpp
    parse/execution_spaces.cpp
    parse/handles.cpp
    parse/leniencies.cpp
    parse/merges.cpp
    parse/missing_values.cpp
    parse/names.cpp
    parse/overloads.cpp
    parse/parser.cpp
    parse/precompile.cpp
    parse/prelude.cpp
    parse/preprocessor.cpp
    parse/quiet_headers.cpp
    parse/runtime_calls.cpp
    parse/shifts.cpp
    parse/stubs.cpp
    parse/taken_names.cpp
    parse/vector_operators.cpp
    parse/vectors.cpp
    project_index.cpp
    rewriter.cpp
    ${rules}
    sources.cpp
    support_headers.cpp
    text/comments.cpp
    text/condition.cpp
    text/edits.cpp
    text/insertion.cpp
    text/lexed_file.cpp
    text/syntax.cpp
    unit_facts.cpp
  DEPENDS mappings ptx report support)
target_link_libraries(cu2hip_rewriter PRIVATE clang-cpp)
set_property(SOURCE parse/parser.cpp PROPERTY COMPILE_DEFINITIONS
  CU2HIP_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
cu2hip_embed_files(cu2hip_rewriter
  FUNCTION embeddedSupportHeaders BASE ${PROJECT_SOURCE_DIR}/compat GLOB *.h)
