# CUDA's libraries, and those of ROCm that stand in for them. The CMake package reads this file too,
# and needs each `cuda` on one line with its `link`.
#
#   cuda      what follows -l, or CMake's CUDA::. Each also comes as NAME_static
#   link      what follows -l for ROCm's. None if it is all headers
#   table     the mapping table that leads to it
#   header    under ROCm's include folder
#   target    ROCm's CMake target, which `package` defines
#   amd       the package that installs it from AMD's repository, and `debian` from Debian's.
#             By default they are PACKAGE-dev and libPACKAGE-dev

libraries:
  - {name: HIP, cuda: [cudart, cuda, cuda_driver, toolkit], link: amdhip64,
     header: hip/hip_runtime.h, target: "hip::host", package: hip,
     amd: hip-dev, debian: libamdhip64-dev}
  - {name: hipBLAS, cuda: [cublas], link: hipblas, table: cublas,
     header: hipblas/hipblas.h, target: "roc::hipblas", package: hipblas}
  - {name: hipBLASLt, cuda: [cublasLt], link: hipblaslt, table: cublaslt,
     header: hipblaslt/hipblaslt.h, target: "roc::hipblaslt", package: hipblaslt}
  - {name: hipCUB, table: cub, header: hipcub/hipcub.hpp, target: "hip::hipcub", package: hipcub}
  - {name: hipFFT, cuda: [cufft], link: hipfft, table: cufft,
     header: hipfft/hipfft.h, target: "hip::hipfft", package: hipfft}
  - {name: hipRAND, cuda: [curand], link: hiprand, table: curand,
     header: hiprand/hiprand.h, target: "hip::hiprand", package: hiprand}
  - {name: hipRTC, cuda: [nvrtc], link: hiprtc, table: nvrtc,
     header: hip/hiprtc.h, target: "hiprtc::hiprtc", package: hiprtc,
     amd: hip-dev, debian: libamdhip64-dev}
  - {name: hipSOLVER, cuda: [cusolver], link: hipsolver, table: cusolver,
     header: hipsolver/hipsolver.h, target: "roc::hipsolver", package: hipsolver}
  - {name: hipSPARSE, cuda: [cusparse], link: hipsparse, table: cusparse,
     header: hipsparse/hipsparse.h, target: "roc::hipsparse", package: hipsparse}
  - {name: MIOpen, cuda: [cudnn], link: MIOpen, table: cudnn,
     header: miopen/miopen.h, target: MIOpen, package: miopen, amd: miopen-hip-dev}
  - {name: RCCL, cuda: [nccl], link: rccl, table: nccl,
     header: rccl/rccl.h, target: "roc::rccl", package: rccl}
  - {name: ROCm SMI, cuda: [nvidia-ml, nvml], link: rocm_smi64, table: nvml,
     header: rocm_smi/rocm_smi.h, target: rocm_smi64, package: rocm_smi,
     amd: rocm-smi-lib, debian: librocm-smi-dev}
  - {name: rocThrust, table: thrust,
     header: thrust/version.h, target: "roc::rocthrust", package: rocthrust}
  - {name: rocTX, cuda: [nvToolsExt, nvtx3interop, nvtx3], link: roctx64, table: nvtx,
     header: roctracer/roctx.h, target: roctx64, amd: roctracer-dev, debian: libroctx-dev}

# Parts of the libraries above, which need nothing of their own.
parts: [cudadevrt, culibos, cusolver_lapack, cusolver_metis, nvrtc-builtins]

# Those with no equal: of a CUDA toolkit, and those that are installed apart.
unported: [cufftw, cufile, cupti, cusolverMg, nppc, nppial, nppicc, nppicom, nppidei, nppif, nppig,
           nppim, nppist, nppisu, nppitc, npps, nvfatbin, nvJitLink, nvjpeg,
           nvptxcompiler, nvvm]
unported-apart: [cudla, cuFile, cufilt, cusparseLt, cutensor, nppi, nvcuvid, nvgraph, nvidia-encode,
                 nvinfer, nvshmem]
