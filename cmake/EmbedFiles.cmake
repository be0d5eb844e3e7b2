# Script mode: writes OUTPUT, a C++ file in which FUNCTION returns FILES, named relative to BASE.

set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name ${BASE} ${file})
  file(READ ${file} text)
  string(APPEND entries "      {\"${name}\", R\"cu2hip_embed(${text})cu2hip_embed\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"support/embedded_file.h\"
#include <vector>
namespace cu2hip {
llvm::ArrayRef<EmbeddedFile> ${FUNCTION}() {
  static const std::vector<EmbeddedFile> files = {
${entries}  };
  return files;
}
} // namespace cu2hip
")
