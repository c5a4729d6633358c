#pragma once
#include <vector_types.h>
using Colour = float4;
struct Vertex { float3 position; Colour colour; int id; };
