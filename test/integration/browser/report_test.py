"""Opens the porting report in Chromium, and uses it as a reader would.

report_test.py CU2HIP
"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium

SKIPPED = 77
VDPAU = "cudaGraphicsVDPAURegisterVideoSurface(0, 0, 0);"
EGL = "cudaEGLStreamConsumerDisconnect(0);"


class ReportTest(unittest.TestCase):
    program = ""
    browser: Chromium

    def open_report(self, files: dict[str, str]) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        command = [self.program, "lint", ".", "--no-config", "--fail-on", "never"]
        command += ["--arch", "gfx90a,gfx1100", "--format", "html", "-o", "report.html"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        self.browser.open((folder / "report.html").as_uri())

    def tearDown(self) -> None:
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])
        self.assertEqual(len(self.browser.seen("Network.requestWillBeSent")), 1)

    def test_leads_from_the_overview_to_the_source(self) -> None:
        self.open_report(
            {
                "video.h": f"// above\ninline void show() {{ {VDPAU} }}\n// below\n",
                "a.cu": '#include "video.h"\n',
                "b.cu": f"void leave() {{ {EGL} }}\n",
                "c.cu": "void wait() { cudaDeviceSynchronize(); }\n",
            }
        )
        page = self.browser
        self.assertEqual(page.texts(".headline strong"), ["25%"])
        self.assertEqual(page.texts(".legend b"), ["1", "0", "1", "2"])
        self.assertEqual(page.texts("#blockers td:nth-child(2)"), ["2", "1"])
        self.assertEqual(page.texts("#libraries td:first-child"), ["CUDA runtime API"])
        self.assertEqual(page.texts("#targets td:nth-child(2)"), ["64", "32"])

        page.click("#blockers a")
        self.assertEqual(page.texts("article mark"), ["cudaGraphicsVDPAURegisterVideoSurface"])
        self.assertEqual(page.texts("article pre div")[::2], ["// above", "// below"])
        self.assertEqual(len(page.texts("article .advice")), 1)
        page.click("#clear")
        self.assertEqual(len(page.texts("article")), 2)

    def test_names_and_source_stay_text(self) -> None:
        name = "<img src=x onerror=alert(1)>'\"&amp;#.cu"
        line = f"void f() {{ {VDPAU} }} // </script><!--<script>document.title = 1</script>"
        self.open_report({name: line + "\n"})
        page = self.browser
        self.assertEqual(page.texts("#files td:first-child"), [name])
        page.click("#files a")
        self.assertEqual(page.texts("article .here"), [line])
        self.assertEqual(page.value("[document.images.length, document.scripts.length]"), [0, 2])

    def test_ten_thousand_findings_are_paged_and_searched(self) -> None:
        files = {
            f"part{file}.h": "".join(f"void f{file}_{i}() {{ {VDPAU} }}\n" for i in range(100))
            for file in range(100)
        }
        self.open_report(files | {"all.cu": "".join(f'#include "{name}"\n' for name in files)})
        page = self.browser
        self.assertEqual(page.texts("#matches"), ["10000 of 10000 findings"])
        self.assertLess(page.value("document.querySelectorAll('*').length"), 5000)
        page.click("#next")
        self.assertEqual(page.texts("#position"), ["Page 2 of 200"])
        self.assertIn("part0.h:51", page.texts("article .place")[0])
        page.type("[type=search]", "PART73 _99(")
        self.assertEqual(page.texts("article .place"), ["part73.h:100 · CUDA runtime API"])

        self.assertEqual(len(page.texts("#files td:first-child")), 10)
        page.click("#files .unfold")
        self.assertEqual(len(page.texts("#files td:first-child")), 101)


def main() -> int:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        print("There is no chromium on PATH; scripts/install-deps installs it.")
        return 1 if os.environ.get("CI") else SKIPPED
    ReportTest.program = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        ReportTest.browser = Chromium(chromium, Path(profile))
        try:
            result = unittest.main(argv=sys.argv[:1], exit=False).result
        finally:
            ReportTest.browser.close()
    return 0 if result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main())
