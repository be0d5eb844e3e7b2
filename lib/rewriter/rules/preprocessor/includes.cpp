// Maps CUDA's headers to HIP's, adds those that the ported code needs, and doubles none.

#include "lex/insertion.h"
#include "rewriter/model/includers.h"
#include "rewriter/model/sources.h"
#include "rewriter/model/support_headers.h"
#include "rewriter/rules/feature.h"
#include "rewriter/rules/preprocessor/use_order.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

constexpr Rule computedInclude{
    "computed-include", "A macro gives the name of a header that must change",
    "The `#include` takes its name from a macro, and led to a `.cu` file that "
    "is renamed. It is left as it is.\n\n"
    "Write the header's name in the `#include`, or change the macro by hand."};

constexpr const Rule *rules[] = {&computedInclude};

constexpr llvm::StringRef runtimeHeader = "hip/hip_runtime.h";

bool isPartOfRuntime(llvm::StringRef name) {
  return name == runtimeHeader || name == "hip/hip_runtime_api.h";
}

/// One #include, as it will be after the port.
struct PortedInclude {
  const Include *include = nullptr;
  const Directive *directive = nullptr;
  const std::set<std::string> *projectFiles = nullptr;
  const Mapping *mapping = nullptr;
  /// Empty when it is dropped.
  std::string name;
  std::string cudaName;
  unsigned arm = 0;
  bool atFileScope = true;

  TokenId hash() const { return directive->tokens.first; }
  bool isGpuHeader() const {
    return mapping || llvm::StringRef(name).starts_with("hip/") || isSupportHeader(name);
  }
};

std::string hipHeaderName(const FileRewrite &file, const Mapping &mapping, llvm::StringRef name) {
  if (mapping.replacement.gap)
    return name.str();
  // C can take HIP's whole runtime header, so a header need not depend on what includes it.
  bool isC = file.facts.languages.contains(Language::C) && !mapping.hipInC.empty() &&
             (file.file.isUnit || mapping.library != "runtime");
  llvm::StringRef hip = isC ? mapping.hipInC : mapping.replacement.hip;
  if (hip.consume_back("*"))
    return (hip + nameInToolkit(name).drop_front(mapping.cuda.size() - 1)).str();
  return hip.str();
}

PortedInclude portedInclude(const FileRewrite &file, size_t index) {
  const Include &include = file.source.includes()[index];
  PortedInclude ported{.include = &include,
                       .directive = &file.source.directives()[include.directive],
                       .projectFiles = &file.file.included[index],
                       .name = include.name.str()};
  ported.arm = file.source[ported.hash()].arm;
  ported.atFileScope = file.isAtFileScope(*ported.directive);
  // A macro may give the name, or it may be spelled as only Windows allows.
  if (auto target = file.facts.includes.find(file.source[ported.hash()].range.begin);
      target != file.facts.includes.end() && !target->second.cudaHeader.empty())
    ported.name = target->second.cudaHeader;
  ported.cudaName = ported.name;
  if (ported.projectFiles->empty() && file.isOpen(ported.hash()))
    ported.mapping = file.project.catalog.findHeader(ported.name);
  if (ported.mapping)
    ported.name = hipHeaderName(file, *ported.mapping, ported.cudaName);
  return ported;
}

std::vector<PortedInclude> portedIncludes(const FileRewrite &file) {
  std::vector<PortedInclude> includes;
  for (size_t index : llvm::seq(file.source.includes().size()))
    includes.push_back(portedInclude(file, index));
  return includes;
}

TokenId firstUseOfCuda(const FileRewrite &file) {
  TokenId id = 0;
  while (id < file.source.size() && (!file.meaning(id).cuda || file.source.directiveOf(id)))
    ++id;
  return id;
}

First useOrRuntime(const FileRewrite &file) {
  return useOrInclude(file, firstUseOfCuda, [](const FileRewrite &includer, size_t index) {
    return portedInclude(includer, index).name == runtimeHeader;
  });
}

/// Finds the headers that a unit must include at its top, since they would not compile where they
/// are first read: in `extern "C"`, or after a macro such as `min` or `N`. CUDA's headers do, or
/// nvcc has read them already.
class EarlyIncludes {
public:
  explicit EarlyIncludes(const FileRewrite &unit)
      : isCuda(unit.facts.languages.contains(Language::Cuda)) {
    if (!unit.file.isUnit || unit.facts.languages.contains(Language::C))
      return;
    walk(unit, true);
  }

