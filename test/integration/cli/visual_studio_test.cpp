// `translate` and `lint` on projects that only Visual Studio builds.
#include "project_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// With a byte order mark and the line ends of Windows, as Visual Studio saves it.
std::string project(const std::string &body) {
  return "\xEF\xBB\xBF<?xml version=\"1.0\" encoding=\"utf-8\"?>\r\n"
         "<Project xmlns=\"http://schemas.microsoft.com/developer/msbuild/2003\">\r\n"
         R"xml(<ItemGroup Label="ProjectConfigurations">
    <ProjectConfiguration Include="Debug|Win32" /><ProjectConfiguration Include="Release|x64" />
  </ItemGroup>
  <Import Project="$(VCTargetsPath)\BuildCustomizations\CUDA 12.4.props" />)xml" +
         body + "\r\n</Project>\r\n";
}

/// Draws an error only if it is compiled and `condition` holds.
std::string failsIf(const std::string &condition) {
  return "#if " + condition + "\n" + cannotPort + "#endif\n";
}

class VisualStudio : public ProjectTest {
protected:
  ProcessResult lint(const std::string &path) const {
    return cu2hip({"lint", path, "--rules", "rules.yaml"});
  }
  bool holds(const std::string &condition, const std::string &file = "p/k.cu") const {
    box.write(file, "#include <cuda_runtime.h>\n" + failsIf(condition));
    return lint("p").status == 1;
  }
};

