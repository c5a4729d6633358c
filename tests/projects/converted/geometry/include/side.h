#pragma once
#define SIDE 100  // The private header of this name comes first.
