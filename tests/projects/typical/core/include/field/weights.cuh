#pragma once

namespace field {
__device__ float weight(int distance);
}
