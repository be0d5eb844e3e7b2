# AMD GPU processors, as the compiler and the HIP runtime name them. A test checks the ids, wave
# sizes and features against LLVM's.
#
#   wave      the lanes of a wave in HIP code
#   features  the settings that a target id may name, as in gfx90a:xnack-
#   generic   the target whose code also loads on this chip
#   products  for display and look-up; case, spaces and the brand words do not matter in a look-up
#
# needs-7 marks a chip that HIP 6.4's runtime lacks, and generic-needs-7 one for which it does not
# load the generic target's code.
format: 1

# A flexible preset leaves out, with a warning, those of its targets that cannot be built.
presets:
  - name: default
    summary: PyTorch's 15, and every RDNA 1 and RDNA 2 chip
    flexible: true
    targets: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1101, gfx1102,
              gfx1103, gfx1150, gfx1151, gfx1200, gfx1201, gfx10-1-generic, gfx10-3-generic]
  - name: pytorch
    summary: the 15 that PyTorch is built for
    targets: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1101, gfx1102,
              gfx1103, gfx1150, gfx1151, gfx1200, gfx1201]
  - {name: portable, summary: the fewest slices that cover every chip, rule: fewest-slices,
     flexible: true}
  - {name: all, summary: a slice of its own for every chip, rule: every-chip, flexible: true}
  - {name: native, summary: the GPUs of this machine, rule: this-machine}
  - {name: spirv, summary: compiled for the GPU when the program loads, targets: [amdgcnspirv]}

# What chips can do, where that is not the default that target_table.h gives. `chips` names ids or
# architectures, and a later row wins. The `docs` target makes compat/cu2hip/detail/chip.h from this.
abilities:
  - {chips: [GCN 4, GCN 5, RDNA 1, RDNA 2], double-ratio: 16}
  - {chips: [GCN 5, CDNA 1, CDNA 2], wall-clock-mhz: 25}
  - {chips: [gfx906, CDNA 1], double-ratio: 2}
  - {chips: [CDNA 2], double-ratio: 1, filters-textures: 0}
  - {chips: [CDNA 3, CDNA 4], double-ratio: 1, has-textures: 0, filters-textures: 0}
  - {chips: [CDNA 3, CDNA 4, RDNA 4, gfx1250], atomics-reach-host: 1}
  - {chips: [CDNA 4], shared-kib: 160}
  - {chips: [RDNA 3, RDNA 3.5], clock-bits: 20}
  - {chips: [GCN 4], generation: 8, most-waves: 10}
  - {chips: [GCN 5, CDNA 1], generation: 9, most-waves: 10}
  - {chips: [CDNA 2, CDNA 3, CDNA 4], generation: 9, most-waves: 8, has-wide-mfma: 1}
  - {chips: [RDNA 1], generation: 10, most-waves: 20}
  - {chips: [RDNA 2], generation: 10}
  - {chips: [RDNA 3, RDNA 3.5], generation: 11, has-matrix-cores: 1}
  - {chips: [RDNA 4], generation: 12, has-matrix-cores: 1, has-ocp-fp8: 1}
  - {chips: [CDNA 1, CDNA 2, CDNA 3, CDNA 4], has-matrix-cores: 1}
  - {chips: [CDNA 2], keeps-matrix-subnormals: 0}
  - {chips: [CDNA 4], has-ocp-fp8: 1}

