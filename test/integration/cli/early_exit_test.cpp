// A signal or a lack of memory leaves no process and no scratch folder behind.
#include "project_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using namespace std::string_literals;

class EarlyExit : public ProjectTest {
protected:
  /// Builds through a launcher that runs `script`, in which $PPID is cu2hip.
  ProcessResult buildWithLauncher(const std::string &script, const std::string &prefix) const {
    box.write("a.c", "int x;\n");
    box.write("launcher", script);
    return shell("mkdir -p tmp; ulimit -c 0; TMPDIR=$PWD/tmp " + prefix +
                 " cu2hip build -c a.c --arch gfx90a --no-cache --launcher 'sh launcher' ||"
                 "echo $?; ls tmp");
  }
};

TEST_F(EarlyExit, ASignalEndsEveryDescendantAndRemovesTheScratch) {
  REQUIRE_ROCM();
  for (auto [name, status] : {std::pair{"HUP", "129\n"}, {"QUIT", "131\n"}, {"TERM", "143\n"}}) {
    // For the last, the grandchild has to be killed.
    std::string trap = name == "TERM"s ? "trap '' TERM;" : "";
    ProcessResult result =
        buildWithLauncher(trap + "sleep 600 & echo $! >grandchild; kill -" + name + " $PPID; wait",
                          "env --default-signal");
    EXPECT_EQ(result.out, status) << result;
    EXPECT_THAT(result.err, testing::Not(testing::HasSubstr("crashed")));
    EXPECT_THAT(shell("kill -0 $(cat grandchild)"), exits(1, "No such process"));
  }
}

TEST_F(EarlyExit, AnIgnoredSignalChangesNothing) {
  REQUIRE_ROCM();
  EXPECT_EQ(buildWithLauncher("kill -HUP $PPID; exec \"$@\"", "env --ignore-signal=HUP").out,
            "Built a.o, which has no GPU code\n");
}

TEST_F(EarlyExit, RunningOutOfMemoryIsAPlainError) {
  ProcessResult result = shell("ulimit -v 600000; cu2hip hipify-perl /dev/zero");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.err, "cu2hip: error: out of memory\n");
}

} // namespace
} // namespace cu2hip::test
