#pragma once

constexpr int offset = cudaSuccess;
