#!/bin/sh
# Runs a HIP compiler with the host's flags as nvcc treats them: they decide the macros of host and
# device code, and the machine code of the host alone. Device code is always optimised, and host
# code only if a flag says so. cu2hip wrote this file; it is yours to edit.
#
#     sh launcher.sh COMPILER ARGUMENT...

# A variable such as $(CC) may start with make's own `@`, and may hold another compiler.
program=${1#@}
shift
set -- env ${program:+"$program"} "$@"
case " $* " in
*hipcc\ * | *" -x hip "*) ;;
*) exec "$@" ;;
esac

# nvcc took a list such as -Wall,-O2 from a variable after -Xcompiler.
case " $* " in
*" -c "*)
  for argument; do
    shift
    while case $argument in -W[lpa],*) false ;; -[WOfgm]*,-*) true ;; *) false ;; esac do
      set -- "$@" "${argument%%,-*}"
      argument=-${argument#*,-}
    done
    set -- "$@" "$argument"
  done
  ;;
esac

add_macros() {
@ADD_MACROS@
}

# The words are references to the arguments, so that each stays as it is.
program='' words='' macros='' level=-O0 index=0 previous='' targets=${HCC_AMDGPU_TARGET:-}
for argument; do
  index=$((index + 1))
  word=" \"\${$index}\""
  case $previous in
  -Xarch_host) side=named ;;
  -X*=*) side=both ;;
  -X* | -mllvm | -o) side=other ;;
  *) side=both ;;
  esac
  previous=$argument
  if [ $side != other ]; then
    case $argument in
    -O*) level=$argument ;;
    -[fp]*) add_macros "$argument" ;;
    -DHIP_API_PER_THREAD_DEFAULT_STREAM*) word="$word -fgpu-default-stream=per-thread" ;;
    --offload-arch=*) targets='' ;;
    esac
  fi
  if [ $side = both ]; then
    case $argument in @ONLY_FOR_HOST@) word=" -Xarch_host$word" ;; esac
  fi
  # What comes before the first flag is the compiler, and perhaps a launcher such as ccache.
  case ${words:+-}$argument in
  -*) words=$words$word ;;
  *) program=$program$word ;;
  esac
done

# Only the last -O counts, and any other flag wins over it.
others=$macros macros=''
add_macros "$level"
defaults='@DEFAULTS@'
case $level in @UNFUSED_LEVELS@) defaults="$defaults -Xarch_host -ffp-contract=off" ;; esac
# ccache does not know that hipcc reads its GPUs from the environment.
eval "exec $program ${targets:+\"--offload-arch=\$targets\"} --start-no-unused-arguments" \
  "$defaults $macros $others --end-no-unused-arguments $words"
