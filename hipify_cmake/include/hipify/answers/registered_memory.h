// An NVIDIA GPU sees registered host memory at the host's address, and an AMD GPU often at another one. So a
// launch exchanges the arguments that point into such memory.
#ifndef HIPIFY_ANSWERS_REGISTERED_MEMORY_H
#define HIPIFY_ANSWERS_REGISTERED_MEMORY_H

#include <hipify/answers/last_error.h>
#include <hipify/answers/notes.h>

// A registered range whose two addresses differ. The note is on its start on the host.
struct hipifyMovedRange {
  struct hipifyNote note;
  char* onDevice;
  size_t bytes;
};
HIPIFY_PROGRAM_WIDE struct hipifyNotes hipifyMovedRanges;

static inline hipError_t hipifyNoteRegistered(hipError_t status, void* host, size_t bytes) {
  struct hipifyMovedRange* range;
  void* device = NULL;
  if (hipifyKeep(status) != hipSuccess) return status;
  if (hipHostGetDevicePointer(&device, host, 0) != hipSuccess || device == host) return status;
  range = (struct hipifyMovedRange*)hipifyNoteOf(&hipifyMovedRanges, host, sizeof *range);
  if (!range) return hipifyFail(hipErrorOutOfMemory);
  hipifyLock(&hipifyMovedRanges);
  range->onDevice = (char*)device;
  range->bytes = bytes;
  hipifyUnlock(&hipifyMovedRanges);
  return status;
}

static inline hipError_t hipifyNoteUnregistered(hipError_t status, void* host) {
  if (hipifyKeep(status) == hipSuccess) hipifyForget(&hipifyMovedRanges, host);
  return status;
}

HIPIFY_AROUND(hipError_t, hipHostRegister, (void* host, size_t bytes, unsigned flags),
              hipifyNoteRegistered(original(host, bytes, flags), host, bytes))
HIPIFY_AROUND(hipError_t, hipHostUnregister, (void* host), hipifyNoteUnregistered(original(host), host))

// Programs learn from this error that the memory is not theirs to unregister. HIP gives it from ROCm 7.
static inline hipError_t hipify_hipHostRegister(void* host, size_t bytes, unsigned flags) {
#if HIP_VERSION_MAJOR < 7
  const hipError_t earlier = hipGetLastError();
  void* device;
  if (hipHostGetDevicePointer(&device, host, 0) == hipSuccess) return hipifyFail(hipErrorHostMemoryAlreadyRegistered);
  (void)hipifyFail(earlier);
#endif
  return hipHostRegister(host, bytes, flags);
}

// A pointer just past a range is moved with it, unless it is the start of another.
static inline void* hipifyAddressOnDevice(void* pointer) {
  const struct hipifyNote* note;
  void* moved = pointer;
  hipifyLock(&hipifyMovedRanges);
  for (note = hipifyMovedRanges.first; note; note = note->next) {
    const struct hipifyMovedRange* range = (const struct hipifyMovedRange*)note;
    const size_t offset = (size_t)pointer - (size_t)note->subject;
    if (range->bytes && offset <= range->bytes) moved = range->onDevice + offset;
    if (offset < range->bytes) break;
  }
  hipifyUnlock(&hipifyMovedRanges);
  return moved;
}

#ifndef __cplusplus
__attribute__((__weak__))  // A program in C may lack the C++ library.
#endif
char* hipifyDemangle(const char* name, char* buffer, size_t* bytes, int* status) __asm__("__cxa_demangle");

// A kernel's name with its parameters, or null. The caller frees it.
static inline char* hipifySignatureOf(const char* name) {
  return name && name[0] == '_' && hipifyDemangle ? hipifyDemangle(name, NULL, NULL, NULL) : NULL;
}

enum { hipifyMostParameters = 128 };

// Takes the last character of a type: "float*", or "float (*) [4]" for a pointer to rows.
static inline int hipifyEndsPointer(const char* last) {
  if (*last != ']') return *last == '*';
  while (last[-1] >= '0' && last[-1] <= '9') --last;
  return last[-1] == '[';
}

// Says of each parameter in "void scale<int>(float*, int)" whether it is a pointer, the last one first. Gives
// their number, or -1 if the text is not understood. HIP has no other way to tell a kernel's parameters.
static inline int hipifyReadParameters(const char* signature, char isPointer[hipifyMostParameters]) {
  const char* at = signature ? __builtin_strrchr(signature, ')') : NULL;
  int count = 0, parentheses = 0, angles = 0;
  if (!at || at[1]) return -1;
  if (at[-1] == '(') return 0;
  for (isPointer[count++] = hipifyEndsPointer(at - 1); --at > signature;) {
    parentheses += (*at == ')') - (*at == '(');
    if (parentheses < 0) return angles == 0 ? count : -1;
    if (parentheses == 0) angles += (*at == '>') - (*at == '<');
    if (*at != ',' || parentheses || angles) continue;
    if (count == hipifyMostParameters) return -1;
    isPointer[count++] = hipifyEndsPointer(at - 1);
  }
  return -1;
}

// A launch's arguments, and room for the pointers among them. The caller's own are left as they are.
struct hipifyArguments {
  void* places[hipifyMostParameters];
  void* pointers[hipifyMostParameters];
};

HIPIFY_RARELY void** hipifyMoveArguments(const char* name, void** arguments, struct hipifyArguments* moved) {
  char isPointer[hipifyMostParameters];
  char* signature = hipifySignatureOf(name);
  const int count = hipifyReadParameters(signature, isPointer);
  int i;
  __builtin_free(signature);
  if (count < 0) {
    HIPIFY_TELL(
        "the parameters of the kernel %.600s are not known, so it faults if it is given memory from cudaHostRegister"
        " by its host address. Give it the address from cudaHostGetDevicePointer.",
        name ? name : "(unnamed)");
    return arguments;
  }
  for (i = 0; i < count; ++i) {
    moved->places[i] = arguments[i];
    if (!isPointer[count - 1 - i]) continue;
    __builtin_memcpy(&moved->pointers[i], arguments[i], sizeof(void*));
    moved->pointers[i] = hipifyAddressOnDevice(moved->pointers[i]);
    moved->places[i] = &moved->pointers[i];
  }
  return moved->places;
}

#endif
