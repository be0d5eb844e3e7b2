# Video Codec SDK is not ported. Its headers and prefixes are listed so that a use is reported.
format: 1
library: video
title: Video Codec SDK
prefixes: [cuvid, CUVID_, CUvideo, NvEncodeAPI, NV_ENC_, NV_OF_, NvMedia, NVMEDIA_]
otherwise: &absent
  why: NVDEC, NVENC, NvMedia and the optical flow engine need units that only NVIDIA's chips have.
  instead: Decode with rocDecode; encode with VA-API or AMF.
gaps:
  absent: *absent

headers:
  nvcuvid.h: {gap: absent}
  cuviddec.h: {gap: absent}
  nvEncodeAPI.h: {gap: absent}
  nvOpticalFlow*: {gap: absent}
  nvmedia_*: {gap: absent}
