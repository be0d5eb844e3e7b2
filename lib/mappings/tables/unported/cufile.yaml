# cuFile is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: cufile
title: cuFile
prefixes: [cuFileBatch, cuFileBuf, cuFileDriver, cuFileHandleRegister, cuFileHandleDeregister, cuFileStream,
  CUfile, CU_FILE_, CUFILE_]
otherwise: &absent
  why: GPUDirect Storage is part of NVIDIA's driver.
  instead: Read into pinned memory and copy with hipMemcpyAsync, or use hipFile where ROCm has it.
gaps:
  absent: *absent

headers:
  cufile.h: {gap: absent}
