// Shields a library's header and its adapters from the code around the include, until library_end.inc.

// NVIDIA's headers may stand in an `extern "C"` block. ROCm's bring templates.
#ifdef __cplusplus
extern "C++" {
#endif

#include <hipify/common/hide_macros.inc>
