AC_INIT([fill], [1.0])
AM_INIT_AUTOMAKE([foreign])
AC_CONFIG_HEADERS([config.h])
AC_PROG_CC
AC_PROG_CXX
AC_ARG_WITH([cuda], [AS_HELP_STRING([--with-cuda=DIR], [the CUDA toolkit])],
            [CPPFLAGS="$CPPFLAGS -I$withval/include" LDFLAGS="$LDFLAGS -L$withval/lib64"])
AC_PATH_PROG([NVCC], [nvcc], [no], [$with_cuda/bin:$PATH])
AC_CHECK_HEADERS([cuda_runtime.h cublas_v2.h npp.h])
AC_CHECK_LIB([cudart], [cudaMalloc])
AC_CHECK_LIB([cublas], [cublasCreate_v2])
AC_CHECK_LIB([nvidia-ml], [nvmlInit_v2])
AC_CHECK_LIB([cufft], [cudaNoSuchFunction])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
