#pragma once
#include "offset.h"

enum { FOR_AMD = 10 };
// hipify: off
enum { FOR_NVIDIA = 20 };
// hipify: on
