import os

from setuptools import setup
from torch.utils.cpp_extension import CUDA_HOME, BuildExtension, CUDAExtension

sources = ["csrc/module.cpp"]
if CUDA_HOME and os.environ.get("FORCE_CUDA") == "1":
    sources.append("csrc/scale.cu")
options = {"cxx": ["-O1"], "nvcc": ["-O2", "--use_fast_math", "-gencode", "arch=compute_80,code=sm_80"]}
setup(
    name="scaled",
    packages=["scaled"],
    ext_modules=[CUDAExtension("scaled._C", sources, extra_compile_args=options)],
    cmdclass={"build_ext": BuildExtension},
)
