// Ports the macro by which a source file asks for per-thread default streams.

#include "lex/insertion.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

constexpr llvm::StringRef cudaMacro = "CUDA_API_PER_THREAD_DEFAULT_STREAM";

bool mayBeReadByHipcc(const FileRewrite &file) {
  return !file.file.isUnit || file.facts.languages.contains(Language::Cuda);
}

/// The definition does nothing under nvcc, which has read the runtime's header before it. Under
/// hipcc it would move the calls to the thread's stream and leave the launches behind.
void keepFromHipcc(FileRewrite &file, const Directive &definition) {
  const LexedFile &source = file.source;
  unsigned begin = source[definition.tokens.first].range.begin;
  unsigned end = afterDirective(source, definition).offset;
  file.replace({begin, begin}, "#ifndef __HIP__\n");
  file.replace({end, end}, source.lineRange(end).begin == end ? "#endif\n" : "\n#endif\n");
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (const Directive &directive : source.directives())
    for (TokenId id = directive.tokens.first; id <= directive.tokens.last; ++id) {
      if (!source.is(id, cudaMacro) || !file.isOpen(id))
        continue;
      file.rename(id, "HIP_API_PER_THREAD_DEFAULT_STREAM");
      if (directive.name == "define" && id == directive.operand() && mayBeReadByHipcc(file))
        keepFromHipcc(file, directive);
    }
}

} // namespace

constexpr Feature defaultStreamFeature{.onFile = apply};

} // namespace cu2hip
