#include <nvtx3/nvToolsExt.h>

int main(void) {
  nvtxEventAttributes_t event = {0};
  event.version = NVTX_VERSION;
  event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.category = 2;
  event.colorType = NVTX_COLOR_ARGB;
  event.color = 0xff00ff00;
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "step";
  nvtxNameCategoryA(2, "solver");
  nvtxRangeId_t whole = nvtxRangeStartA("whole");
  nvtxRangePushEx(&event);
  nvtxRangePop();
  nvtxRangeEnd(whole);
  return 0;
}
