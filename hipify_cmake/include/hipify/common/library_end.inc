// Undoes library_begin.inc.
#include <hipify/common/restore_macros.inc>

#ifdef __cplusplus
}
#endif
