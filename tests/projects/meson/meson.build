project('fill', 'cpp', 'cuda', default_options: ['warning_level=2', 'cuda_std=c++17'])

cuda = dependency('cuda', version: '>=11', modules: ['cublas'])
kernels = shared_library('kernels', 'kernel.cu')
executable('fill', 'main.cpp', link_with: kernels, dependencies: cuda)
