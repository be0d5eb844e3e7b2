# Cooperative groups. HIP's own follow the width of the wave, so the namespace becomes ours.
format: 1
library: cooperative-groups
title: CUDA cooperative groups
since: "6.0"
otherwise:
  why: The cooperative groups of cu2hip/cooperative_groups.h do not have it.
  instead: Use the block, the grid, a tile or a coalesced group, and their public functions.

gaps:
  clusters:
    why: AMD GPUs have no thread block clusters.
    instead: Exchange data through global memory, with a cooperative launch or a second kernel.
  multi-grid:
    why: CUDA 13 removed groups that span devices, and they are not ported.
    instead: Launch a kernel on each device, and order them with events.

headers:
  cooperative_groups.h: &header cu2hip/cooperative_groups.h
  cooperative_groups/memcpy_async.h: *header
  cooperative_groups/reduce.h: *header
  cooperative_groups/scan.h: *header
  cooperative_groups/details/*:
    gap: {why: It is internal to CUDA., instead: Include cooperative_groups.h.}

namespaces:
  cooperative_groups:
    hip: cu2hip::groups
    members: [
      thread_group, thread_block, grid_group, thread_block_tile, coalesced_group, block_tile_memory,
      this_thread, this_thread_block, this_grid, coalesced_threads, tiled_partition,
      labeled_partition, binary_partition, sync, thread_rank, group_size,
      plus, less, greater, bit_and, bit_or, bit_xor, reduce, reduce_update_async, reduce_store_async,
      inclusive_scan, exclusive_scan, inclusive_scan_update, exclusive_scan_update,
      memcpy_async, wait, wait_prior, invoke_one, invoke_one_broadcast]

# Members of the namespace. They are entries so that they are also found after a using-directive.
types:
  cluster_group: {gap: clusters, declare: none}
  multi_grid_group: {gap: multi-grid, declare: none}
functions:
  this_cluster: {gap: clusters, declare: none}
  this_multi_grid: {gap: multi-grid, declare: none}

declarations: |
  #ifdef __cplusplus
  #ifdef __CUDA__
  #pragma clang force_cuda_host_device begin
  #endif
  namespace cooperative_groups {
  struct thread_group {
    void sync() const;
    unsigned long long size() const, num_threads() const, thread_rank() const;
  };
  struct thread_block : thread_group {
    struct arrival_token {};
    static void sync();
    arrival_token barrier_arrive() const;
    void barrier_wait(arrival_token &&) const;
    static unsigned size(), num_threads(), thread_rank();
    static dim3 group_index(), thread_index(), dim_threads(), group_dim();
  };
  struct grid_group : thread_group {
    struct arrival_token {};
    bool is_valid() const;
    arrival_token barrier_arrive() const;
    void barrier_wait(arrival_token &&) const;
    static unsigned long long num_blocks(), block_rank(), num_clusters(), cluster_rank();
    static dim3 block_index(), thread_index(), cluster_index();
    static dim3 dim_blocks(), dim_threads(), dim_clusters(), group_dim();
  };
  struct __cu2hip_partition : thread_group {
    unsigned size() const, num_threads() const, thread_rank() const;
    unsigned meta_group_size() const, meta_group_rank() const, ballot(int) const;
    int any(int) const, all(int) const;
    template <class T> T shfl(T, unsigned) const;
    template <class T> T shfl_up(T, unsigned) const;
    template <class T> T shfl_down(T, unsigned) const;
    template <class T> T shfl_xor(T, unsigned) const;
    template <class T> unsigned match_any(T) const;
    template <class T> unsigned match_all(T, int &) const;
  };
  struct coalesced_group : __cu2hip_partition {};
  template <unsigned N, class Parent = void> struct thread_block_tile : thread_block_tile<N> {};
  template <unsigned N> struct thread_block_tile<N, void> : __cu2hip_partition {
    static constexpr unsigned size() { return N; }
    static constexpr unsigned num_threads() { return N; }
  };
  template <unsigned = 1024> struct block_tile_memory {};

  thread_block_tile<1> this_thread();
  thread_block this_thread_block();
  template <unsigned N> thread_block this_thread_block(block_tile_memory<N> &);
  grid_group this_grid();
  coalesced_group coalesced_threads();
  template <unsigned N, class Parent> thread_block_tile<N, Parent> tiled_partition(const Parent &);
  thread_group tiled_partition(const thread_group &, unsigned);
  coalesced_group tiled_partition(const coalesced_group &, unsigned);
  template <class Label> coalesced_group labeled_partition(const thread_group &, Label);
  coalesced_group binary_partition(const thread_group &, bool);
  void sync(const thread_group &), wait(const thread_group &);
  template <unsigned> void wait_prior(const thread_group &);
  template <class G> auto thread_rank(const G &group) -> decltype(group.size());
  template <class G> auto group_size(const G &group) -> decltype(group.size());

  template <class T> struct plus { T operator()(T, T) const; };
  template <class T> struct less : plus<T> {};
  template <class T> struct greater : plus<T> {};
  template <class T> struct bit_and : plus<T> {};
  template <class T> struct bit_or : plus<T> {};
  template <class T> struct bit_xor : plus<T> {};
  template <class T, class F> T reduce(const thread_group &, T, F);
  template <class T, class... F> T inclusive_scan(const thread_group &, T, F...);
  template <class T, class... F> T exclusive_scan(const thread_group &, T, F...);
  template <class A, class T, class... F> T inclusive_scan_update(const thread_group &, A &&, T, F...);
  template <class A, class T, class... F> T exclusive_scan_update(const thread_group &, A &&, T, F...);
  template <class... A> void reduce_update_async(const thread_group &, A &&...);
  template <class... A> void reduce_store_async(const thread_group &, A &&...);
  template <class... A> void memcpy_async(const thread_group &, A &&...);
  template <class... A> void invoke_one(const thread_group &, A &&...);
  template <class F, class... A>
  auto invoke_one_broadcast(const thread_group &, F &&f, A &&...a) -> decltype(f(a...));
  }

  struct cluster_group : cooperative_groups::thread_group {};
  struct multi_grid_group : cooperative_groups::thread_group {};
  cluster_group this_cluster();
  multi_grid_group this_multi_grid();
  namespace cooperative_groups {
  using ::cluster_group;
  using ::multi_grid_group;
  using ::this_cluster;
  using ::this_multi_grid;
  }
  #ifdef __CUDA__
  #pragma clang force_cuda_host_device end
  #endif
  #endif
