// The project has a cuda::std of its own, so implied.h must add nothing. By its name, this comes before that.
#define HIPIFY_LIBCUDACXX_IMPLIED_H
