#include "hipify/statistics.h"

#include "report/display.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Format.h>

namespace cu2hip {
namespace {

using Counts = std::map<std::string, unsigned>;

template <class Map> unsigned sumOf(const Map &counts) {
  unsigned sum = 0;
  for (unsigned count : llvm::make_second_range(counts))
    sum += count;
  return sum;
}

FileStatistics totalOf(llvm::ArrayRef<FileStatistics> files) {
  FileStatistics total{"GLOBAL"};
  for (const FileStatistics &file : files) {
    for (const auto &[names, count] : file.converted)
      total.converted[names] += count;
    for (const auto &[name, count] : file.unconverted)
      total.unconverted[name] += count;
    total.warnings += file.warnings;
    total.bytes += file.bytes;
    total.replacedBytes += file.replacedBytes;
    total.lines += file.lines;
    total.changedLines += file.changedLines;
  }
  return total;
}

/// The bytes of `before` between what it has in common with `after` at its two ends.
size_t differingBytes(llvm::StringRef before, llvm::StringRef after) {
  size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
  before = before.drop_front(head);
  after = after.drop_front(head);
  while (!before.empty() && after.consume_back(before.take_back()))
    before = before.drop_back();
  return before.size();
}

void printPerlBlock(llvm::raw_ostream &out, const FileStatistics &file) {
  out << "\n[HIPIFY] info: file '" << file.name << "' statistics:\n"
      << "  CONVERTED refs count: " << sumOf(file.converted) << '\n'
      << "  TOTAL lines of code: " << file.lines << '\n'
      << "  WARNINGS: " << file.warnings << '\n'
      << "[HIPIFY] info: CONVERTED refs by names:\n";
  for (const auto &[names, count] : file.converted)
    if (!names.second.empty())
      out << "  " << names.first << " => " << names.second << ": " << count << '\n';
}

llvm::StringRef typeOfFunction(llvm::StringRef name, llvm::StringRef library) {
  if (llvm::is_contained({"bf16", "device", "fp16", "fp8", "language", "math", "warp"}, library))
    return "device_function";
  if (!llvm::is_contained({"runtime", "driver", "textures"}, library))
    return "library";
  // The first word that the name has decides.
  static constexpr std::pair<llvm::StringRef, llvm::StringRef> groups[] = {
      {"Graphics", "graphics"}, {"Graph", "graph"},    {"Occupancy", "occupancy"},
      {"Error", "error"},       {"Stream", "stream"},  {"Event", "event"},
      {"Tex", "texture"},       {"Surf", "surface"},   {"Ctx", "context"},
      {"Module", "module"},     {"Mem", "memory"},     {"Malloc", "memory"},
      {"Alloc", "memory"},      {"Free", "memory"},    {"Host", "memory"},
      {"Symbol", "memory"},     {"Array", "memory"},   {"Peer", "peer"},
      {"Launch", "execution"},  {"Func", "execution"}, {"Version", "version"},
      {"Profiler", "profiler"}, {"Init", "init"}};
  for (auto [word, type] : groups)
    if (name.contains(word))
      return type;
  return "device";
}

class ClangPrinter {
public:
  ClangPrinter(llvm::raw_ostream &out, const Catalog &catalog, bool isCsv)
      : out(out), catalog(catalog), isCsv(isCsv) {}

  void printFile(const FileStatistics &file, double seconds) {
    auto percent = [](double part, double whole) {
      return llvm::format("%.1f", whole == 0 ? 0 : 100 * part / whole);
    };
    unsigned converted = sumOf(file.converted);
    unsigned unconverted = sumOf(file.unconverted);
    printTitle("file '" + file.name + "' statistics:");
    printValue("CONVERTED refs count", converted);
    printValue("UNCONVERTED refs count", unconverted);
    printValue("CONVERSION %", percent(converted, converted + unconverted));
    printValue("REPLACED bytes", file.replacedBytes);
    printValue("TOTAL bytes", file.bytes);
    printValue("CHANGED lines of code", file.changedLines);
    printValue("TOTAL lines of code", file.lines);
    printValue("CODE CHANGED (in bytes) %",
               percent(static_cast<double>(file.replacedBytes), static_cast<double>(file.bytes)));
    printValue("CODE CHANGED (in lines) %",
               percent(static_cast<double>(file.changedLines), static_cast<double>(file.lines)));
    printValue("TIME ELAPSED s", llvm::format("%.2f", seconds));
    Counts names;
    for (const auto &[both, count] : file.converted)
      names[both.first] += count;
    printNames("CONVERTED", names);
    printNames("UNCONVERTED", file.unconverted);
  }

  void printTitle(const llvm::Twine &title) {
    out << (isCsv ? "\n" : "\n[HIPIFY] info: ") << cell(title.str()) << '\n';
  }

  template <class Value> void printValue(llvm::StringRef name, const Value &value) {
    out << (isCsv ? "" : "  ") << cell(name) << (isCsv ? ";" : ": ") << value << '\n';
  }

private:
  /// HIPIFY quotes nothing, so only what needs it is. A reader may split at commas or tabs too.
  std::string cell(llvm::StringRef text) const {
    bool isPlain = text.find_first_of(";,\"\t\r\n") == llvm::StringRef::npos &&
                   text.ltrim().find_first_of("=+-@") != 0;
    return !isCsv || isPlain ? text.str() : csvCell(text);
  }

