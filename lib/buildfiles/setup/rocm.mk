# Sets make up for hipcc. cu2hip wrote this file; it is yours to edit.

ifndef HIP_HOST_FLAGS

# The GPUs to build for. `make GPU_TARGETS="gfx90a gfx1100"` names others.
GPU_TARGETS ?= @TARGETS@

ifndef ROCM_PATH
# AMD's Python packages, the hipcc on PATH, or the newest in /opt.
ROCM_PATH := $(or $(shell rocm-sdk path --root 2>/dev/null),$(patsubst %/bin/hipcc,%,$(or \
  $(shell command -v hipcc),$(firstword $(wildcard /opt/rocm/core/bin/hipcc /opt/rocm/bin/hipcc) \
  $(shell ls -rv /opt/rocm-*/bin/hipcc 2>/dev/null) /opt/rocm/bin/hipcc))))
endif
export PATH := $(PATH):$(ROCM_PATH)/bin

# For the support headers, and for a host compiler that reads HIP's.
cu2hip_folder := '$(subst ','\'',$(abspath $(dir $(lastword $(MAKEFILE_LIST)))..))'
HIP_HOST_FLAGS := -D__HIP_PLATFORM_AMD__ -I$(cu2hip_folder)

# Goes before hipcc, to keep flags such as -O0 and -ffast-math from device code, as nvcc does.
export HIP_LAUNCHER := sh $(cu2hip_folder)/cu2hip/launcher.sh
$(foreach rule,COMPILE.c COMPILE.cc LINK.c LINK.cc,$(eval \
  $(rule) = $$(if $$(findstring hipcc,$$(CC) $$(CXX)),$$(HIP_LAUNCHER) )$(value $(rule))))

# hipcc reads these, so no recipe has to pass them. Like nvcc, it is to compile a .cpp file for
# the host alone, and not to warn of a status that goes unread.
cu2hip_comma := ,
export HCC_AMDGPU_TARGET = $(subst $() ,$(cu2hip_comma),$(strip $(subst ;, ,$(GPU_TARGETS))))
export HIP_PLATFORM ?= amd
export HIP_COMPILE_CXX_AS_HIP := 0
export HIPCC_COMPILE_FLAGS_APPEND += $(HIP_HOST_FLAGS) -isystem $(ROCM_PATH)/include
export HIPCC_COMPILE_FLAGS_APPEND += -Wno-unused-value -Wno-unused-result
export HIPCC_LINK_FLAGS_APPEND += --offload-arch=$(HCC_AMDGPU_TARGET)

# hipcc takes an object that follows a source for a source, unless it is told otherwise.
hipcc_inputs = $(foreach file,$(1),$(if $(filter %.o %.a %.so,$(file)),-x none) $(file))

endif

# The including file may still ask for its own name.
MAKEFILE_LIST := $(filter-out %cu2hip/rocm.mk,$(MAKEFILE_LIST))
