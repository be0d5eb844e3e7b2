// Where a translation goes: to a stream, a file, a mirrored tree, the tree itself, or a patch.
#pragma once

#include "output/outputs.h"
#include "port/port.h"

namespace cu2hip {

struct Destination {
  enum class Kind { Stream, File, Folder, InPlace, Diff };
  Kind kind = Kind::Stream;
  /// Of the File or Folder. Like `supportFolder`, it is absolute and has no symbolic links, except
  /// that a File may be one.
  std::string path;
  /// The folder in which cu2hip/ is made; empty for the output's root.
  std::string supportFolder;
  /// Whether to replace files that are not cu2hip's, or were edited.
  bool force = false;

  PortPurpose purpose() const;
  /// Whether it holds a whole tree, in which files can be renamed.
  bool isTree() const { return kind != Kind::Stream && kind != Kind::File; }
};

/// What `-o output` means for these inputs. One that would overwrite them is an error.
llvm::Expected<Destination> destinationFor(llvm::StringRef output, const Inputs &inputs);

/// What the output needs beside itself in order to compile.
struct OutputNeeds {
  /// The folder for -I, if support headers are in use and were put in place.
  std::string supportFolder;
  /// What was not written: local headers that need translating, and support headers.
  std::vector<std::string> localHeaders;
  std::vector<std::string> supportHeaders;
  /// About what earlier runs left there.
  OutputRemarks remarks;
};

/// Writes all of the translation, or nothing. A Stream and a Diff go to `out`. Files that had to
/// be kept are added to the port's report.
llvm::Expected<OutputNeeds> writeOutput(Port &port, const Destination &destination,
                                        const PortOptions &options, llvm::raw_ostream &out);

} // namespace cu2hip
