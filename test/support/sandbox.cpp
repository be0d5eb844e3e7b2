#include "support/sandbox.h"

#include <gtest/gtest.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip::test {

Sandbox::Sandbox() {
  llvm::SmallString<128> created;
  llvm::SmallString<128> real;
  EXPECT_FALSE(llvm::sys::fs::createUniqueDirectory("cu2hip-test", created));
  EXPECT_FALSE(llvm::sys::fs::real_path(created, real));
  folder = real.str();
}

Sandbox::~Sandbox() { EXPECT_FALSE(llvm::sys::fs::remove_directories(folder)); }

std::string Sandbox::write(const std::string &name, const std::string &bytes) const {
  std::string file = path(name);
  EXPECT_FALSE(llvm::sys::fs::create_directories(llvm::sys::path::parent_path(file)));
  std::error_code code;
  llvm::raw_fd_ostream out(file, code);
  EXPECT_FALSE(code) << file << ": " << code.message();
  out << bytes;
  return file;
}

std::string Sandbox::read(const std::string &name) const { return readFile(path(name)); }

bool Sandbox::exists(const std::string &name) const { return llvm::sys::fs::exists(path(name)); }

std::string readFile(const std::string &path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  EXPECT_TRUE(buffer) << "cannot read " << path;
  return buffer ? (*buffer)->getBuffer().str() : "";
}

} // namespace cu2hip::test
