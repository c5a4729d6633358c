#include <hipify/libcudacxx/instructions.h>
