// A scratch folder for one test.
#pragma once

#include <string>

namespace cu2hip::test {

/// Made empty, and removed with all that it holds. Names are relative to it.
class Sandbox {
public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox &) = delete;
  Sandbox &operator=(const Sandbox &) = delete;

  const std::string &root() const { return folder; }
  std::string path(const std::string &name) const { return folder + "/" + name; }
  /// Creates the file and its folders, and returns its path.
  std::string write(const std::string &name, const std::string &bytes) const;
  /// The file's bytes. A missing file fails the test.
  std::string read(const std::string &name) const;
  bool exists(const std::string &name) const;

private:
  std::string folder;
};

/// The bytes of the file at `path`. A missing file fails the test.
std::string readFile(const std::string &path);

} // namespace cu2hip::test