processors:
  - {id: gfx803, architecture: GCN 4, wave: 64,
     products: [RX 460, RX 470, RX 480, RX 570, RX 580, RX 590]}

  - {id: gfx900, architecture: GCN 5, wave: 64, features: [xnack], generic: gfx9-generic,
     products: [RX Vega 56, RX Vega 64, MI25]}
  - {id: gfx902, architecture: GCN 5, wave: 64, features: [xnack], generic: gfx9-generic,
     products: [Ryzen 3 2200G, Ryzen 5 2400G]}
  - {id: gfx904, architecture: GCN 5, wave: 64, features: [xnack], generic: gfx9-generic}
  - {id: gfx906, architecture: GCN 5, wave: 64, features: [sramecc, xnack], generic: gfx9-generic,
     products: [Radeon VII, MI50, MI60]}
  - {id: gfx909, architecture: GCN 5, wave: 64, features: [xnack], generic: gfx9-generic}
  - {id: gfx90c, architecture: GCN 5, wave: 64, features: [xnack], generic: gfx9-generic,
     products: [Ryzen 5 4600G, Ryzen 7 4700G, Ryzen 5 5600G, Ryzen 7 5700G]}

  - {id: gfx908, architecture: CDNA 1, wave: 64, features: [sramecc, xnack], products: [MI100]}
  - {id: gfx90a, architecture: CDNA 2, wave: 64, features: [sramecc, xnack],
     products: [MI210, MI250, MI250X]}
  - {id: gfx942, architecture: CDNA 3, wave: 64, features: [sramecc, xnack],
     generic: gfx9-4-generic, products: [MI300A, MI300X, MI325X]}
  - {id: gfx950, architecture: CDNA 4, wave: 64, features: [sramecc, xnack],
     generic: gfx9-4-generic, products: [MI350X, MI355X], needs-7: true}

  - {id: gfx1010, architecture: RDNA 1, wave: 32, features: [xnack], generic: gfx10-1-generic,
     products: [RX 5600, RX 5600 XT, RX 5700, RX 5700 XT, Pro W5700]}
  - {id: gfx1011, architecture: RDNA 1, wave: 32, features: [xnack], generic: gfx10-1-generic,
     products: [Pro V520]}
  - {id: gfx1012, architecture: RDNA 1, wave: 32, features: [xnack], generic: gfx10-1-generic,
     products: [RX 5300, RX 5500, RX 5500 XT, Pro W5500]}
  - {id: gfx1013, architecture: RDNA 1, wave: 32, features: [xnack], generic: gfx10-1-generic}

  - {id: gfx1030, architecture: RDNA 2, wave: 32, generic: gfx10-3-generic,
     products: [RX 6800, RX 6800 XT, RX 6900 XT, RX 6950 XT, Pro W6800, Pro V620]}
  - {id: gfx1031, architecture: RDNA 2, wave: 32, generic: gfx10-3-generic,
     products: [RX 6700, RX 6700 XT, RX 6750 XT, RX 6800M]}
  - {id: gfx1032, architecture: RDNA 2, wave: 32, generic: gfx10-3-generic,
     products: [RX 6600, RX 6600 XT, RX 6650 XT, Pro W6600]}
  - {id: gfx1033, architecture: RDNA 2, wave: 32, generic: gfx10-3-generic, products: [Steam Deck]}
  - {id: gfx1034, architecture: RDNA 2, wave: 32, generic: gfx10-3-generic,
     products: [RX 6400, RX 6500 XT]}
  - {id: gfx1035, architecture: RDNA 2, wave: 32, generic: gfx10-3-generic,
     products: [Radeon 660M, Radeon 680M]}
  - {id: gfx1036, architecture: RDNA 2, wave: 32, generic: gfx10-3-generic}

  - {id: gfx1100, architecture: RDNA 3, wave: 32, generic: gfx11-generic,
     products: [RX 7900 GRE, RX 7900 XT, RX 7900 XTX, Pro W7800, Pro W7900]}
  - {id: gfx1101, architecture: RDNA 3, wave: 32, generic: gfx11-generic,
     products: [RX 7700, RX 7700 XT, RX 7800 XT, Pro W7700, Pro V710]}
  - {id: gfx1102, architecture: RDNA 3, wave: 32, generic: gfx11-generic,
     products: [RX 7600, RX 7600 XT, RX 7700S, Pro W7500, Pro W7600]}
  - {id: gfx1103, architecture: RDNA 3, wave: 32, generic: gfx11-generic,
     products: [Radeon 760M, Radeon 780M]}
  - {id: gfx1150, architecture: RDNA 3.5, wave: 32, generic: gfx11-generic,
     products: [Strix Point, Radeon 880M, Radeon 890M]}
  - {id: gfx1151, architecture: RDNA 3.5, wave: 32, generic: gfx11-generic,
     products: [Strix Halo, Radeon 8050S, Radeon 8060S]}
  - {id: gfx1152, architecture: RDNA 3.5, wave: 32, generic: gfx11-generic,
     products: [Radeon 860M], generic-needs-7: true}
  - {id: gfx1153, architecture: RDNA 3.5, wave: 32, generic: gfx11-generic, generic-needs-7: true}

  - {id: gfx1200, architecture: RDNA 4, wave: 32, generic: gfx12-generic,
     products: [RX 9060, RX 9060 XT]}
  - {id: gfx1201, architecture: RDNA 4, wave: 32, generic: gfx12-generic,
     products: [RX 9070, RX 9070 GRE, RX 9070 XT, AI Pro R9700]}
  - {id: gfx1250, architecture: Instinct, wave: 32, needs-7: true}

  - {id: gfx9-generic, architecture: GCN 5, wave: 64, features: [xnack]}
  - {id: gfx9-4-generic, architecture: CDNA 3, wave: 64, features: [sramecc, xnack]}
  - {id: gfx10-1-generic, architecture: RDNA 1, wave: 32, features: [xnack]}
  - {id: gfx10-3-generic, architecture: RDNA 2, wave: 32}
  - {id: gfx11-generic, architecture: RDNA 3, wave: 32}
  - {id: gfx12-generic, architecture: RDNA 4, wave: 32}