  void printNames(llvm::StringRef fate, const Counts &names) {
    Counts types;
    Counts apis;
    for (const auto &[name, count] : names) {
      const Mapping *mapping = catalog.find(name);
      mapping = mapping ? mapping : catalog.findHeader(name);
      const Table *table =
          mapping ? catalog.findTable(mapping->library) : catalog.findByPrefix(name);
      types[typeOf(name, mapping).str()] += count;
      apis[table ? apiOf(*table) : "CUDA RT API"] += count;
    }
    auto printGroup = [&](llvm::StringRef by, llvm::StringRef column, const Counts &counts) {
      if (!counts.empty() && isCsv)
        out << '\n' << column << ";Count\n";
      else if (!counts.empty())
        out << "[HIPIFY] info: " << fate << " refs by " << by << ":\n";
      for (const auto &[name, count] : counts)
        printValue(name, count);
    };
    printGroup("type", "CUDA ref type", types);
    printGroup("API", "CUDA API", apis);
    printGroup("names", "CUDA ref name", names);
  }

  static llvm::StringRef typeOf(llvm::StringRef name, const Mapping *mapping) {
    if (!mapping)
      return "type";
    switch (mapping->kind) {
    case NameKind::Header:
      return "include";
    case NameKind::Function:
      return typeOfFunction(name, mapping->library);
    case NameKind::Enumerator:
      return "numeric_literal";
    case NameKind::Macro:
      return "define";
    default:
      return "type";
    }
  }

  static std::string apiOf(const Table &table) {
    return llvm::StringSwitch<std::string>(table.library)
        .Cases({"runtime", "language", "textures", "device", "warp", "math"}, "CUDA RT API")
        .Cases({"math-constants", "fp16", "bf16", "fp8"}, "CUDA RT API")
        .Case("driver", "CUDA Driver API")
        .Case("complex", "cuComplex API")
        .Case("cublaslt", "cuBLAS API")
        .Case("nvrtc", "RTC API")
        .Default((table.title.empty() ? table.library : table.title) + " API");
  }

  llvm::raw_ostream &out;
  const Catalog &catalog;
  bool isCsv;
};

} // namespace

llvm::StringRef unconvertedName(const Finding &finding) {
  if (finding.column == 0 ||
      !llvm::is_contained({"unmapped-api", "unknown-name", "unported-library"}, finding.rule))
    return "";
  return llvm::StringRef(finding.sourceLine).substr(finding.column - 1, finding.length);
}

FileStatistics countChanges(llvm::StringRef original, const RewrittenFile &file) {
  FileStatistics statistics{
      .converted = file.mappedNames, .bytes = original.size(), .lines = original.count('\n')};
  for (const Finding &finding : file.findings)
    if (llvm::StringRef name = unconvertedName(finding); !name.empty())
      ++statistics.unconverted[name.str()];

  llvm::SmallVector<llvm::StringRef> before;
  llvm::SmallVector<llvm::StringRef> after;
  original.split(before, '\n');
  llvm::StringRef(file.text).split(after, '\n');
  // A line may give several, as when an include goes before it. The closest of them counts.
  std::vector<std::optional<size_t>> differences(before.size());
  for (auto [line, origin] : llvm::zip(after, file.originalLines)) {
    if (origin == 0 || origin > before.size())
      continue;
    llvm::StringRef old = before[origin - 1];
    size_t bytes = old == line ? 0 : std::max<size_t>(differingBytes(old, line), 1);
    differences[origin - 1] = std::min(differences[origin - 1].value_or(bytes), bytes);
  }
  for (auto [line, difference] : llvm::zip(before, differences)) {
    size_t bytes = difference.value_or(line.size());
    statistics.replacedBytes += bytes;
    statistics.changedLines += bytes != 0;
  }
  return statistics;
}

void printPerlStatistics(llvm::raw_ostream &out, llvm::ArrayRef<FileStatistics> files) {
  for (const FileStatistics &file : files)
    if (!file.converted.empty() || file.warnings != 0)
      printPerlBlock(out, file);
  if (files.size() > 1) {
    printPerlBlock(out, totalOf(files));
    out << '\n';
  }
}

void printClangStatistics(llvm::raw_ostream &out, llvm::ArrayRef<FileStatistics> files,
                          const Catalog &catalog, double seconds, bool isCsv) {
  ClangPrinter printer(out, catalog, isCsv);
  for (const FileStatistics &file : files)
    printer.printFile(file, seconds / static_cast<double>(files.size()));
  if (files.size() < 2)
    return;
  printer.printFile(totalOf(files), seconds);
  printer.printTitle("TOTAL statistics:");
  printer.printValue("CONVERTED files", llvm::count_if(files, [](const FileStatistics &file) {
                       return file.changedLines != 0;
                     }));
  printer.printValue("PROCESSED files", files.size());
}

} // namespace cu2hip
