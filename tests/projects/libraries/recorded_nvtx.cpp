#include <nvToolsExt.h>

#include "record.h"

void roctxMarkA(const char* text) { record("mark", text); }
int roctxRangePushA(const char* text) { return record("push", text), 3; }
int roctxRangePop() { return record("pop"), 4; }
uint64_t roctxRangeStartA(const char* text) { return record("start", text), 5; }
void roctxRangeStop(uint64_t range) { record("stop", range); }

int main() {
  nvtxEventAttributes_t event = {};
  nvtxMarkEx(&event);
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "plain";
  nvtxMarkEx(&event);
  record("level", nvtxRangePushEx(&event));
  nvtxRangeEnd(nvtxRangeStartEx(&event));

  const nvtxDomainHandle_t domain = nvtxDomainCreateA("domain");
  char text[] = "registered";
  event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
  event.message.registered = nvtxDomainRegisterStringA(domain, text);
  text[0] = 0;
  nvtxDomainMarkEx(domain, &event);
  record("level", nvtxDomainRangePushEx(domain, &event));
  record("level", nvtxDomainRangePop(domain));
  nvtxDomainRangeEnd(domain, nvtxDomainRangeStartEx(domain, &event));

  int category = 0;
  nvtxNameCategoryA(++category, "first");
  nvtxDomainNameCategoryA(domain, ++category, "second");
  record("categories", category);
  nvtxDomainDestroy(domain);
}
