struct Counter {
  __host__ explicit Counter(int start) : value(start) {}
  __host__ int next() { return --value; }
  int value;
};
