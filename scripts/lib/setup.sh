# shellcheck shell=bash disable=SC2034
# Installing and building, for the scripts beside this folder. All of it prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Each need is "Debian package:command" or "Debian package:/part/of/a/path under a usual prefix".
build_needs=(g++:c++ cmake:cmake ninja-build:ninja libcli11-dev:/include/CLI/CLI.hpp
  libfmt-dev:/include/fmt/core.h nlohmann-json3-dev:/include/nlohmann/json.hpp
  libtomlplusplus-dev:/include/toml++/toml.h)
clang_needs=(clang:clang++ 'libclang-rt-14-dev:/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.asan-*')
language_needs=(python3:python3 default-jdk-headless:javac nodejs:node)
test_needs=("${clang_needs[@]}" "${language_needs[@]}" make:make libgtest-dev:/include/gtest/gtest.h
  libgmock-dev:/include/gmock/gmock.h librapidcheck-dev:/include/rapidcheck.h
  python3-pytest:pytest-3 python3-pexpect:/lib/python3/dist-packages/pexpect
  python3-pyte:/lib/python3/dist-packages/pyte pypy3:pypy3 npm:npm chromium:chromium zsh:zsh file:file
  dpkg-dev:dpkg-shlibdeps)

is_present() {
  local prefix
  if [[ $1 != /* ]]; then
    command -v "$1" >/dev/null
    return
  fi
  for prefix in /usr /usr/local /opt/homebrew "${CMAKE_PREFIX_PATH:-/usr}"; do
    compgen -G "$prefix$1" >/dev/null && return 0
  done
  return 1
}

is_debian_12() {
  grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release && command -v apt-get >/dev/null
}

# Installs the needs that are not met on Debian 12, and names them elsewhere.
require() {
  local need answer missing=() as_root=()
  for need in "$@"; do
    is_present "${need#*:}" || missing+=("${need%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! is_debian_12; then
    echo "gridwalk: please install these (by their Debian names): ${missing[*]}"
    exit 3
  fi
  echo "gridwalk: these Debian packages are missing and will be installed: ${missing[*]}"
  # Standard input may be the problem's input, so the question goes through the terminal itself.
  if [[ -t 2 ]] && { : </dev/tty; } 2>/dev/null; then
    read -r -p "Install them now? [Y/n] " answer </dev/tty || answer=n
    [[ $answer =~ ^([Yy].*)?$ ]] || exit 3
  fi
  ((EUID == 0)) || as_root=(sudo)
  if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}"; } </dev/null; then
    echo "gridwalk: that failed; as root, run: apt-get install ${missing[*]}"
    exit 3
  fi
} >&2

# Installs conda-forge's packages into a folder, unless those very ones are there.
require_conda() (
  local folder=$1
  shift
  [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]] || exit 0
  if ! command -v micromamba >/dev/null; then
    echo "gridwalk: please install micromamba, which fetches these from conda-forge: $*"
    exit 3
  fi
  echo "gridwalk: installing into ${folder#"$root"/}: $*"
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" || exit 3
  echo "$*" >"$folder/installed"
) >&2 </dev/null

# Passes on Ninja's errors, and its progress as one changing line on a terminal.
show_progress() {
  local line counting=false
  while IFS= read -r line; do
    [[ $line != *'Re-checking globbed'* && $line != *'no work to do'* ]] || continue
    if [[ -t 2 && $line =~ ^\[([0-9]+)/([0-9]+)\] ]]; then
      printf '\r\e[Kgridwalk: building, %d of %d steps' "${BASH_REMATCH[@]:1}"
      counting=true
      continue
    fi
    ! $counting || printf '\r\e[K'
    counting=false
    printf '%s\n' "$line"
  done
  ! $counting || printf '\r\e[K'
}

# Brings a CMake preset up to date, or only the given targets. Says nothing if it already is.
build() (
  cd "$root" || exit 3
  local preset=$1 folder=build/${1/#dev/release} options=()
  shift
  mkdir -p build
  # Two scripts in one pipeline must not build at once.
  if command -v flock >/dev/null; then
    exec 9>"$folder.lock"
    flock 9
  fi
  # A warning that only another compiler gives must not keep a user from building.
  ! is_debian_12 || [[ $HOSTTYPE != x86_64 || $preset == portable ]] || options=(-DGRIDWALK_WERROR=ON)
  if [[ ! -f $folder/build.ninja ]]; then
    echo "gridwalk: the first build takes a minute or two"
    cmake --preset "$preset" "${options[@]}" >/dev/null || exit 3
  elif [[ $preset == dev ]] && ! grep -qx 'BUILD_TESTING:BOOL=ON' "$folder/CMakeCache.txt"; then
    cmake --preset dev >/dev/null || exit 3
  fi
  cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"} |
    show_progress
  ((PIPESTATUS[0] == 0)) || exit 3
) >&2 </dev/null

# Installs the locked npm packages that drive and lint the HTML player.
require_node_modules() (
  cd "$root" || exit 3
  cmp -s package-lock.json node_modules/.installed-from && exit
  echo "gridwalk: installing the packages of package.json into node_modules"
  npm ci --no-audit --no-fund --ignore-scripts || exit 3
  cp package-lock.json node_modules/.installed-from
) >&2 </dev/null
