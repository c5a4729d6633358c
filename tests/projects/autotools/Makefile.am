bin_PROGRAMS = fill
fill_SOURCES = main.cpp kernel.cu

.cu.o:
	$(NVCC) $(DEFAULT_INCLUDES) -c $< -o $@
