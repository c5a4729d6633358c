// Old habits that nvcc takes, and that clang refuses unless it is told otherwise.
#ifndef HIPIFY_DEVICE_LENIENCY_H
#define HIPIFY_DEVICE_LENIENCY_H

#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#if __has_warning("-Wmissing-template-arg-list-after-template-kw")
#pragma clang diagnostic ignored "-Wmissing-template-arg-list-after-template-kw"
#endif

#endif
