# nvJPEG is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: nvjpeg
title: nvJPEG
prefixes: [nvjpeg, nvjpeg2k, NVJPEG_, NVJPEG2K_]
otherwise: &absent
  why: No AMD library has nvJPEG's interface.
  instead: Decode with rocJPEG; encode on the host, with libjpeg-turbo.
gaps:
  absent: *absent

headers:
  nvjpeg.h: {gap: absent}
  nvjpeg2k.h: {gap: absent}

# Code tests these to learn whether the header was included.
macros:
  NV_JPEG_HEADER: {gap: absent}
  NVJPEGAPI: {gap: absent}
