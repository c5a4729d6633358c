CUDA_PATH ?= /usr/local/cuda
NVCC ?= $(CUDA_PATH)/bin/nvcc
NVCCFLAGS = -O2 -std=c++17 -gencode arch=compute_70,code=sm_70 -Xcompiler -Wall,-fPIC
CPPFLAGS = -Iinclude -I/usr/local/cuda/include -MMD -MP
LDLIBS = -L/usr/local/cuda/lib64 -lcudart

DEVICE_OBJECTS = src/sum.o src/weights.o

app: src/main.o src/devices.o $(DEVICE_OBJECTS) device_code.o
	$(CXX) $^ $(LDLIBS) -o $@

device_code.o: $(DEVICE_OBJECTS)
	$(NVCC) $(NVCCFLAGS) -dlink $^ -o $@

libweights.a: src/weights.o
	$(NVCC) -lib $^ -o $@

from_archive: src/main.o src/devices.o src/sum.o libweights.a
	$(NVCC) -L. -lweights src/main.o src/devices.o src/sum.o -o $@

%.o: %.cu
	$(NVCC) $(NVCCFLAGS) $(CPPFLAGS) -dc $< -o $@

test: app
	./app

-include src/*.d
