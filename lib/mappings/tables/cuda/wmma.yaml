# Warp matrix functions. cu2hip/wmma.h declares the namespace under its own name.
format: 1
library: wmma
title: CUDA warp matrix functions
since: "6.0"
uses: [fp16, bf16]
otherwise:
  why: CUDA's internal names are not ported.
  instead: Use the documented functions of nvcuda::wmma.

headers:
  mma.h: cu2hip/wmma.h

namespaces:
  nvcuda:
    hip: nvcuda
    members: [
      wmma::fragment, wmma::matrix_a, wmma::matrix_b, wmma::accumulator, wmma::row_major,
      wmma::col_major, wmma::layout_t, wmma::mem_row_major, wmma::mem_col_major,
      wmma::precision::tf32, wmma::fill_fragment, wmma::load_matrix_sync, wmma::store_matrix_sync,
      wmma::mma_sync, wmma::__float_to_tf32, wmma::bmma_sync, wmma::experimental::precision::s4,
      wmma::experimental::precision::u4, wmma::experimental::precision::b1,
      wmma::experimental::bmmaBitOp, wmma::experimental::bmmaBitOpXOR, wmma::experimental::bmmaBitOpAND,
      wmma::experimental::bmmaAccumulateOp, wmma::experimental::bmmaAccumulateOpPOPC]

declarations: |
  #ifdef __CUDA__
  namespace nvcuda { namespace wmma {
  struct matrix_a;
  struct matrix_b;
  struct accumulator;
  struct row_major;
  struct col_major;
  enum layout_t { mem_row_major, mem_col_major };
  namespace precision { struct tf32; }
  template <class T> struct __cu2hip_element { typedef T type; };
  template <> struct __cu2hip_element<precision::tf32> { typedef float type; };
  namespace experimental {
  namespace precision { struct s4; struct u4; struct b1; }
  enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND };
  enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
  }
  template <> struct __cu2hip_element<experimental::precision::s4> { typedef int type; };
  template <> struct __cu2hip_element<experimental::precision::u4> { typedef unsigned type; };
  template <> struct __cu2hip_element<experimental::precision::b1> { typedef unsigned type; };
  template <class... A> __device__ void bmma_sync(A &&...);
  template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment {
    typedef typename __cu2hip_element<T>::type element_type, storage_element_type;
    enum { num_elements = 8, num_storage_elements = 8 };
    element_type x[num_elements];
  };
  template <class... A> __device__ void fill_fragment(A &&...);
  template <class... A> __device__ void load_matrix_sync(A &&...);
  template <class... A> __device__ void store_matrix_sync(A &&...);
  template <class... A> __device__ void mma_sync(A &&...);
  __device__ float __float_to_tf32(float);
  } }
  #endif
