/* In a C file that includes cublas.h, hipBLAS's names stand for the functions of that API. hipBLAS
 * 2 has macros of its own for those on complex numbers. */

#undef hipblasCaxpy
#define hipblasCaxpy cu2hipblasCaxpyLegacy
#undef hipblasCcopy
#define hipblasCcopy cu2hipblasCcopyLegacy
#undef hipblasCdotc
#define hipblasCdotc cu2hipblasCdotcLegacy
#undef hipblasCdotu
#define hipblasCdotu cu2hipblasCdotuLegacy
#undef hipblasCgbmv
#define hipblasCgbmv cu2hipblasCgbmvLegacy
#undef hipblasCgemm
#define hipblasCgemm cu2hipblasCgemmLegacy
#undef hipblasCgemv
#define hipblasCgemv cu2hipblasCgemvLegacy
#undef hipblasCgerc
#define hipblasCgerc cu2hipblasCgercLegacy
#undef hipblasCgeru
#define hipblasCgeru cu2hipblasCgeruLegacy
#undef hipblasChbmv
#define hipblasChbmv cu2hipblasChbmvLegacy
#undef hipblasChemm
#define hipblasChemm cu2hipblasChemmLegacy
#undef hipblasChemv
#define hipblasChemv cu2hipblasChemvLegacy
#undef hipblasCher
#define hipblasCher cu2hipblasCherLegacy
#undef hipblasCher2
#define hipblasCher2 cu2hipblasCher2Legacy
#undef hipblasCher2k
#define hipblasCher2k cu2hipblasCher2kLegacy
#undef hipblasCherk
#define hipblasCherk cu2hipblasCherkLegacy
#undef hipblasChpmv
#define hipblasChpmv cu2hipblasChpmvLegacy
#undef hipblasChpr
#define hipblasChpr cu2hipblasChprLegacy
#undef hipblasChpr2
#define hipblasChpr2 cu2hipblasChpr2Legacy
#undef hipblasCrot
#define hipblasCrot cu2hipblasCrotLegacy
#undef hipblasCrotg
#define hipblasCrotg cu2hipblasCrotgLegacy
#undef hipblasCscal
#define hipblasCscal cu2hipblasCscalLegacy
#undef hipblasCsrot
#define hipblasCsrot cu2hipblasCsrotLegacy
#undef hipblasCsscal
#define hipblasCsscal cu2hipblasCsscalLegacy
#undef hipblasCswap
#define hipblasCswap cu2hipblasCswapLegacy
#undef hipblasCsymm
#define hipblasCsymm cu2hipblasCsymmLegacy
#undef hipblasCsyr2k
#define hipblasCsyr2k cu2hipblasCsyr2kLegacy
#undef hipblasCsyrk
#define hipblasCsyrk cu2hipblasCsyrkLegacy
#undef hipblasCtbmv
#define hipblasCtbmv cu2hipblasCtbmvLegacy
#undef hipblasCtbsv
#define hipblasCtbsv cu2hipblasCtbsvLegacy
#undef hipblasCtpmv
#define hipblasCtpmv cu2hipblasCtpmvLegacy
#undef hipblasCtpsv
#define hipblasCtpsv cu2hipblasCtpsvLegacy
#undef hipblasCtrmm
#define hipblasCtrmm cu2hipblasCtrmmLegacy
#undef hipblasCtrmv
#define hipblasCtrmv cu2hipblasCtrmvLegacy
#undef hipblasCtrsm
#define hipblasCtrsm cu2hipblasCtrsmLegacy
#undef hipblasCtrsv
#define hipblasCtrsv cu2hipblasCtrsvLegacy
#define hipblasDasum cu2hipblasDasumLegacy
#define hipblasDaxpy cu2hipblasDaxpyLegacy
#define hipblasDcopy cu2hipblasDcopyLegacy
#define hipblasDdot cu2hipblasDdotLegacy
#define hipblasDgbmv cu2hipblasDgbmvLegacy
#define hipblasDgemm cu2hipblasDgemmLegacy
#define hipblasDgemv cu2hipblasDgemvLegacy
#define hipblasDger cu2hipblasDgerLegacy
#define hipblasDnrm2 cu2hipblasDnrm2Legacy
#define hipblasDrot cu2hipblasDrotLegacy
#define hipblasDrotg cu2hipblasDrotgLegacy
#define hipblasDrotm cu2hipblasDrotmLegacy
#define hipblasDrotmg cu2hipblasDrotmgLegacy
#define hipblasDsbmv cu2hipblasDsbmvLegacy
#define hipblasDscal cu2hipblasDscalLegacy
#define hipblasDspmv cu2hipblasDspmvLegacy
#define hipblasDspr cu2hipblasDsprLegacy
#define hipblasDspr2 cu2hipblasDspr2Legacy
#define hipblasDswap cu2hipblasDswapLegacy
#define hipblasDsymm cu2hipblasDsymmLegacy
#define hipblasDsymv cu2hipblasDsymvLegacy
#define hipblasDsyr cu2hipblasDsyrLegacy
#define hipblasDsyr2 cu2hipblasDsyr2Legacy
#define hipblasDsyr2k cu2hipblasDsyr2kLegacy
#define hipblasDsyrk cu2hipblasDsyrkLegacy
#define hipblasDtbmv cu2hipblasDtbmvLegacy
#define hipblasDtbsv cu2hipblasDtbsvLegacy
#define hipblasDtpmv cu2hipblasDtpmvLegacy
#define hipblasDtpsv cu2hipblasDtpsvLegacy
#define hipblasDtrmm cu2hipblasDtrmmLegacy
#define hipblasDtrmv cu2hipblasDtrmvLegacy
#define hipblasDtrsm cu2hipblasDtrsmLegacy
#define hipblasDtrsv cu2hipblasDtrsvLegacy
#undef hipblasDzasum
#define hipblasDzasum cu2hipblasDzasumLegacy
#undef hipblasDznrm2
#define hipblasDznrm2 cu2hipblasDznrm2Legacy
#undef hipblasIcamax
#define hipblasIcamax cu2hipblasIcamaxLegacy
#undef hipblasIcamin
#define hipblasIcamin cu2hipblasIcaminLegacy
#define hipblasIdamax cu2hipblasIdamaxLegacy
#define hipblasIdamin cu2hipblasIdaminLegacy
#define hipblasIsamax cu2hipblasIsamaxLegacy
#define hipblasIsamin cu2hipblasIsaminLegacy
#undef hipblasIzamax
#define hipblasIzamax cu2hipblasIzamaxLegacy
#undef hipblasIzamin
#define hipblasIzamin cu2hipblasIzaminLegacy
#define hipblasSasum cu2hipblasSasumLegacy
#define hipblasSaxpy cu2hipblasSaxpyLegacy
#undef hipblasScasum
#define hipblasScasum cu2hipblasScasumLegacy
#undef hipblasScnrm2
#define hipblasScnrm2 cu2hipblasScnrm2Legacy
#define hipblasScopy cu2hipblasScopyLegacy
#define hipblasSdot cu2hipblasSdotLegacy
#define hipblasSgbmv cu2hipblasSgbmvLegacy
#define hipblasSgemm cu2hipblasSgemmLegacy
#define hipblasSgemv cu2hipblasSgemvLegacy
#define hipblasSger cu2hipblasSgerLegacy
#define hipblasSnrm2 cu2hipblasSnrm2Legacy
#define hipblasSrot cu2hipblasSrotLegacy
#define hipblasSrotg cu2hipblasSrotgLegacy
#define hipblasSrotm cu2hipblasSrotmLegacy
#define hipblasSrotmg cu2hipblasSrotmgLegacy
#define hipblasSsbmv cu2hipblasSsbmvLegacy
#define hipblasSscal cu2hipblasSscalLegacy
#define hipblasSspmv cu2hipblasSspmvLegacy
#define hipblasSspr cu2hipblasSsprLegacy
#define hipblasSspr2 cu2hipblasSspr2Legacy
#define hipblasSswap cu2hipblasSswapLegacy
#define hipblasSsymm cu2hipblasSsymmLegacy
#define hipblasSsymv cu2hipblasSsymvLegacy
#define hipblasSsyr cu2hipblasSsyrLegacy
#define hipblasSsyr2 cu2hipblasSsyr2Legacy
#define hipblasSsyr2k cu2hipblasSsyr2kLegacy
#define hipblasSsyrk cu2hipblasSsyrkLegacy
#define hipblasStbmv cu2hipblasStbmvLegacy
#define hipblasStbsv cu2hipblasStbsvLegacy
#define hipblasStpmv cu2hipblasStpmvLegacy
#define hipblasStpsv cu2hipblasStpsvLegacy
#define hipblasStrmm cu2hipblasStrmmLegacy
#define hipblasStrmv cu2hipblasStrmvLegacy
#define hipblasStrsm cu2hipblasStrsmLegacy
#define hipblasStrsv cu2hipblasStrsvLegacy
#undef hipblasZaxpy
#define hipblasZaxpy cu2hipblasZaxpyLegacy
#undef hipblasZcopy
#define hipblasZcopy cu2hipblasZcopyLegacy
#undef hipblasZdotc
#define hipblasZdotc cu2hipblasZdotcLegacy
#undef hipblasZdotu
#define hipblasZdotu cu2hipblasZdotuLegacy
#undef hipblasZdrot
#define hipblasZdrot cu2hipblasZdrotLegacy
#undef hipblasZdscal
#define hipblasZdscal cu2hipblasZdscalLegacy
#undef hipblasZgbmv
#define hipblasZgbmv cu2hipblasZgbmvLegacy
#undef hipblasZgemm
#define hipblasZgemm cu2hipblasZgemmLegacy
#undef hipblasZgemv
#define hipblasZgemv cu2hipblasZgemvLegacy
#undef hipblasZgerc
#define hipblasZgerc cu2hipblasZgercLegacy
#undef hipblasZgeru
#define hipblasZgeru cu2hipblasZgeruLegacy
#undef hipblasZhbmv
#define hipblasZhbmv cu2hipblasZhbmvLegacy
#undef hipblasZhemm
#define hipblasZhemm cu2hipblasZhemmLegacy
#undef hipblasZhemv
#define hipblasZhemv cu2hipblasZhemvLegacy
#undef hipblasZher
#define hipblasZher cu2hipblasZherLegacy
#undef hipblasZher2
#define hipblasZher2 cu2hipblasZher2Legacy
#undef hipblasZher2k
#define hipblasZher2k cu2hipblasZher2kLegacy
#undef hipblasZherk
#define hipblasZherk cu2hipblasZherkLegacy
#undef hipblasZhpmv
#define hipblasZhpmv cu2hipblasZhpmvLegacy
#undef hipblasZhpr
#define hipblasZhpr cu2hipblasZhprLegacy
#undef hipblasZhpr2
#define hipblasZhpr2 cu2hipblasZhpr2Legacy
#undef hipblasZrot
#define hipblasZrot cu2hipblasZrotLegacy
#undef hipblasZrotg
#define hipblasZrotg cu2hipblasZrotgLegacy
#undef hipblasZscal
#define hipblasZscal cu2hipblasZscalLegacy
#undef hipblasZswap
#define hipblasZswap cu2hipblasZswapLegacy
#undef hipblasZsymm
#define hipblasZsymm cu2hipblasZsymmLegacy
#undef hipblasZsyr2k
#define hipblasZsyr2k cu2hipblasZsyr2kLegacy
#undef hipblasZsyrk
#define hipblasZsyrk cu2hipblasZsyrkLegacy
#undef hipblasZtbmv
#define hipblasZtbmv cu2hipblasZtbmvLegacy
#undef hipblasZtbsv
#define hipblasZtbsv cu2hipblasZtbsvLegacy
#undef hipblasZtpmv
#define hipblasZtpmv cu2hipblasZtpmvLegacy
#undef hipblasZtpsv
#define hipblasZtpsv cu2hipblasZtpsvLegacy
#undef hipblasZtrmm
#define hipblasZtrmm cu2hipblasZtrmmLegacy
#undef hipblasZtrmv
#define hipblasZtrmv cu2hipblasZtrmvLegacy
#undef hipblasZtrsm
#define hipblasZtrsm cu2hipblasZtrsmLegacy
#undef hipblasZtrsv
#define hipblasZtrsv cu2hipblasZtrsvLegacy
