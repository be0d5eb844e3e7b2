CUDA_HOME ?= /usr/local/cuda
NVCC = $(CUDA_HOME)/bin/nvcc
NVCCFLAGS = -O2 -gencode arch=compute_75,code=sm_75 -Xcompiler -Wall
CPPFLAGS = -I$(CUDA_HOME)/include

dot: dot.cu main.o
	$(NVCC) $(NVCCFLAGS) $^ -o $@

main.o: dot.h
