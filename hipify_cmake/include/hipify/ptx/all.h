// What translated inline PTX calls. Only the files that have some include it; translate/ptx/table.py has the rows.
#ifndef HIPIFY_PTX_H
#define HIPIFY_PTX_H
#include <hipify/common/hide_macros.inc>

#include <hipify/ptx/atomics.h>
#include <hipify/ptx/barriers.h>
#include <hipify/ptx/bits.h>
#include <hipify/ptx/comparisons.h>
#include <hipify/ptx/conversions.h>
#include <hipify/ptx/integers.h>
#include <hipify/ptx/memory.h>
#include <hipify/ptx/reals.h>
#include <hipify/ptx/special.h>
#include <hipify/ptx/statement.h>
#include <hipify/ptx/video.h>
#include <hipify/ptx/warps.h>

#include <hipify/common/restore_macros.inc>
#endif
