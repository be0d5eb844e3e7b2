# Warp matrix functions. cu2hip/wmma.h declares the namespace under its own name.
format: 1
library: wmma
title: CUDA warp matrix functions
since: "6.0"
uses: [fp16, bf16]
otherwise:
  why: Fragments of 4-bit and 1-bit elements, and CUDA's internal names, are not ported.
  instead: Unpack the elements to 8 bits.

headers:
  mma.h: cu2hip/wmma.h

namespaces:
  nvcuda:
    hip: nvcuda
    members: [
      wmma::fragment, wmma::matrix_a, wmma::matrix_b, wmma::accumulator, wmma::row_major,
      wmma::col_major, wmma::layout_t, wmma::mem_row_major, wmma::mem_col_major,
      wmma::precision::tf32, wmma::fill_fragment, wmma::load_matrix_sync, wmma::store_matrix_sync,
      wmma::mma_sync, wmma::__float_to_tf32]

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
