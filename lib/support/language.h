// What a file holds, by its name or by a compiler's -x.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>

namespace cu2hip {

/// A Header has the language of whatever includes it. Other is not source code.
enum class Language { Cuda, Hip, Ptx, Cxx, C, Header, Other };

/// By its extension, in any letter case; only `.C` differs from `.c`, being C++.
Language languageOf(llvm::StringRef path);

/// The value of -x.
std::optional<Language> languageNamed(llvm::StringRef name);

/// Whether it is compiled for GPUs too.
inline bool hasKernels(Language language) { return language < Language::Cxx; }

/// Whether a compiler takes it by itself.
inline bool isCompiled(Language language) { return language < Language::Header; }

/// Whether the name is that of an object, an archive or a shared library.
bool isLinkerInput(llvm::StringRef path);

/// With this macro among its flags, a unit is parsed as Microsoft's compiler would: with its
/// keywords, Windows's macros and headers, and Windows's way of finding files.
constexpr llvm::StringRef msvcDefinition = "-D_MSC_VER";
bool isForMsvc(llvm::ArrayRef<std::string> flags);

} // namespace cu2hip
