// nvcc gives the host a definition of each device function, which ends the program. C files link
// with one by accident, for a call that they never make.

#include "rewriter/parse/ast.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

/// The end of the body of a device function with C linkage.
struct DeviceFunctionOfC {
  Range range;
  std::string name;
};

class DeviceFunctionVisitor : public ProjectVisitor {
public:
  using ProjectVisitor::ProjectVisitor;

  bool VisitFunctionDecl(clang::FunctionDecl *function) override {
    if (function->doesThisDeclarationHaveABody() && function->isExternC() &&
        !function->isInlined() && function->hasAttr<clang::CUDADeviceAttr>() &&
        !function->hasAttr<clang::CUDAHostAttr>() && function->getEndLoc().isFileID() &&
        !collector.isConditional(function->getLocation()))
      collector.addSite(function->getEndLoc(),
                        DeviceFunctionOfC{.name = function->getNameAsString()});
    return true;
  }
};

void collect(Collector &collector, llvm::ArrayRef<clang::Decl *> declarations) {
  if (!collector.isForNvrtc)
    DeviceFunctionVisitor(collector).run(declarations);
}

void apply(FileRewrite &file) {
  for (const DeviceFunctionOfC &site : file.sites<DeviceFunctionOfC>()) {
    std::string symbol = "CU2HIP_HOST_SYMBOL(" + site.name + ")";
    if (file.source.text().contains(symbol))
      continue;
    file.wrap(site.range, "", "\n" + symbol);
    file.require("cu2hip/lenient.h", file.source.tokenAt(site.range.begin));
  }
}

} // namespace

constexpr Feature hostSymbolsFeature{.collection = {collect, Units::OfCuda}, .onFile = apply};

} // namespace cu2hip
