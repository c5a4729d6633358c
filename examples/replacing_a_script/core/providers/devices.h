// All providers share this header, so its names stay.
#pragma once

enum Device { kCpuDevice, kCudaDevice, kRocmDevice };