TEST_F(VisualStudio, MacrosAreThoseOfTheReleaseBuild) {
  box.write("p/Directory.Build.props",
            "<Project><PropertyGroup><Tile>16</Tile></PropertyGroup></Project>");
  box.write("p/props/Common.props", R"xml(<Project><ItemDefinitionGroup><ClCompile>
    <PreprocessorDefinitions>SHEET=$(Late);%(PreprocessorDefinitions)</PreprocessorDefinitions>
    </ClCompile></ItemDefinitionGroup></Project>)xml");
  box.write("p/app.vcxproj", project(R"xml(
  <Import Project="PROPS\common.props" Condition="Exists('props\Common.props')" />
  <ItemDefinitionGroup Condition="'$(Configuration)|$(Platform)'=='Debug|Win32'">
    <ClCompile><PreprocessorDefinitions>_DEBUG</PreprocessorDefinitions></ClCompile>
  </ItemDefinitionGroup>
  <ItemDefinitionGroup Condition="'$(Configuration)'=='release' And !('$(Platform)'!='x64')">
    <ClCompile><PreprocessorDefinitions>TILE=$(tile);%(PreprocessorDefinitions)</PreprocessorDefinitions></ClCompile>
    <CudaCompile><Defines>GPU</Defines><CodeGeneration>compute_86,sm_86</CodeGeneration>
      <AdditionalOptions>-DEXTRA=2 -Xcompiler "/wd4819,/DHOST" %(AdditionalOptions)</AdditionalOptions></CudaCompile>
  </ItemDefinitionGroup>
  <Choose><When Condition="'$(Tile)'=='8'"><PropertyGroup><Late>1</Late></PropertyGroup></When>
    <Otherwise><PropertyGroup><Late>2</Late></PropertyGroup></Otherwise></Choose>
  <ItemGroup><CudaCompile Include="k.cu"><Defines>%(Defines);OWN</Defines></CudaCompile></ItemGroup>)xml"));
  EXPECT_TRUE(holds("TILE == 16 && SHEET == 2 && GPU && OWN && EXTRA == 2 && HOST"));
  EXPECT_TRUE(holds("_MSC_VER && _WIN64 && __CUDA_ARCH__ == 860"));
  EXPECT_FALSE(holds("defined(_DEBUG) || defined(__linux__)"));
}

TEST_F(VisualStudio, OnlyItsSourcesCount) {
  box.write("p/app.vcxproj", project(R"xml(<ItemGroup>
    <CudaCompile Include="k.cu;deep\**\*.cu" Exclude="deep\a\no.cu" />
    <CudaCompile Include="off.cu"><ExcludedFromBuild>true</ExcludedFromBuild></CudaCompile>
  </ItemGroup>)xml"));
  box.write("p/k.cu", cudaCall);
  for (const char *file : {"p/off.cu", "p/unlisted.cu", "p/deep/a/no.cu"})
    EXPECT_FALSE(holds("1", file)) << file;
  EXPECT_TRUE(holds("1", "p/deep/a/b/yes.cu"));
}

TEST_F(VisualStudio, ANamedProjectStandsForItsSourcesWhereverTheyAre) {
  box.write("p/vs/app.vcxproj", project(R"xml(<ItemGroup><CudaCompile Include="..\SRC\k.cpp">
    <Defines>ON</Defines></CudaCompile></ItemGroup>)xml"));
  box.write("p/src/k.cpp", failsIf("ON && defined(__CUDACC__)"));
  box.write("p/src/other.cu", cannotPort);
  box.write("p/Makefile", "k:\n\tg++ src/k.cpp\n");
  ProcessResult result = lint("p/vs/app.vcxproj");
  EXPECT_THAT(result.out, testing::ContainsRegex("k.cpp:2:[0-9]+: error"));
  EXPECT_THAT(result.out, Not(HasSubstr("other.cu")));
}

TEST_F(VisualStudio, ABuildThatRunsHereComesFirst) {
  box.write("p/vs/app.vcxproj",
            project(R"(<ItemGroup><CudaCompile Include="..\k.cu"/></ItemGroup>)"));
  EXPECT_TRUE(holds("_WIN32"));
  box.write("p/Makefile", "k:\n\tnvcc k.cu\n");
  EXPECT_FALSE(holds("_WIN32"));
}

TEST_F(VisualStudio, ParsesMicrosoftsDialectAndFindsHeadersAsWindowsDoes) {
  box.write("p/app.sln", "");
  box.write("p/app/app.vcxproj", project(R"xml(<ItemDefinitionGroup><ClCompile>
    <AdditionalIncludeDirectories>$(CUDA_PATH)\include;C:\sdk;$(SolutionDir)My%20Headers\</AdditionalIncludeDirectories>
    </ClCompile></ItemDefinitionGroup><ItemGroup><CudaCompile Include="k.cu" /></ItemGroup>)xml"));
  box.write("p/My Headers/math/Types.h", "typedef float4 Point;\n");
  box.write("p/app/k.cu", R"(#include <Windows.h>
#include <conio.h>
#include "CUDA_Runtime.h"
#include <cub\cub.cuh>
#include <Math\types.h>
struct __declspec(align(16)) Cell { unsigned __int64 key; };
__pragma(warning(disable : 4996))
__declspec(dllexport) DWORD WINAPI count(LPVOID);
static __forceinline __int32 __cdecl twice(__int32 x) { return 2 * x; }
__device__ int f() { Point p{1}; return p.x; }
)");
  box.write("same.cu", "__device__ int f() { float4 p{1}; return p.x; }\n");
  std::string typed = cu2hip({"translate", "same.cu"}).out;
  ASSERT_THAT(typed, Not(HasSubstr("p{1}")));

  EXPECT_THAT(lint("p").out, HasSubstr("no findings"));
  std::string ported = cu2hip({"translate", "p/app/k.cu"}).out;
  EXPECT_THAT(ported, HasSubstr(typed.substr(typed.find(" p{"))));
  EXPECT_THAT(ported, HasSubstr("#include <Windows.h>\n#include <conio.h>\n"));
  EXPECT_THAT(ported, Not(testing::ContainsRegex("CUDA_Runtime|cub.cuh")));
}

TEST_F(VisualStudio, AProjectInUtf16IsRead) {
  box.write("in", project(R"(<ItemGroup><CudaCompile Include="k.cu"/></ItemGroup>)").substr(3));
  ASSERT_THAT(shell("mkdir p; sed s/utf-8/utf-16/ in | iconv -t UTF-16 >p/app.vcxproj"), exits(0));
  EXPECT_TRUE(holds("_WIN32"));
}

TEST_F(VisualStudio, ABrokenOrEmptyProjectIsAnErrorIfItIsNamed) {
  box.write("p/k.cu", cudaCall);
  box.write("p/app.vcxproj", "<Project>\n<ItemGroup>\n</Project>");
  EXPECT_THAT(lint("p/app.vcxproj"), exits(2, "app.vcxproj:3: this is not XML"));
  EXPECT_THAT(lint("p"), exits(0));
  box.write("p/app.vcxproj", project(R"(<Import Project="app.vcxproj"/>)"));
  EXPECT_THAT(lint("p/app.vcxproj"), exits(2, "lists no source file"));
}

TEST_F(VisualStudio, TheForecastIsOfABuildHere) {
  REQUIRE_ROCM();
  box.write("p/app.vcxproj", project(R"(<ItemGroup><CudaCompile Include="k.cu">
    <Defines>WIN32;N=4</Defines></CudaCompile></ItemGroup>)"));
  box.write("p/k.cu", "#if defined(WIN32) || defined(_MSC_VER)\n#include <windows.h>\n#endif\n"
                      "__global__ void k(int *p) { *p = N; }\n");
  ProcessResult result = cu2hip({"lint", "p", "--compile", "--arch", "gfx90a"});
  EXPECT_THAT(result, exits(0));
  EXPECT_THAT(result.out, Not(HasSubstr("not-compiled")));
}

} // namespace
} // namespace cu2hip::test
