"""An unedited project with libcu++ in a host unit, and beside Thrust in a `.cu` unit."""

import pytest
from support import Project, cli, run

from hipify_cmake.toolchain.libcudacxx import find_libcudacxx

FILES = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.25)
        project(mixed LANGUAGES CXX CUDA)
        add_executable(app main.cpp kernel.cu)
    """,
    "kernel.cu": """
        #include <cuda/std/utility>
        #include <thrust/version.h>
        #include <thrust/pair.h>
        #include <cuda/atomic>
        static_assert(THRUST_VERSION < 300000, "this is the Thrust beside NVIDIA's libcu++");
        __global__ void count(cuda::atomic<int>* total) { *total += thrust::make_pair(1, 2).first; }
    """,
    "main.cpp": """
        #include <cuda/barrier>
        #include <cuda/std/optional>
        #include <cstdio>
        #include <thread>
        int main() {
          int phases = 0;
          cuda::std::barrier meeting(2, [&]() noexcept { ++phases; });
          std::thread other([&] { meeting.arrive_and_wait(); meeting.arrive_and_drop(); });
          for (int round = 0; round < 3; ++round) meeting.arrive_and_wait();
          other.join();
          try { cuda::std::optional<int>().value(); } catch (const std::exception&) { printf("%d", phases); }
        }
    """,
}


@pytest.mark.rocm(7)
def test_the_drop_in_takes_the_named_folder_and_keeps_rocthrust(tmp_path):
    named = tmp_path / "my cccl"
    named.symlink_to(find_libcudacxx([]))
    assert (named / "thrust/version.h").exists()
    project = Project(tmp_path, None, FILES)
    cli("configure", "-S", project.source, "-B", project.binary, "-G", "Ninja", f"-DHIPIFY_CCCL_DIR={named}")
    assert f"-idirafter{named}" in project.build("--verbose").output
    assert run(project.binary / "app").stdout == "3"
    cli("check", "-B", project.binary)
