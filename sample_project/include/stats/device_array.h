#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "stats/check.h"

namespace stats {

// An array in the GPU's memory that frees itself.
template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(std::size_t size) : size_(size) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes()));
    data_.reset(static_cast<T*>(memory));
    check(cudaMemset(memory, 0, bytes()));
  }

  explicit DeviceArray(const std::vector<T>& host) : DeviceArray(host.size()) {
    check(cudaMemcpy(data(), host.data(), bytes(), cudaMemcpyHostToDevice));
  }

  std::vector<T> to_host() const {
    std::vector<T> host(size_);
    check(cudaMemcpy(host.data(), data(), bytes(), cudaMemcpyDeviceToHost));
    return host;
  }

  T* data() const { return data_.get(); }
  int size() const { return static_cast<int>(size_); }

 private:
  struct Free {
    void operator()(T* memory) const { (void)cudaFree(memory); }
  };

  std::size_t bytes() const { return size_ * sizeof(T); }

  std::size_t size_;
  std::unique_ptr<T, Free> data_;
};

}  // namespace stats
