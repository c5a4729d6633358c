#pragma once
#define SIDE 3
