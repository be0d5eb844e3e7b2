# PyTorch's headers that are the same for every device. Nothing in them changes. The declarations
# give an extension's kernels their types, so that no PyTorch is needed, and none is parsed.
format: 1
library: pytorch
title: PyTorch
uses: [runtime, bf16]
since: "5.0"

headers:
  ATen/*: ATen/*
  c10/*: c10/*
  torch/*: torch/*

declarations: |
  #ifdef __cplusplus
  #include <algorithm>
  #include <array>
  #include <cassert>
  #include <cmath>
  #include <cstdint>
  #include <cstring>
  #include <functional>
  #include <iostream>
  #include <limits>
  #include <map>
  #include <memory>
  #include <optional>
  #include <sstream>
  #include <string>
  #include <tuple>
  #include <unordered_map>
  #include <vector>

  #ifndef USE_ROCM
  #define USE_ROCM 1
  #endif
  #define TORCH_VERSION_MAJOR 2
  #define TORCH_VERSION_MINOR 14
  #define C10_HOST __host__
  #define C10_DEVICE __device__
  #define C10_HOST_DEVICE __host__ __device__
  #define C10_ALWAYS_INLINE inline
  #define C10_RESTRICT __restrict
  #define C10_UNUSED
  #define C10_EXPORT
  #define C10_IMPORT
  #define TORCH_API
  #define C10_LIKELY(x) (x)
  #define C10_UNLIKELY(x) (x)
  #define C10_WARP_SIZE 32
  #define C10_WARP_SIZE_LOWER_BOUND 32
  #define C10_WARP_SIZE_UPPER_BOUND 32
  #define C10_LAUNCH_BOUNDS_0 __launch_bounds__(256)
  #define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(threads)
  #define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(threads)
  #define CUDA_KERNEL_ASSERT(...) if (!(__VA_ARGS__)) __builtin_trap();

  namespace c10 {
  struct __cu2hip_any { template <class... A> __host__ __device__ __cu2hip_any(const A &...); };
  template <class... A> bool __cu2hip_use(const A &...);

  #define __CU2HIP_TORCH_NUMBER(name, Cuda) struct name { \
    unsigned short x; name() = default; __host__ __device__ name(float); __host__ __device__ operator float() const; Cuda };
  #ifdef __CUDA__
  __CU2HIP_TORCH_NUMBER(Half, __host__ __device__ Half(const __half &); __host__ __device__ operator __half() const;)
  __CU2HIP_TORCH_NUMBER(BFloat16, __host__ __device__ BFloat16(const __nv_bfloat16 &);)
  #else
  __CU2HIP_TORCH_NUMBER(Half, ) __CU2HIP_TORCH_NUMBER(BFloat16, )
  #endif
  __CU2HIP_TORCH_NUMBER(Float8_e4m3fn, ) __CU2HIP_TORCH_NUMBER(Float8_e4m3fnuz, ) __CU2HIP_TORCH_NUMBER(Float8_e5m2, )
  #define __CU2HIP_TORCH_OPERATOR(op) \
    template <class T> __host__ __device__ Half &operator op(Half &, const T &); \
    template <class T> __host__ __device__ BFloat16 &operator op(BFloat16 &, const T &);
  __CU2HIP_TORCH_OPERATOR(+=) __CU2HIP_TORCH_OPERATOR(-=) __CU2HIP_TORCH_OPERATOR(*=) __CU2HIP_TORCH_OPERATOR(/=)
  template <class T> struct complex {
    T real_, imag_;
    __host__ __device__ complex(T = T(), T = T());
    __host__ __device__ T real() const, imag() const;
  };

  enum class ScalarType { Byte, Char, Short, Int, Long, Half, Float, Double, ComplexHalf, ComplexFloat, ComplexDouble,
                          Bool, BFloat16, Float8_e4m3fn, Float8_e4m3fnuz, Float8_e5m2 };
  template <ScalarType> struct __cu2hip_scalar { typedef float type; };
  #define __CU2HIP_TORCH_SCALAR(name, T) constexpr ScalarType k##name = ScalarType::name; \
    template <> struct __cu2hip_scalar<ScalarType::name> { typedef T type; };
  __CU2HIP_TORCH_SCALAR(Byte, uint8_t) __CU2HIP_TORCH_SCALAR(Char, int8_t) __CU2HIP_TORCH_SCALAR(Short, short)
  __CU2HIP_TORCH_SCALAR(Int, int) __CU2HIP_TORCH_SCALAR(Long, int64_t) __CU2HIP_TORCH_SCALAR(Half, Half)
  __CU2HIP_TORCH_SCALAR(Float, float) __CU2HIP_TORCH_SCALAR(Double, double) __CU2HIP_TORCH_SCALAR(Bool, bool)
  __CU2HIP_TORCH_SCALAR(BFloat16, BFloat16)
  enum class DeviceType { CPU, CUDA };
  constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA;
  typedef int8_t DeviceIndex;
  struct Device : __cu2hip_any { using __cu2hip_any::__cu2hip_any; DeviceIndex index() const; DeviceType type() const; bool is_cuda() const; };
  struct DeviceGuard : __cu2hip_any { using __cu2hip_any::__cu2hip_any; };
  typedef DeviceGuard OptionalDeviceGuard;
  struct Scalar : __cu2hip_any { using __cu2hip_any::__cu2hip_any; template <class T> T to() const; };
  struct TensorOptions : __cu2hip_any {
    using __cu2hip_any::__cu2hip_any;
    template <class... A> TensorOptions dtype(const A &...) const;
    template <class... A> TensorOptions device(const A &...) const;
    TensorOptions requires_grad(bool) const;
  };
  template <class... A> TensorOptions dtype(const A &...);
  template <class T> struct ArrayRef : std::vector<T> {
    ArrayRef(std::initializer_list<T>);
    template <class... A> ArrayRef(const A &...);
    std::vector<T> vec() const;
  };
  typedef ArrayRef<int64_t> IntArrayRef;
  #if __cplusplus >= 201703L
  using std::nullopt;
  using std::optional;
  #endif
  } // namespace c10

  namespace at {
  using namespace c10;
  template <class T> struct DefaultPtrTraits;
  template <class T> struct RestrictPtrTraits;
  template <class T, size_t N, template <class> class = DefaultPtrTraits, class I = int64_t> struct TensorAccessor {
    __host__ __device__ typename std::conditional<N == 1, T &, TensorAccessor<T, N - 1>>::type operator[](I) const;
    __host__ __device__ I size(I) const, stride(I) const;
    __host__ __device__ T *data() const;
  };
  template <class T, size_t N, template <class> class = DefaultPtrTraits, class I = int64_t>
  using GenericPackedTensorAccessor = TensorAccessor<T, N>;
  template <class T, size_t N, template <class> class = DefaultPtrTraits> using PackedTensorAccessor32 = TensorAccessor<T, N>;
  template <class T, size_t N, template <class> class = DefaultPtrTraits> using PackedTensorAccessor64 = TensorAccessor<T, N>;

  struct Tensor {
    int64_t dim() const, ndimension() const, numel() const, size(int64_t) const, stride(int64_t) const,
        element_size() const, nbytes() const, get_device() const;
    IntArrayRef sizes() const, strides() const;
    bool defined() const, is_cuda() const, is_cpu() const, is_contiguous(...) const, requires_grad() const;
    ScalarType scalar_type() const, dtype() const;
    struct Type { bool is_cuda() const; ScalarType scalarType() const; };
    Type type() const;
    Device device() const;
    TensorOptions options() const;
    Tensor operator[](int64_t) const;
    void *data_ptr() const, *mutable_data_ptr() const;
    const void *const_data_ptr() const;
    template <class T> T *data_ptr() const;
    template <class T> T *data() const;
    template <class T> T *mutable_data_ptr() const;
    template <class T> const T *const_data_ptr() const;
    template <class T> T item() const;
  #define __CU2HIP_TORCH_ACCESSOR(name) \
    template <class T, size_t N, template <class> class = DefaultPtrTraits, class = void> TensorAccessor<T, N> name() const;
  __CU2HIP_TORCH_ACCESSOR(accessor) __CU2HIP_TORCH_ACCESSOR(packed_accessor)
  __CU2HIP_TORCH_ACCESSOR(packed_accessor32) __CU2HIP_TORCH_ACCESSOR(packed_accessor64)
  __CU2HIP_TORCH_ACCESSOR(generic_packed_accessor)
  #define __CU2HIP_TORCH_OPERATION(name, qualifier) \
    template <class... A> Tensor name(const A &...) qualifier; \
    template <class... A> Tensor name(std::initializer_list<__cu2hip_any>, const A &...) qualifier;
  #define __CU2HIP_METHOD(name) __CU2HIP_TORCH_OPERATION(name, const)
  __CU2HIP_METHOD(abs) __CU2HIP_METHOD(add) __CU2HIP_METHOD(add_) __CU2HIP_METHOD(amax)
  __CU2HIP_METHOD(any) __CU2HIP_METHOD(all) __CU2HIP_METHOD(argsort) __CU2HIP_METHOD(as_strided)
  __CU2HIP_METHOD(cast) __CU2HIP_METHOD(clamp) __CU2HIP_METHOD(clone) __CU2HIP_METHOD(contiguous)
  __CU2HIP_METHOD(copy_) __CU2HIP_METHOD(cpu) __CU2HIP_METHOD(cuda) __CU2HIP_METHOD(cumsum)
  __CU2HIP_METHOD(detach) __CU2HIP_METHOD(div) __CU2HIP_METHOD(div_) __CU2HIP_METHOD(expand)
  __CU2HIP_METHOD(expand_as) __CU2HIP_METHOD(fill_) __CU2HIP_METHOD(flatten) __CU2HIP_METHOD(gather)
  __CU2HIP_METHOD(index) __CU2HIP_METHOD(index_select) __CU2HIP_METHOD(masked_fill_)
  __CU2HIP_METHOD(max) __CU2HIP_METHOD(mean) __CU2HIP_METHOD(min) __CU2HIP_METHOD(mm)
  __CU2HIP_METHOD(mul) __CU2HIP_METHOD(mul_) __CU2HIP_METHOD(narrow) __CU2HIP_METHOD(new_empty)
  __CU2HIP_METHOD(new_full) __CU2HIP_METHOD(new_ones) __CU2HIP_METHOD(new_zeros)
  __CU2HIP_METHOD(permute) __CU2HIP_METHOD(repeat) __CU2HIP_METHOD(reshape) __CU2HIP_METHOD(resize_)
  __CU2HIP_METHOD(resize_as_) __CU2HIP_METHOD(select) __CU2HIP_METHOD(slice) __CU2HIP_METHOD(squeeze)
  __CU2HIP_METHOD(squeeze_) __CU2HIP_METHOD(sub) __CU2HIP_METHOD(sum) __CU2HIP_METHOD(t)
  __CU2HIP_METHOD(to) __CU2HIP_METHOD(toType) __CU2HIP_METHOD(transpose) __CU2HIP_METHOD(type_as)
  __CU2HIP_METHOD(unsqueeze) __CU2HIP_METHOD(view) __CU2HIP_METHOD(view_as) __CU2HIP_METHOD(zero_)
  };
  typedef Tensor TensorBase;
  typedef ArrayRef<Tensor> TensorList;
  #define __CU2HIP_FUNCTION(name) __CU2HIP_TORCH_OPERATION(name, )
  __CU2HIP_FUNCTION(addmm) __CU2HIP_FUNCTION(arange) __CU2HIP_FUNCTION(bmm) __CU2HIP_FUNCTION(cat)
  __CU2HIP_FUNCTION(empty) __CU2HIP_FUNCTION(empty_like) __CU2HIP_FUNCTION(empty_strided)
  __CU2HIP_FUNCTION(from_blob) __CU2HIP_FUNCTION(full) __CU2HIP_FUNCTION(full_like)
  __CU2HIP_FUNCTION(matmul) __CU2HIP_FUNCTION(mm) __CU2HIP_FUNCTION(ones) __CU2HIP_FUNCTION(ones_like)
  __CU2HIP_FUNCTION(rand) __CU2HIP_FUNCTION(randn) __CU2HIP_FUNCTION(stack) __CU2HIP_FUNCTION(sum)
  __CU2HIP_FUNCTION(tensor) __CU2HIP_FUNCTION(transpose) __CU2HIP_FUNCTION(zeros)
  __CU2HIP_FUNCTION(zeros_like)
  Device device_of(const Tensor &);
  template <class T> using opmath_type = typename std::conditional<sizeof(T) == 2 && std::is_class<T>::value, float, T>::type;
  template <class T, bool> using acc_type = typename std::conditional<std::is_integral<T>::value, int64_t, opmath_type<T>>::type;
  template <class T> __host__ __device__ constexpr T ceil_div(T a, T b) { return (a + b - 1) / b; }
  } // namespace at

  namespace pybind11 {}
  namespace py = pybind11;
  namespace torch {
  using namespace at;
  constexpr ScalarType kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf,
                       kFloat32 = kFloat, kFloat64 = kDouble;
  struct Library {
    template <class... A> Library &def(const A &...);
    template <class... A> Library &impl(const A &...);
  };
  } // namespace torch

  #define __CU2HIP_TORCH_JOIN_(a, b) a##b
  #define __CU2HIP_TORCH_JOIN(a, b) __CU2HIP_TORCH_JOIN_(a, b)
  #define TORCH_LIBRARY(space, m) static void __CU2HIP_TORCH_JOIN(__cu2hip_library, __COUNTER__)(torch::Library &m)
  #define TORCH_LIBRARY_FRAGMENT(space, m) TORCH_LIBRARY(space, m)
  #define TORCH_LIBRARY_IMPL(space, key, m) TORCH_LIBRARY(space, m)
  #ifndef PYBIND11_MODULE
  #define PYBIND11_MODULE(name, m, ...) TORCH_LIBRARY(name, m)
  #endif
  // As a statement, each may stand with no semicolon.
  #define TORCH_CHECK(...) if (::c10::__cu2hip_use(__VA_ARGS__)) {}
  #define TORCH_CHECK_VALUE TORCH_CHECK
  #define TORCH_CHECK_TYPE TORCH_CHECK
  #define TORCH_CHECK_EQ TORCH_CHECK
  #define TORCH_INTERNAL_ASSERT TORCH_CHECK
  #define TORCH_WARN TORCH_CHECK
  #define STD_TORCH_CHECK TORCH_CHECK
  #define AT_ASSERT TORCH_CHECK
  #define AT_ASSERTM TORCH_CHECK
  #define AT_ERROR(...) throw ::c10::__cu2hip_use(__VA_ARGS__)

  // A few of the types are enough to show what a kernel does with each kind.
  #define AT_DISPATCH_SWITCH(t, n, ...) [&] { ::c10::__cu2hip_use(t); __VA_ARGS__ __builtin_trap(); }()
  #define AT_DISPATCH_CASE(t, ...) if (::c10::__cu2hip_use()) { typedef ::c10::__cu2hip_scalar<t>::type scalar_t; return __VA_ARGS__(); }
  #define AT_DISPATCH_CASE_FLOATING_TYPES(...) AT_DISPATCH_CASE(::c10::kFloat, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kDouble, __VA_ARGS__)
  #define AT_DISPATCH_CASE_INTEGRAL_TYPES(...) AT_DISPATCH_CASE(::c10::kInt, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kLong, __VA_ARGS__)
  #define AT_DISPATCH_CASE_ALL_TYPES(...) AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__)
  #define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...) AT_DISPATCH_FLOATING_TYPES_AND(::c10::kHalf, __VA_ARGS__)
  #define AT_DISPATCH_REDUCED_FLOATING_TYPES(t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE(::c10::kHalf, __VA_ARGS__))
  #define AT_DISPATCH_INDEX_TYPES(t, n, ...) [&] { typedef int64_t index_t; return __VA_ARGS__(); }()
  #define AT_DISPATCH_FLOATING_TYPES(t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__))
  #define AT_DISPATCH_FLOATING_TYPES_AND(a, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
  #define AT_DISPATCH_FLOATING_TYPES_AND2(a, b, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(b, __VA_ARGS__))
  #define AT_DISPATCH_FLOATING_TYPES_AND3(a, b, c, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__))
  #define AT_DISPATCH_FLOATING_TYPES_AND4(a, b, c, d, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(d, __VA_ARGS__))
  #define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES(t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__))
  #define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND(a, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
  #define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND2(a, b, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(b, __VA_ARGS__))
  #define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND3(a, b, c, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__))
  #define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND4(a, b, c, d, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(d, __VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES(t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND(a, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND2(a, b, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(b, __VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND3(a, b, c, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND4(a, b, c, d, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(d, __VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND_COMPLEX(t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND(a, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND2(a, b, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(b, __VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND3(a, b, c, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__))
  #define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND4(a, b, c, d, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(d, __VA_ARGS__))
  #define AT_DISPATCH_INTEGRAL_TYPES(t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__))
  #define AT_DISPATCH_INTEGRAL_TYPES_AND(a, t, n, ...) AT_DISPATCH_SWITCH(t, n, AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
  #endif
