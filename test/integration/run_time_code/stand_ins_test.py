"""libcuda.so.1 and libnvrtc.so have CUDA's numbers and layouts. Runs under `cu2hip exec --simulate`."""

import ctypes
import subprocess
import sys
import unittest
from ctypes import byref, c_char_p, c_float, c_int, c_size_t, c_uint64
from pathlib import Path

from cuda_driver import Handle, call, driver, result_of, run, start

SOURCE = b'extern "C" __global__ void add(int *p, int n) { p[threadIdx.x] += n + __shfl_sync(~0u, threadIdx.x, 31); }'


def compiled() -> bytes:
    nvrtc, program, size = ctypes.CDLL("libnvrtc.so.12"), Handle(), c_size_t()
    assert nvrtc.nvrtcCreateProgram(byref(program), SOURCE, None, 0, None, None) == 0
    assert nvrtc.nvrtcCompileProgram(program, 1, (c_char_p * 1)(b"--gpu-architecture=compute_75")) == 0
    assert nvrtc.nvrtcGetPTXSize(program, byref(size)) == 0
    text = ctypes.create_string_buffer(size.value)
    assert nvrtc.nvrtcGetPTX(program, text) == 0
    assert nvrtc.nvrtcDestroyProgram(byref(program)) == 0
    return text.value


class Side(ctypes.Structure):
    _fields_ = (("x", c_size_t), ("y", c_size_t), ("type", c_int), ("host", Handle), ("device", Handle),
                ("array", Handle), ("pitch", c_size_t))


class Copy2D(ctypes.Structure):
    _fields_ = (("source", Side), ("target", Side), ("width", c_size_t), ("height", c_size_t))


class StandInsTest(unittest.TestCase):
    def setUp(self) -> None:
        start()

    def test_numbers_are_cudas(self) -> None:
        attributes = {1: 1024, 10: 32, 16: 16, 75: 7, 76: 0}
        self.assertEqual({n: result_of("cuDeviceGetAttribute", n, 0, kind=c_int).value for n in attributes}, attributes)
        self.assertEqual(result_of("cuDriverGetVersion", kind=c_int).value, 12000)
        self.assertEqual(driver.cuModuleLoad(byref(Handle()), b"/no/such/file"), 301)
        for number, wanted in (218, b"CUDA_ERROR_INVALID_PTX"), (912, b"CUDA_ERROR_INVALID_CLUSTER_SIZE"):
            name = c_char_p()
            call("cuGetErrorName", number, byref(name))
            self.assertEqual(name.value, wanted)

    def test_a_launch_with_packed_arguments_on_a_stream(self) -> None:
        kernel = result_of("cuModuleGetFunction", result_of("cuModuleLoadData", compiled()), b"add")
        stream, before, after = (result_of(name, 0) for name in ("cuStreamCreate", "cuEventCreate", "cuEventCreate"))
        memory, size, out = result_of("cuMemAlloc_v2", c_size_t(256)), c_size_t(12), (c_int * 64)()
        packed = (c_uint64 * 2)(memory.value, 100)
        call("cuMemsetD32Async", memory, 1000, c_size_t(64), stream)
        call("cuEventRecord", before, stream)
        extra = (Handle * 5)(2, ctypes.addressof(size), 1, ctypes.addressof(packed), 0)
        call("cuLaunchKernel", kernel, 1, 1, 1, 64, 1, 1, 0, stream, None, extra)
        call("cuEventRecord", after, stream)
        call("cuEventSynchronize", after)
        self.assertGreaterEqual(result_of("cuEventElapsedTime", before, after, kind=c_float).value, 0)
        host, unified = 1, 4
        copy = Copy2D(Side(type=unified, device=memory, pitch=128), Side(type=host, host=ctypes.addressof(out), pitch=128), 128, 2)
        call("cuMemcpy2D_v2", byref(copy))
        self.assertEqual(list(out), [1131] * 32 + [1163] * 32)
        for name, handle in ("Event", before), ("Event", after), ("Stream", stream):
            call(f"cu{name}Destroy_v2", handle)
        call("cuMemFree_v2", memory)

    def test_ptx_runs(self) -> None:
        module = result_of("cuModuleLoad", bytes(Path(__file__).parent / "inputs/answer.ptx"))
        out = (c_int * 1)()
        run(result_of("cuModuleGetFunction", module, b"answer"), 1, [out])
        self.assertEqual(out[0], 42)

    def test_entry_points_go_by_version(self) -> None:
        def find(name: bytes, version: int, flags: int = 0) -> tuple[int | None, int]:
            function, outcome = Handle(), c_int()
            call("cuGetProcAddress_v2", name, byref(function), version, c_uint64(flags), byref(outcome))
            return function.value, outcome.value

        for name, version, flags, symbol in [(b"cuMemAlloc", 12000, 0, "cuMemAlloc_v2"), (b"cuCtxCreate", 11000, 0, "cuCtxCreate_v2"),
                                             (b"cuCtxCreate", 12000, 0, "cuCtxCreate_v3"),
                                             (b"cuLaunchKernel", 12000, 2, "cuLaunchKernel_ptsz")]:
            self.assertEqual(find(name, version, flags), (ctypes.cast(getattr(driver, symbol), Handle).value, 0))
        self.assertEqual(find(b"cuNothing", 12000), (None, 1))

    def test_another_call_fails_and_names_itself_once(self) -> None:
        code = "import ctypes; f = ctypes.CDLL('libcuda.so.1').cuTensorMapEncodeTiled; print(f(), f())"
        done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
        self.assertEqual((done.stdout, done.stderr.count("cuTensorMapEncodeTiled")), ("801 801\n", 1))


if __name__ == "__main__":
    unittest.main()
