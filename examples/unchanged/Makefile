# The same project, for Make. To build it for AMD GPUs:
#
#   cu2hip exec --arch gfx90a,gfx1100 -- make
CUDA_HOME ?= /usr/local/cuda

histogram: main.o histogram.o
	$(CXX) $^ -o $@ -L$(CUDA_HOME)/lib64 -lcudart

%.o: %.cpp
	$(CXX) -O2 -I$(CUDA_HOME)/include -MMD -c $< -o $@

%.o: %.cu
	$(CUDA_HOME)/bin/nvcc -O2 -arch=sm_80 -MMD -c $< -o $@

clean:
	$(RM) histogram *.o *.d

.PHONY: clean
-include *.d