  /// In the order of their first use.
  std::vector<std::string> names;

private:
  void walk(const FileRewrite &file, bool isAtFileScope) {
    if (!visited.insert(&file).second)
      return;
    const LexedFile &source = file.source;
    // A host file may also be built with no GPU code.
    auto isRead = [&](TokenId id) {
      return file.facts.activeArms.contains(source[id].arm) &&
             (isCuda || file.policy(source[id].arm).isCertain);
    };
    std::vector<PortedInclude> includes = portedIncludes(file);
    auto include = includes.begin();
    // What a file needs goes after its last GPU header, even if only another #if arm needs it.
    bool followsGpuHeader = false;
    auto isNeeded = [&](TokenId id) { return followsGpuHeader || isRead(id); };
    for (const Directive &directive : source.directives()) {
      meetRequired(file, directive.tokens.first, isNeeded);
      if (directive.name == "define" &&
          file.facts.activeArms.contains(source[directive.tokens.first].arm))
        isDisturbed |= mayBeInHeaders(source[directive.operand()].text);
      if (include == includes.end() || include->directive != &directive)
        continue;
      if (isRead(directive.tokens.first))
        enter(file, *include, isAtFileScope && include->atFileScope);
      if (include->isGpuHeader() && isRead(directive.tokens.first))
        followsGpuHeader = true;
      else if (include->mapping && include->mapping->library != "runtime")
        followsGpuHeader = false;
      ++include;
    }
    meetRequired(file, source.size(), isNeeded);
  }

  void enter(const FileRewrite &file, const PortedInclude &include, bool isAtFileScope) {
    if ((include.name == runtimeHeader || isSupportHeader(include.name)) &&
        file.isOpen(include.hash()))
      meet(include.name, isDisturbed || !isAtFileScope);
    for (const std::string &path : *include.projectFiles)
      if (const FileRewrite *header = file.project.find(path))
        walk(*header, isAtFileScope);
  }

  void meetRequired(const FileRewrite &file, TokenId end,
                    llvm::function_ref<bool(TokenId)> isRead) {
    for (const auto &[name, uses] : file.required)
      if (isSupportHeader(name) && !read.contains(name) &&
          std::any_of(uses.begin(), uses.lower_bound(end), isRead))
        meet(name, isDisturbed);
  }

  void meet(const std::string &name, bool isTooLate) {
    if (read.insert(name).second && isTooLate)
      names.push_back(name);
  }

  static bool mayBeInHeaders(llvm::StringRef macro) {
    return !macro.starts_with("_") && (macro.size() <= 2 || macro == macro.lower());
  }

  bool isCuda;
  bool isDisturbed = false;
  std::set<std::string> read;
  std::set<const FileRewrite *> visited;
};

bool alwaysDefinesKernel(const FileRewrite &file) {
  auto has = [&](llvm::StringRef name) {
    return llvm::any_of(llvm::seq(file.source.size()), [&](TokenId id) {
      return file.source.is(id, name) && !file.source.directiveOf(id) &&
             file.policy(file.source[id].arm).isCertain;
    });
  };
  return !file.project.index.declared.find("threadIdx", file.file) && has("__global__") &&
         has("threadIdx");
}

/// nvcc includes its runtime header before the first line of every .cu file, and hipcc does not.
bool reliesOnImplicitRuntime(const FileRewrite &file) {
  // An includer was taken for a host file, but the build must compile it as CUDA.
  if (!file.file.isUnit && file.facts.languages.contains(Language::Cxx) &&
      alwaysDefinesKernel(file))
    return useOrRuntime(file) != First::Include;
  if (!file.facts.languages.contains(Language::Cuda))
    return false;
  First first = useOrRuntime(file);
  if (file.file.isUnit)
    return first != First::Include && file.source.size() > 0;
  // Build systems often compile a .cu file by itself that another includes too.
  if (llvm::sys::path::extension(file.file.path).equals_insensitive(".cu"))
    return first == First::Use;
  // With no includer to rely on, a header of kernels should compile by itself.
  auto isKernelCode = [&](TokenId id) {
    return file.meaning(id).cuda && !file.source.directiveOf(id) &&
           file.policy(file.source[id].arm).isCertain &&
           (file.source.is(id, "__global__") || file.source.is(id, "threadIdx"));
  };
  return file.file.standsAlone && first == First::Use &&
         llvm::any_of(llvm::seq(file.source.size()), isKernelCode);
}

