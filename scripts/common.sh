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
# conda-forge's compilers and libraries, as the preset "portable" names them.
export CU2HIP_TOOLCHAIN=$cache/tools/toolchain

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

# Debian 12 and later have all that is needed.
uses_apt() {
  have apt-get && grep -qx 'ID=debian' /etc/os-release &&
    ! grep -qxE 'VERSION_ID="([0-9]|1[01])"' /etc/os-release
}

# Prints nothing if there is none.
conda_program() { command -v micromamba mamba conda | sed -n 1p || true; }

# Only a few: conda's linker and its `cc` must not serve the programs that the tests build.
toolchain_programs=$CU2HIP_TOOLCHAIN/exported
uses_apt || PATH=$toolchain_programs:$PATH

configure() {
  local preset=default
  uses_apt || [[ ! -d $toolchain_programs ]] || preset=portable
  cmake -S "$source_root" --preset "$preset" --log-level=WARNING
}

# The one that apt already uses, unless DEBIAN_MIRROR names another.
debian_mirror() {
  local release mirror
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016  # apt expands $(REPO_URI) itself
  uris() { apt-get indextargets --format '$(REPO_URI)' "$@"; }
  # The second form needs no earlier apt-get update.
  mirror=${DEBIAN_MIRROR:-$({ uris 'Label: Debian'; uris --no-release-info "Release: $release" 'Component: main'; } | sed -n 1p)}
  [[ -n $mirror ]] || die "apt knows no Debian mirror; name one in DEBIAN_MIRROR"
  echo "$mirror"
}

rocm_major() { sed -n 's/^#define HIP_VERSION_MAJOR //p' "$1/include/hip/hip_version.h"; }

# Where the tests look for the older ROCm.
ensure_rocm_6() { "$source_root/scripts/unpack-rocm" --version 6 "$cache/rocm-6"; }

# Leaves build/bin/cu2hip with a ROCm that works: the machine's, or on Debian an unpacked one.
# Elsewhere, if there is none, it says why and sets has_rocm to false.
# shellcheck disable=SC2034  # the callers read has_rocm
ensure_rocm() {
  local report
  has_rocm=true
  # One that an earlier version unpacked may lack a library.
  if uses_apt && [[ -x $cache/rocm/bin/hipcc ]]; then
    "$source_root/scripts/unpack-rocm" --version "$(rocm_major "$cache/rocm")" "$cache/rocm"
  fi
  if report=$("$source_root/build/bin/cu2hip" doctor 2>&1) && [[ $report != *"older than"* ]]; then
    echo "$report"
    return
  fi
  [[ -z ${ROCM_PATH:-} ]] || die "ROCM_PATH is set, but is of no use:"$'\n'"$report"
  if ! uses_apt; then
    echo "$report"
    has_rocm=false
    return
  fi
  echo "There is no ROCm that works, so one is unpacked into $cache/rocm (1.1 GB)."
  "$source_root/scripts/unpack-rocm" "$cache/rocm"
  if [[ $("$source_root/build/bin/cu2hip" doctor --print-root) != "$(realpath "$cache/rocm")" ]]; then
    export ROCM_PATH=$cache/rocm
    echo "cu2hip finds the machine's own ROCm first. To use this one: export ROCM_PATH=$ROCM_PATH"
  fi
  "$source_root/build/bin/cu2hip" doctor
}
