// The pipeline from paths to HIP text and findings, which every command that reads CUDA runs.
// It writes nothing: lib/translate and lib/driver do.
#pragma once

#include "flags/compile_flags.h"
#include "output/input_files.h"
#include "port/inputs.h"
#include "report/report.h"
#include "rewriter/rewriter.h"
#include "sources/source_files.h"

namespace cu2hip {

/// What the user can say to any such command.
struct PortOptions {
  /// compile_commands.json, or its folder. May be empty.
  std::string database;
  std::vector<std::string> ruleFiles;
  /// nvcc's or Clang's, for every file, after the database's.
  std::vector<std::string> flagWords;
  /// What they say. `configure` reads them.
  CompileFlags flags;
  PortSettings settings;
  /// The keys of the `settings` that the command line or the configuration gave.
  std::set<std::string> statedSettings;
  /// See `configure`.
  Configuration configuration;
  bool ignoresConfiguration = false;
  /// Whether, with no database for CUDA, the project's Makefiles and CMake files are read for
  /// flags.
  bool readsBuildFiles = true;
  /// A finding that holds on none of them is dropped. Empty stands for any.
  std::vector<TargetId> targets;
  Shard shard;
  /// 0 for one per core.
  unsigned threads = 0;
  unsigned parseSeconds = RewriteRequest().parseSeconds;
  bool noCache = false;
  /// Whether a terminal gets a progress bar.
  bool showsProgress = true;
  /// May be empty. Each file's text passes through it as it is read, on many threads.
  std::function<std::string(llvm::StringRef)> adjustText;
};

enum class PortPurpose {
  /// A named file brings its local headers, wherever they are.
  Copy,
  /// A named file brings only the headers within its own folder.
  InPlace,
  /// Every header that is not a system header is rewritten, and no include folder is guessed.
  Compile,
};

enum class CapabilitySource {
  /// Ours, or that of the support headers of an earlier port.
  Default,
  /// By the user or by the build.
  Named,
  /// Below the build's, whose features HIP lacks.
  Lowered,
};

/// A source that a compiler is given, with the flags that the build has for it or that were
/// guessed.
struct ProjectUnit {
  std::string path;
  CompileFlags flags;
  /// False if the build is known, and leaves it out.
  bool isBuilt = true;
};

struct Port {
  Inputs inputs;
  llvm::IntrusiveRefCntPtr<SourceFiles> originals;
  /// Sorted by path. It may hold headers that are not among the inputs' entries.
  std::vector<RewrittenFile> files;
  /// The new file name of each file or link that gets one.
  std::map<std::string, std::string> renames;
  /// What follows `--`.
  CompileFlags commonFlags;
  /// Of each source that the compile database describes.
  std::map<std::string, CompileFlags> databaseFlags;
  /// Whether it has a command for CUDA, be that for another source.
  bool databaseHasCuda = false;
  std::vector<ProjectUnit> units;
  /// Whether the user, a database or build files have said with which flags the units are built.
  bool knowsFlags = false;
  /// The options' settings, with the compute capability that was chosen.
  PortSettings settings;
  CapabilitySource capabilitySource = CapabilitySource::Default;
  /// Of each command that it was chosen from. None if the user has named one.
  std::vector<Architectures> architectures;
  /// The text of the support headers that `files` need, by include name.
  std::map<std::string, std::string> supportHeaders;
  Report report;

  /// The least C++ standard, such as 14, under which the ported files compile.
  unsigned leastStandard() const;
  /// The file at `path`, and those that the parser saw it include, directly or not, are added.
  void addClosure(const std::string &path, std::set<std::string> &reached) const;
  /// Null if the file at `path` was not read as source.
  const RewrittenFile *find(llvm::StringRef path) const;
  const SourceText &original(const RewrittenFile &file) const;
  /// Its HIP text, in the encoding of the original.
  std::string bytesOf(const RewrittenFile &file) const;
  /// The path `file`, with its new file name if it has one.
  std::string renamed(const std::string &file) const;
};

/// The configuration, tables, compile database and other files that `options` name.
InputFiles filesNamedBy(const PortOptions &options);
/// Those, and the sources, headers and build files that went into `port`.
InputFiles filesReadFor(const Port &port, const PortOptions &options);

/// With `renameToHip`, x.cu gets the name x.hip, and the includes that name it follow.
llvm::Expected<Port> runPort(Inputs inputs, const PortOptions &options, PortPurpose purpose,
                             bool renameToHip);

} // namespace cu2hip
