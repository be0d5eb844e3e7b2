# shellcheck shell=bash
# What the scripts share. They source it.

source_root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
script=$(realpath "$0")

# The same folder as cu2hip's own: a relative XDG_CACHE_HOME does not count.
if [[ ${XDG_CACHE_HOME:-} == /* ]]; then
  cache=$XDG_CACHE_HOME/cu2hip
else
  cache=~/.cache/cu2hip
fi
ruff_folder=$cache/tools/ruff
actionlint_folder=$cache/tools/actionlint
pytorch_folder=$cache/tools/pytorch

have() { command -v "$1" >/dev/null; }

step() { printf '\n== %s\n' "$*"; }

die() {
  echo "${script##*/}: error: $*" >&2
  exit 2
}

# Prints the comment that the running script opens with.
usage() {
  sed -n '1d; /^#/!q; s/^# \?//p' "$script"
  exit 0
}

# A function, and not an entry on PATH, because that folder may hold a Python too.
if ! have ruff && [[ -x $ruff_folder/bin/ruff ]]; then
  ruff() { "$ruff_folder/bin/ruff" "$@"; }
fi
if ! have actionlint && [[ -x $actionlint_folder/bin/actionlint ]]; then
  actionlint() { "$actionlint_folder/bin/actionlint" "$@"; }
fi

have_pytorch() { [[ -e $pytorch_folder/bin/pytest ]]; }

configure() { cmake -S "$source_root" --preset default --log-level=WARNING; }

rocm_major() { sed -n 's/^#define HIP_VERSION_MAJOR //p' "$1/include/hip/hip_version.h"; }

# Where the tests look for the older ROCm.
ensure_rocm_6() { "$source_root/scripts/unpack-rocm" --version 6 "$cache/rocm-6"; }

# Leaves build/bin/cu2hip with a ROCm that works: the machine's, or else an unpacked one.
ensure_rocm() {
  local report
  # One that an earlier version unpacked may lack a library.
  [[ ! -x $cache/rocm/bin/hipcc ]] ||
    "$source_root/scripts/unpack-rocm" --version "$(rocm_major "$cache/rocm")" "$cache/rocm"
  if report=$("$source_root/build/bin/cu2hip" doctor 2>&1); then
    echo "$report"
    return
  fi
  [[ -z ${ROCM_PATH:-} ]] || die "ROCM_PATH is set, but is of no use:"$'\n'"$report"
  echo "There is no ROCm that works, so one is unpacked into $cache/rocm (1.1 GB)."
  "$source_root/scripts/unpack-rocm" "$cache/rocm"
  if have hipcc || [[ -x /opt/rocm/bin/hipcc ]]; then
    export ROCM_PATH=$cache/rocm
    echo "cu2hip finds the machine's own ROCm first. To use this one: export ROCM_PATH=$ROCM_PATH"
  fi
  "$source_root/build/bin/cu2hip" doctor
}
