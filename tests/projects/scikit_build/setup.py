"""With the file beside it, this turns examples/python_module into a scikit-build project."""

from skbuild import setup

setup(
    name="gpu-saxpy", version="1.0", packages=["gpu_saxpy"], package_dir={"": "src"}, cmake_install_dir="src"
)
