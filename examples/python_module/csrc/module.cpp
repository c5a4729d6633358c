#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "saxpy.h"

namespace {

PyObject* fail(cudaError_t status) {
  return PyErr_Format(PyExc_RuntimeError, "%s", cudaGetErrorName(status));
}

PyObject* device_count(PyObject*, PyObject*) {
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status != cudaSuccess && status != cudaErrorNoDevice) return fail(status);
  return PyLong_FromLong(count);
}

PyObject* cuda_version(PyObject*, PyObject*) {
  return PyLong_FromLong(CUDART_VERSION);
}

PyObject* saxpy_in_place(PyObject*, PyObject* arguments) {
  float a;
  Py_buffer x, y;
  if (!PyArg_ParseTuple(arguments, "fy*w*", &a, &x, &y)) return nullptr;
  const bool fits = x.len == y.len;
  const cudaError_t status =
      fits ? saxpy(a, static_cast<float*>(x.buf), static_cast<float*>(y.buf), x.len / sizeof(float)) : cudaSuccess;
  PyBuffer_Release(&x);
  PyBuffer_Release(&y);
  if (!fits) return PyErr_Format(PyExc_ValueError, "x and y differ in length");
  if (status != cudaSuccess) return fail(status);
  Py_RETURN_NONE;
}

PyMethodDef methods[] = {
    {"device_count", device_count, METH_NOARGS, "The number of GPUs."},
    {"cuda_version", cuda_version, METH_NOARGS, "The CUDA version that the code was compiled for."},
    {"saxpy", saxpy_in_place, METH_VARARGS, "y += a * x, for two buffers of floats."},
    {},
};
PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_native", nullptr, 0, methods};

}  // namespace

PyMODINIT_FUNC PyInit__native() { return PyModuleDef_Init(&definition); }
