#include <nccl.h>

const char *average(float *data, size_t count, int ranks, int rank, cudaStream_t stream) {
  ncclUniqueId id;
  ncclComm_t comm;
  ncclGetUniqueId(&id);
  ncclCommInitRank(&comm, ranks, id, rank);
  ncclGroupStart();
  ncclAllReduce(data, data, count, ncclFloat, ncclAvg, comm, stream);
  ncclAlltoAll(data, data + count, 1, ncclBfloat16, comm, stream);
  ncclResult_t status = ncclGroupEnd();
  return status == ncclSuccess ? nullptr : ncclGetErrorString(status);
}
