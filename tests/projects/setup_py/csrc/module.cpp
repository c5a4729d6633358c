#include <Python.h>

#include "scale.h"

static PyObject* scale_at(PyObject*, PyObject* address) {
  scale(static_cast<float*>(PyLong_AsVoidPtr(address)), c10::cuda::getCurrentCUDAStream());
  Py_RETURN_NONE;
}

static PyMethodDef functions[] = {{"scale_at", scale_at, METH_O, nullptr}, {}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_C", nullptr, -1, functions};

PyMODINIT_FUNC PyInit__C() {
  PyObject* module = PyModule_Create(&definition);
  PyModule_AddIntConstant(module, "factor", factor_of_kernel());
  return module;
}
