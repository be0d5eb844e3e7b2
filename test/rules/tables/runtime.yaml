format: 1
library: runtime
functions:
  cudaOdd: {hip: ourOdd, returns: int}
