from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="row_sums",
    version="1.0",
    py_modules=[],
    ext_modules=[
        CUDAExtension(
            "row_sums",
            ["row_sums.cu"],
            extra_compile_args={"nvcc": ["-O3", "--use_fast_math", "-lineinfo"]},
        )
    ],
    cmdclass={"build_ext": BuildExtension},
)
