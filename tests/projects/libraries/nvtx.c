#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <stdio.h>

int main(void) {
  nvtxEventAttributes_t event = {0};
  event.version = NVTX_VERSION;
  event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.colorType = NVTX_COLOR_ARGB;
  event.color = 0xff00ff00;
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "inner";

  nvtxNameOsThreadA(1, "main");
  nvtxNameCudaStreamA((cudaStream_t)0, "default");
  const nvtxRangeId_t whole = nvtxRangeStartA("whole");
  const int outer = nvtxRangePush("outer");
  const int inner = nvtxRangePushEx(&event);
  nvtxMarkA("deepest");
  nvtxRangePop();
  nvtxRangePop();
  nvtxRangeEnd(whole);
  printf("levels %d %d, event of %d bytes\n", outer, inner, event.size);
  return 0;
}
