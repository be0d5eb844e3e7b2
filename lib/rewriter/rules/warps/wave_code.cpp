// Leaves the hardware's wave to code that its authors wrote for it. An arm for AMD GPUs may set the
// warp size to 64, or call HIP's own shuffles. The code around it, which NVIDIA's GPUs share, then
// means the wave too.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/warps/torch_warps.h"
#include "rewriter/rules/warps/warp_names.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

/// A macro, a function, or a variable outside any function.
struct Definition {
  FileRewrite *file = nullptr;
  llvm::StringRef name;
  TokenSpan tokens;
  bool usesWarps = false;
  bool isKernel = false;
  /// Set if it means the wave: to the project's macro for AMD GPUs, or empty if HIP always does.
  std::optional<llvm::StringRef> waveUnder;
};

/// By tokens, since the parser never sees an arm for AMD GPUs.
void addDefinitions(FileRewrite &file, std::vector<Definition> &definitions) {
  const LexedFile &source = file.source;
  for (const Directive &directive : source.directives())
    if (directive.name == "define")
      definitions.push_back({&file, source[directive.operand()].text, directive.tokens});
  TokenId first = none;
  llvm::StringRef name;
  for (TokenId id = 0; id < source.size(); ++id) {
    if (source.directiveOf(id))
      continue;
    first = std::min(first, id);
    TokenId before = source.previous(id);
    bool isBody = source.is(id, "{") && !name.empty();
    if (name.empty() && (source.is(id, "(") || source.is(id, "=")) &&
        !source.is(source[id].parent, "(") && !source[before].text.starts_with("__") &&
        !llvm::is_contained({"decltype", "alignas", "class", "typename"}, source[before].text))
      name = source[before].text;
    if ((isBody || source.is(id, "(")) && source[id].partner != none)
      id = std::max(id, source[id].partner);
    if (isBody || llvm::is_contained({";", "{", "}"}, source[id].text)) {
      if (!name.empty())
        definitions.push_back({&file, name, {first, id}});
      first = none;
      name = "";
    }
  }
}

bool namesWidth(llvm::StringRef name) {
  return llvm::any_of(std::array{"warp", "wave", "lane", "simd", "width"},
                      [&](llvm::StringRef word) { return name.contains_insensitive(word); });
}

bool isShuffleWithWidth(const LexedFile &source, TokenId id) {
  std::optional<ArgumentList> list = argumentsAfter(source, id);
  return source[id].text.starts_with("__shfl") && list &&
         list->arguments.size() == (source[id].text.ends_with("_sync") ? 4 : 3);
}

/// Finds whether the definition uses warps, and whether an arm of it for AMD GPUs counts on the
/// wave.
void examine(Definition &definition, const TorchWarpNames &torch) {
  const FileRewrite &file = *definition.file;
  const LexedFile &source = file.source;
  std::optional<unsigned> bySize;
  std::optional<unsigned> byCall;
  bool keepsTo32 = false;
  for (TokenId id = definition.tokens.first; id <= definition.tokens.last; ++id) {
    llvm::StringRef text = source[id].text;
    bool isWarp = source.isIdentifier(id) && !isMemberAccess(source, id) &&
                  !isMacroBeingDefined(source, id) && isWarpName(file.project.catalog.find(text));
    isWarp |= !torch.twinOf(file, id).empty();
    definition.usesWarps |= isWarp || text.starts_with("cu2hip_wave_") || text == "CU2HIP_WAVE_IF";
    definition.isKernel |= text == "__global__";
    if (file.policy(source[id].arm).fate != ArmFate::ForAmd)
      continue;
    text = text.rtrim("uU");
    TokenId assigned = source.is(id - 1, "=") ? id - 2 : id;
    if ((text == "64" && (namesWidth(definition.name) || namesWidth(source[assigned].text))) ||
        text.contains_insensitive("wavefront_size") || text.contains_insensitive("wavefrontsize"))
      bySize = source[id].arm;
    else if (isWarp && !isShuffleWithWidth(source, id))
      byCall = source[id].arm;
    keepsTo32 |= text == "32" || text == "31";
  }
  if (std::optional<unsigned> arm = bySize || keepsTo32 ? bySize : byCall) {
    definition.usesWarps = true;
    definition.waveUnder = file.policy(*arm).amdSwitch;
  }
}

class WaveFinder {
public:
  explicit WaveFinder(std::vector<Definition> &definitions)
      : definitions(definitions), users(definitions.size()), used(definitions.size()) {
    llvm::StringMap<std::vector<size_t>> byName;
    for (auto [index, definition] : llvm::enumerate(definitions))
      byName[definition.name].push_back(index);
    for (auto [user, definition] : llvm::enumerate(definitions)) {
      const FileRewrite &file = *definition.file;
      llvm::StringSet<> seen = {definition.name};
      for (TokenId id = definition.tokens.first; id <= definition.tokens.last; ++id) {
        auto named = byName.find(file.source[id].text);
        if (!file.source.isIdentifier(id) || named == byName.end() || file.meaning(id).cuda ||
            !seen.insert(named->first()).second)
          continue;
        for (size_t index : named->second)
          if (const FileRewrite *home = definitions[index].file;
              home == &file || (!home->file.isUnit && home->file.isReadWith(file.file))) {
            users[index].push_back(user);
            used[user].push_back(index);
          }
      }
    }
  }

