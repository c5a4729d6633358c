#pragma once
#include <status.h>

Status base_status();
