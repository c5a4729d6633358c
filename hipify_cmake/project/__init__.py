"""The one model of a CMake project: reads its survey, and answers with the plan that builds it for AMD."""
