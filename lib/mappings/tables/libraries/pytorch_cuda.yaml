# PyTorch's CUDA layer. Its names stay, since what they become depends on the PyTorch that builds the
# code. lib/rewriter/rules/warps/torch_warps.cpp ports those that mean a warp.
format: 1
library: pytorch-cuda
title: PyTorch's CUDA layer
uses: [pytorch, runtime, driver, cublas, cublaslt, cusparse, cusolver]
since: "5.0"

headers:
  ATen/cuda/*: ATen/cuda/*
  ATen/native/cuda/*: ATen/native/cuda/*
  c10/cuda/*: c10/cuda/*
  THC/*: THC/*
  ATen/cudnn/*:
    gap:
      why: PyTorch for ROCm has MIOpen behind other classes, in ATen/miopen.
      instead: Call PyTorch's own operators, such as at::convolution.

declarations: |
  #ifdef __cplusplus
  namespace c10 { namespace cuda {
  struct CUDAStream { operator cudaStream_t() const; cudaStream_t stream() const; void synchronize() const; };
  CUDAStream getCurrentCUDAStream(int = -1), getDefaultCUDAStream(int = -1), getStreamFromPool(bool = false, int = -1);
  void setCurrentCUDAStream(CUDAStream), set_device(DeviceIndex), device_synchronize();
  DeviceIndex current_device(), device_count();
  typedef DeviceGuard CUDAGuard, OptionalCUDAGuard, CUDAStreamGuard, OptionalCUDAStreamGuard;
  }}
  namespace at { namespace cuda {
  using namespace c10::cuda;
  cudaDeviceProp *getCurrentDeviceProperties(), *getDeviceProperties(int);
  cublasHandle_t getCurrentCUDABlasHandle();
  cublasLtHandle_t getCurrentCUDABlasLtHandle();
  cusparseHandle_t getCurrentCUDASparseHandle();
  cusolverDnHandle_t getCurrentCUDASolverDnHandle();
  int warp_size();
  template <class T> __host__ __device__ T ATenCeilDiv(T, T);
  namespace detail {
  constexpr int CUDA_NUM_THREADS = 1024;
  int GET_BLOCKS(int64_t, int64_t = CUDA_NUM_THREADS);
  template <class T, class I> struct TensorInfo { T *data; I sizes[25], strides[25]; int dims; };
  template <class T, class I> TensorInfo<T, I> getTensorInfo(const Tensor &);
  template <class T, class I, int> struct IndexToOffset { static __host__ __device__ I get(I, const TensorInfo<T, I> &); };
  }}}

  #define C10_CUDA_CHECK(...) do { const cudaError_t __cu2hip_status = __VA_ARGS__; } while (0)
  #define C10_CUDA_CHECK_WARN C10_CUDA_CHECK
  #define AT_CUDA_CHECK C10_CUDA_CHECK
  #define C10_CUDA_KERNEL_LAUNCH_CHECK() do {} while (0)
  #define TORCH_CUDABLAS_CHECK(...) do { const cublasStatus_t __cu2hip_status = __VA_ARGS__; } while (0)
  #define TORCH_CUDASPARSE_CHECK(...) do { const cusparseStatus_t __cu2hip_status = __VA_ARGS__; } while (0)
  #define CUDA_KERNEL_LOOP_TYPE(i, n, T) for (T i = blockIdx.x * blockDim.x + threadIdx.x; i < (n); i += blockDim.x * gridDim.x)
  #define CUDA_KERNEL_LOOP(i, n) CUDA_KERNEL_LOOP_TYPE(i, n, int)
  #define GPU_LAMBDA __host__ __device__

  #ifdef __CUDA__
  template <class T, class V> __device__ T gpuAtomicAdd(T *, V);
  template <class T, class V> __device__ T gpuAtomicMax(T *, V);
  template <class T, class V> __device__ T gpuAtomicMin(T *, V);
  template <class T, class V> __device__ void gpuAtomicAddNoReturn(T *, V);
  // Looser than any copy that a project has of its own.
  template <class T, class... A> __device__ T WARP_SHFL(T, A...);
  template <class T, class... A> __device__ T WARP_SHFL_UP(T, A...);
  template <class T, class... A> __device__ T WARP_SHFL_DOWN(T, A...);
  template <class T, class... A> __device__ T WARP_SHFL_XOR(T, A...);
  template <class... A> __device__ unsigned WARP_BALLOT(A...);
  namespace at { namespace native { namespace cuda_utils {
  template <class T> __device__ T WarpReduceSum(T);
  template <class T> __device__ T WarpReduceMax(T);
  template <class T, class = void> __device__ T BlockReduceSum(T, T *);
  template <class T, class = void> __device__ T BlockReduceMax(T, T *);
  }}}
  #endif
  #endif
