#pragma once
#include <base/base.h>
#include <status.h>

int ops_sum();