  /// The wave goes to whatever uses such code, and then to the warp code that this uses.
  void run() {
    spread(users, [](const Definition &from, Definition &to) {
      return from.usesWarps && !std::exchange(to.usesWarps, true);
    });
    auto giveWave = [](const Definition &from, Definition &to) {
      if (!from.waveUnder || to.waveUnder || !to.usesWarps)
        return false;
      to.waveUnder = from.waveUnder;
      return true;
    };
    spread(users, giveWave);
    // Kernels that one function launches have nothing to do with each other.
    spread(used, [&](const Definition &from, Definition &to) {
      return !to.isKernel && giveWave(from, to);
    });
  }

private:
  void spread(llvm::ArrayRef<std::vector<size_t>> edges,
              llvm::function_ref<bool(const Definition &, Definition &)> changes) {
    auto pending = llvm::to_vector(llvm::seq(definitions.size()));
    while (!pending.empty()) {
      size_t from = pending.pop_back_val();
      for (size_t to : edges[from])
        if (changes(definitions[from], definitions[to]))
          pending.push_back(to);
    }
  }

  std::vector<Definition> &definitions;
  std::vector<std::vector<size_t>> users;
  std::vector<std::vector<size_t>> used;
};

void widen(FileRewrite &file, TokenSpan span, llvm::StringRef amdSwitch,
           const TorchWarpNames &torch) {
  const LexedFile &source = file.source;
  for (TokenId id = span.first; id <= span.last; ++id) {
    if (!torch.twinOf(file, id).empty())
      file.claim(TokenSpan{id, id});
    const Mapping *mapping = file.cudaName(id);
    // The project's own overloads keep their names.
    if (!isWarpName(mapping) || isMacroBeingDefined(source, id) ||
        (source.isIdentifier(source.previous(id)) && !source.directiveOf(id) &&
         followsType(source, id)))
      continue;
    if (amdSwitch.empty()) {
      spanWave(file, id, *mapping);
      continue;
    }
    bool isSize = mapping->kind == NameKind::Variable;
    file.rename(id, ("CU2HIP_WAVE_IF(" + amdSwitch + ", " +
                     (isSize ? "size)()" : mapping->cuda.substr(2) + ")"))
                        .str());
    file.require("cu2hip/wave.h", id);
    file.countMapped(*mapping);
  }
}

/// An arm for AMD GPUs calls HIP's own functions, so the project's overloads of those stay beside
/// them.
void keepOverloadsForArms(const ProjectRewrite &project) {
  ScopedMap<> calledInArms;
  for (const FileRewrite &file : llvm::make_second_range(project.files))
    for (const Token &token : file.source.tokens())
      if (file.policy(token.arm).fate == ArmFate::ForAmd &&
          isWarpName(project.catalog.find(token.text)))
        calledInArms.add(token.text, file.file);
  for (FileRewrite &file : llvm::make_second_range(project.files)) {
    const LexedFile &source = file.source;
    for (TokenId id : file.cudaTokens()) {
      if (!calledInArms.find(source[id].text, file.file) || source.directiveOf(id) ||
          !source.is(source.next(id), "(") || !followsType(source, id))
        continue;
      TokenId body = source.next(source[source.next(id)].partner);
      TokenId last =
          source.is(body, "{") && source[body].partner != none ? source[body].partner : id;
      for (TokenId inner = id; inner <= last; ++inner)
        if (isWarpName(file.cudaName(inner)))
          file.claim(TokenSpan{inner, inner});
    }
  }
}

void apply(const ProjectRewrite &project) {
  auto files = llvm::make_second_range(project.files);
  if (llvm::none_of(files, [](const FileRewrite &file) { return file.hasArmForAmd(); }))
    return;
  keepOverloadsForArms(project);
  std::vector<Definition> definitions;
  for (FileRewrite &file : files)
    addDefinitions(file, definitions);
  TorchWarpNames torch(project);
  for (Definition &definition : definitions)
    examine(definition, torch);
  if (llvm::none_of(definitions, [](const Definition &each) { return each.waveUnder.has_value(); }))
    return;
  WaveFinder(definitions).run();
  for (const Definition &definition : definitions)
    if (definition.waveUnder)
      widen(*definition.file, definition.tokens, *definition.waveUnder, torch);
}

} // namespace

constexpr Feature waveCodeFeature{.onProject = apply};

} // namespace cu2hip
