// A feature is one thing that the rewriter does: what it collects from the parse, how it rewrites,
// and the rules that its findings name. Each is in its topic's folder, and in features.def.
#pragma once

#include "rewriter/model/file_rewrite.h"

namespace cu2hip {

struct Feature {
  /// For one that needs types.
  Collection collection;
  /// May not touch another file's FileRewrite, which can be at an earlier or a later feature.
  void (*onFile)(FileRewrite &) = nullptr;
  /// For one that must decide for all files together.
  void (*onProject)(const ProjectRewrite &) = nullptr;
  llvm::ArrayRef<const Rule *> rules;
};

#define CU2HIP_FEATURE(name) extern const Feature name;
#include "rewriter/rules/features.def"
#undef CU2HIP_FEATURE

extern const Rule nvccDialect;
extern const Rule unmappedApi;

/// Gives the findings that a table entry asks for at a use of `subject`. Returns false for a gap.
bool reportReplacement(FileRewrite &file, const Replacement &replacement, llvm::StringRef subject,
                       Range range);

/// Whether the ROCm that the port is for has the replacement.
bool isAvailable(const Replacement &replacement, const PortSettings &settings);

} // namespace cu2hip
