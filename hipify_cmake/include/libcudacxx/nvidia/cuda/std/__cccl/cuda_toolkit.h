// There is no CUDA toolkit beside this libcu++, so it must leave out what calls CUDA's runtime.
#pragma once
#define _CCCL_HAS_CTK() 0
#define _CCCL_CTK_AT_LEAST(...) 0
#define _CCCL_CTK_BELOW(...) 0
