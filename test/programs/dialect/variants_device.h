struct Counter {
  __host__ __device__ explicit Counter(int start) : value(start) {}
  __host__ __device__ int next() { return ++value; }
  int value;
};