/// Whether `include` is of `name`, or of a project's header that is sure to include it.
bool brings(const ProjectRewrite &project, const PortedInclude &include, llvm::StringRef name,
            std::set<const FileRewrite *> &visited) {
  return include.name == name || llvm::any_of(*include.projectFiles, [&](const std::string &path) {
           const FileRewrite *header = project.find(path);
           return header && visited.insert(header).second &&
                  llvm::any_of(portedIncludes(*header), [&](const PortedInclude &inner) {
                    return header->policy(inner.arm).isCertain &&
                           brings(project, inner, name, visited);
                  });
         });
}

class IncludeRewriter {
public:
  explicit IncludeRewriter(FileRewrite &file)
      : file(file), source(file.source), includes(portedIncludes(file)) {}

  void run(llvm::ArrayRef<std::string> early, bool needsNoinlineFree) {
    if (reliesOnImplicitRuntime(file) || llvm::is_contained(early, runtimeHeader))
      addAtTop(runtimeHeader);
    for (const std::string &name : early)
      addAtTop(name);
    for (const PortedInclude &include : includes)
      port(include);
    for (const auto &[name, uses] : file.required)
      if (!addedAtTop.contains(name))
        provide(name, uses);
    supplyArmsForAmd();
    if (needsNoinlineFree && file.facts.languages.contains(Language::Cxx))
      freeNoinline();
    for (const auto &[offset, lines] : additions)
      file.replace({offset, offset}, lines.first + (lines.second ? "\n" : ""));
    portHasIncludeTests();
  }

private:
  void addAtTop(llvm::StringRef name) {
    if (addedAtTop.insert(name).second)
      add(top(), name);
  }

  /// In a file for the host compiler, this macro must come before the runtime's header.
  Insertion top() const {
    for (const Directive &directive : source.directives())
      if (directive.name == "define" && !file.facts.languages.contains(Language::Cuda) &&
          source.is(directive.operand(), "CUDA_API_PER_THREAD_DEFAULT_STREAM") &&
          file.policy(source[directive.operand()].arm).isCertain)
        return afterDirective(source, directive);
    return topOfFile(source);
  }

  bool bringsRuntime(const PortedInclude &include) const {
    return llvm::any_of(std::array{"hip/hip_runtime.h", "hip/hip_runtime_api.h"},
                        [&](const char *name) {
                          std::set<const FileRewrite *> visited = {&file};
                          return brings(file.project, include, name, visited);
                        });
  }

  /// Whether `include` is read whenever the code of `arm` after it is.
  bool covers(const PortedInclude &include, unsigned arm) const {
    return file.policy(include.arm).isCertain || source.armContains(include.arm, arm);
  }

  /// Only the doubles that the port would make: the author's own stay.
  bool isDouble(const PortedInclude &include) const {
    if (addedAtTop.contains(include.name))
      return true;
    return llvm::any_of(includes, [&](const PortedInclude &earlier) {
      return &earlier < &include && earlier.name == include.name && covers(earlier, include.arm) &&
             (earlier.name != earlier.cudaName || include.name != include.cudaName);
    });
  }

  void port(const PortedInclude &include) {
    const Include &written = *include.include;
    // The author's arm for AMD needs as new a standard as ours would.
    if (file.policy(include.arm).fate == ArmFate::ForAmd &&
        (written.name.starts_with("thrust/") || written.name.starts_with("hipcub/")))
      file.result.libraries.insert("thrust");
    if (!file.isOpen(include.hash()))
      return;
    bool isComputed = written.name.empty();
    Range operand = source.range({include.directive->operand(), include.directive->tokens.last});
    if (isComputed && !include.mapping) {
      if (const std::string *name = newName(include))
        file.report(computedInclude, Severity::Error, operand,
                    "this macro names a file that is renamed",
                    "Make it name '" + *name + "', or pass --keep-names.");
      return;
    }
    if (include.mapping) {
      if (!reportReplacement(file, include.mapping->replacement, "'" + include.cudaName + "'",
                             isComputed ? operand : written.nameRange))
        return;
      file.result.libraries.insert(include.mapping->library);
      file.result.includesDeviceLibrary |=
          llvm::is_contained({"thrust", "cub"}, include.mapping->library) &&
          file.facts.activeArms.contains(include.arm);
      if (include.name != include.cudaName)
        file.countMapped(*include.mapping);
      file.require(include.mapping->replacement.include, include.directive->tokens.last);
    }
    noteSupportHeader(include.name);
    // HIP's header may be in any folder of the search path.
    if (include.directive->name == "include_next" && !include.name.empty() &&
        include.name != include.cudaName && !isDouble(include))
      file.replace(source[include.hash() + 1].range, "include");
    if (include.name.empty() || isDouble(include))
      file.remove({source[include.hash()].range.begin,
                   isComputed ? operand.end : written.nameRange.end + 1});
    else if (include.name != include.cudaName)
      file.replace(isComputed ? operand : written.nameRange,
                   isComputed ? "<" + include.name + ">" : include.name);
    else if (const std::string *name = newName(include))
      file.replace({written.nameRange.end - fileNameLength(written.name), written.nameRange.end},
                   *name);
  }

