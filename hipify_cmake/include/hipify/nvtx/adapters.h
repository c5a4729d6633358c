// NVTX on rocTX, which knows only marks and ranges with a text. Of an event's attributes, the text arrives;
// colours, categories, payloads and domains are dropped, as NVTX itself does when no profiler is attached.
#ifndef HIPIFY_NVTX_H
#define HIPIFY_NVTX_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define HIPIFY_NVTX_VERSION 3
#define HIPIFY_NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(hipifyNvtxEventAttributes_t))

typedef enum hipifyNvtxColorType_t { HIPIFY_NVTX_COLOR_UNKNOWN, HIPIFY_NVTX_COLOR_ARGB } hipifyNvtxColorType_t;

typedef enum hipifyNvtxMessageType_t {
  HIPIFY_NVTX_MESSAGE_UNKNOWN,
  HIPIFY_NVTX_MESSAGE_TYPE_ASCII,
  HIPIFY_NVTX_MESSAGE_TYPE_UNICODE,
  HIPIFY_NVTX_MESSAGE_TYPE_REGISTERED
} hipifyNvtxMessageType_t;

typedef enum hipifyNvtxPayloadType_t {
  HIPIFY_NVTX_PAYLOAD_UNKNOWN,
  HIPIFY_NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  HIPIFY_NVTX_PAYLOAD_TYPE_INT64,
  HIPIFY_NVTX_PAYLOAD_TYPE_DOUBLE,
  HIPIFY_NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  HIPIFY_NVTX_PAYLOAD_TYPE_INT32,
  HIPIFY_NVTX_PAYLOAD_TYPE_FLOAT
} hipifyNvtxPayloadType_t;

typedef struct hipifyNvtxDomain* hipifyNvtxDomainHandle_t;
// A registered string is a copy of its characters.
typedef struct hipifyNvtxString* hipifyNvtxStringHandle_t;

typedef union hipifyNvtxMessageValue_t {
  const char* ascii;
  const wchar_t* unicode;
  hipifyNvtxStringHandle_t registered;
} hipifyNvtxMessageValue_t;

typedef struct hipifyNvtxEventAttributes_v2 {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  hipifyNvtxMessageValue_t message;
} hipifyNvtxEventAttributes_v2, hipifyNvtxEventAttributes_t;

static inline const char* hipifyNvtxText(const hipifyNvtxEventAttributes_t* event) {
  const char* text = NULL;
  if (event && event->messageType == HIPIFY_NVTX_MESSAGE_TYPE_ASCII) text = event->message.ascii;
  if (event && event->messageType == HIPIFY_NVTX_MESSAGE_TYPE_REGISTERED) text = (const char*)event->message.registered;
  return text ? text : "";
}

static inline void hipifyNvtxMarkEx(const hipifyNvtxEventAttributes_t* event) { roctxMarkA(hipifyNvtxText(event)); }

static inline int hipifyNvtxRangePushEx(const hipifyNvtxEventAttributes_t* event) {
  return roctxRangePushA(hipifyNvtxText(event));
}

static inline roctx_range_id_t hipifyNvtxRangeStartEx(const hipifyNvtxEventAttributes_t* event) {
  return roctxRangeStartA(hipifyNvtxText(event));
}

// Every domain is the global one, whose handle is null.
static inline hipifyNvtxDomainHandle_t hipifyNvtxDomainCreateA(const char* name) {
  return (void)name, (hipifyNvtxDomainHandle_t)0;
}

static inline void hipifyNvtxDomainDestroy(hipifyNvtxDomainHandle_t domain) { (void)domain; }

// NVTX has no call that ends a registration, so the copy lives as long as the process.
static inline hipifyNvtxStringHandle_t hipifyNvtxDomainRegisterStringA(hipifyNvtxDomainHandle_t domain,
                                                                       const char* text) {
  char* copy = text ? (char*)malloc(strlen(text) + 1) : NULL;
  (void)domain;
  return (hipifyNvtxStringHandle_t)(copy ? strcpy(copy, text) : NULL);
}

static inline void hipifyNvtxDomainMarkEx(hipifyNvtxDomainHandle_t domain, const hipifyNvtxEventAttributes_t* event) {
  (void)domain, hipifyNvtxMarkEx(event);
}

static inline int hipifyNvtxDomainRangePushEx(hipifyNvtxDomainHandle_t domain,
                                              const hipifyNvtxEventAttributes_t* event) {
  return (void)domain, hipifyNvtxRangePushEx(event);
}

static inline int hipifyNvtxDomainRangePop(hipifyNvtxDomainHandle_t domain) { return (void)domain, roctxRangePop(); }

static inline roctx_range_id_t hipifyNvtxDomainRangeStartEx(hipifyNvtxDomainHandle_t domain,
                                                            const hipifyNvtxEventAttributes_t* event) {
  return (void)domain, hipifyNvtxRangeStartEx(event);
}

static inline void hipifyNvtxDomainRangeEnd(hipifyNvtxDomainHandle_t domain, roctx_range_id_t range) {
  (void)domain, roctxRangeStop(range);
}

// rocTX cannot name threads, streams or categories. The arguments are still evaluated.
#define HIPIFY_NVTX_DROP_NAME(object, name) ((void)(object), (void)(name))
#define HIPIFY_NVTX_DROP_DOMAIN_NAME(domain, object, name) ((void)(domain), (void)(object), (void)(name))

#endif