  static unsigned fileNameLength(llvm::StringRef path) {
    return llvm::sys::path::filename(path, llvm::sys::path::Style::windows).size();
  }

  const std::string *newName(const PortedInclude &include) const {
    const auto &renames = file.project.request.renames;
    for (const std::string &path : *include.projectFiles)
      if (auto renamed = renames.find(path); renamed != renames.end())
        return &renamed->second;
    return nullptr;
  }

  /// An arm for NVIDIA keeps its include, but the code after the #endif is ported, and may then
  /// need our header beside the one that the author's arm for AMD has.
  void supplyArmsForAmd() {
    for (const PortedInclude &kept : includes) {
      const Mapping *mapping = file.project.catalog.findHeader(kept.cudaName);
      if (file.policy(kept.arm).fate != ArmFate::Untouched || !mapping ||
          !kept.projectFiles->empty() || !isSupportHeader(mapping->replacement.hip))
        continue;
      auto own = llvm::find_if(llvm::reverse(includes), [&](const PortedInclude &other) {
        return source.arms()[other.arm].chain == source.arms()[kept.arm].chain &&
               file.policy(other.arm).fate != ArmFate::Untouched && other.isGpuHeader();
      });
      auto has = [&](const PortedInclude &one) { return one.name == mapping->replacement.hip; };
      if (own != includes.rend() && llvm::none_of(includes, has) &&
          !file.result.supportHeaders.contains(mapping->replacement.hip))
        add(afterDirective(source, *own->directive), mapping->replacement.hip);
    }
  }

  void provide(const std::string &name, const std::set<TokenId> &uses) {
    TokenId firstUse = *uses.begin();
    unsigned arm = source[firstUse].arm;
    for (TokenId use : uses)
      while (!source.armContains(arm, source[use].arm))
        arm = source.arms()[arm].parent;

    std::optional<Insertion> place;
    if (addedAtTop.contains(runtimeHeader))
      place = top();
    std::set<const FileRewrite *> visited = {&file};
    for (const PortedInclude &include : includes) {
      if (include.hash() > firstUse || !covers(include, arm))
        continue;
      if (brings(file.project, include, name, visited) ||
          (include.name == runtimeHeader && isPartOfRuntime(name)))
        return;
      if (include.atFileScope && source.armContains(include.arm, arm) &&
          (include.isGpuHeader() || (!place && bringsRuntime(include))))
        place = afterDirective(source, *include.directive);
    }
    // Inside the arm that needs it, so that a build with no GPU code does not see it.
    for (; !place && arm != 0 && !source.arms()[arm].isIncludeGuard;
         arm = source.arms()[arm].parent)
      if (const Directive &opening = source.directives()[source.arms()[arm].directive];
          file.isAtFileScope(opening))
        place = afterDirective(source, opening);
    if (!addedAtTop.contains(runtimeHeader) || !isPartOfRuntime(name))
      add(place.value_or(top()), name);
  }

  /// After each run of CUDA's headers.
  void freeNoinline() {
    for (auto [index, include] : llvm::enumerate(includes)) {
      TokenId next = include.directive->tokens.last + 1;
      bool runGoesOn = index + 1 < includes.size() && includes[index + 1].mapping &&
                       includes[index + 1].hash() == next;
      if (include.mapping && !runGoesOn && !source.is(next + 2, "__noinline__"))
        addLine(afterDirective(source, *include.directive), "#undef __noinline__");
    }
  }

  void add(Insertion place, llvm::StringRef name) {
    addLine(place, isSupportHeader(name) ? "#include \"" + name + "\"" : "#include <" + name + ">");
    noteSupportHeader(name);
  }

  void addLine(Insertion place, const llvm::Twine &line) {
    auto &[lines, isBeforeCode] = additions[place.offset];
    if (lines.empty() && source.lineRange(place.offset).begin != place.offset)
      lines = "\n";
    lines += (line + "\n").str();
    isBeforeCode |= place.isBeforeCode;
  }

  void noteSupportHeader(llvm::StringRef name) {
    if (isSupportHeader(name))
      file.result.supportHeaders.insert(name.str());
  }

  void portHasIncludeTests() {
    for (const Directive &directive : source.directives())
      for (TokenId id = directive.tokens.first; id < directive.tokens.last; ++id) {
        TokenId close = source[id + 1].partner;
        if (!source.is(id, "__has_include") || !file.isOpen(id) || close == none || close <= id + 2)
          continue;
        Range name = source.range({id + 2, close - 1});
        name = {name.begin + 1, std::max(name.end - 1, name.begin + 1)};
        const Mapping *mapping = file.project.catalog.findHeader(source.text(name));
        if (mapping && !mapping->replacement.hip.empty() &&
            !isSupportHeader(mapping->replacement.hip))
          file.replace(name, hipHeaderName(file, *mapping, source.text(name)));
      }
  }

  FileRewrite &file;
  const LexedFile &source;
  std::vector<PortedInclude> includes;
  llvm::StringSet<> addedAtTop;
  /// By offset: the lines to add, and whether code follows them.
  std::map<unsigned, std::pair<std::string, bool>> additions;
};

/// Moves what `header` and its own headers need to before `id` of `includer`.
void hoist(FileRewrite &header, FileRewrite &includer, TokenId id, std::set<FileRewrite *> &moved,
           std::set<FileRewrite *> &visited) {
  if (!visited.insert(&header).second)
    return;
  moved.insert(&header);
  for (const std::string &name : llvm::make_first_range(header.required))
    includer.require(name, id);
  for (const std::set<std::string> &paths : header.file.included)
    for (const std::string &path : paths)
      if (FileRewrite *inner = header.project.find(path))
        hoist(*inner, includer, id, moved, visited);
}

/// A file that is included inside a namespace, class or function cannot take an include itself.
void hoistFromFragments(const ProjectRewrite &project) {
  std::set<FileRewrite *> moved;
  for (FileRewrite &file : llvm::make_second_range(project.files))
    for (const PortedInclude &include : portedIncludes(file))
      for (const std::string &path : *include.projectFiles)
        if (FileRewrite *header = project.find(path); header && !include.atFileScope) {
          std::set<FileRewrite *> visited = {&file};
          hoist(*header, file, include.hash(), moved, visited);
        }
  // One that other files include at file scope still needs its own; the guard makes that safe.
  for (const FileRewrite &file : llvm::make_second_range(project.files))
    for (const PortedInclude &include : portedIncludes(file))
      for (const std::string &path : *include.projectFiles)
        if (include.atFileScope)
          moved.erase(project.find(path));
  for (FileRewrite *header : moved)
    if (!header->file.isUnit)
      header->required.clear();
}

/// For the host compiler, HIP's headers define `__noinline__` as nothing, and CUDA's leave it
/// alone. These headers of libstdc++ use the word, and from C++20 on many others include them.
llvm::SparseBitVector<> readersOfNoinline(const ProjectRewrite &project) {
  auto isRecent = [](llvm::StringRef flag) {
    return flag.starts_with("-std=") && flag.contains("++2");
  };
  auto usesWord = [](const Include &include) {
    return llvm::is_contained({"format", "print", "stacktrace", "experimental/simd"}, include.name);
  };
  llvm::SparseBitVector<> readers = readersOf(project, usesWord);
  for (const CompileUnit &unit : project.request.units)
    if (const FileRewrite *file = project.find(unit.path);
        file && llvm::any_of(unit.flags, isRecent))
      readers |= file->file.readers;
  return readers;
}

void apply(const ProjectRewrite &project) {
  hoistFromFragments(project);
  std::map<const FileRewrite *, std::vector<std::string>> early;
  for (const FileRewrite &file : llvm::make_second_range(project.files))
    early[&file] = EarlyIncludes(file).names;
  llvm::SparseBitVector<> usingNoinline = readersOfNoinline(project);
  for (FileRewrite &file : llvm::make_second_range(project.files))
    IncludeRewriter(file).run(early[&file], file.file.readers.intersects(usingNoinline));
}

} // namespace

constexpr Feature includesFeature{.onProject = apply, .rules = rules};

} // namespace cu2hip
