# shellcheck shell=bash disable=SC2154
# Building for other systems, and a Windows to test in. Source setup.sh first.

# Installs the compiler of a CMake preset, and builds the program or the given targets with it.
build_for() {
  require "${build_needs[@]}"
  case $1 in
    windows)
      require g++-mingw-w64-x86-64-posix:x86_64-w64-mingw32-g++-posix \
        googletest:/src/googletest/googlemock/src/gmock-all.cc
      ;;
    portable) require_conda "$root/build/portable-tools" gxx_linux-64=12 sysroot_linux-64=2.17 ;;
    arm64) require g++-aarch64-linux-gnu:aarch64-linux-gnu-g++ ;;
    libcxx)
      require clang:clang++ 'libc++-dev:/lib/llvm-*/include/c++/v1/vector' \
        'libc++abi-dev:/lib/llvm-*/lib/libc++abi.so'
      ;;
  esac
  build "$@"
}

# Debian's Wine fails about one start in 8,000, when a random heap lands on the address that Windows
# reserves for its shared data. Some containers do not let a process turn the randomness off.
with_fixed_addresses() {
  if setarch --addr-no-randomize true 2>/dev/null; then
    setarch --addr-no-randomize "$@"
  else
    "$@"
  fi
}

# Makes `wine` a Windows 10 with a Korean user, and real Windows builds of the learners' tools.
start_wine() {
  local home=$root/build/wine tools
  require wine:wine wine64:/lib/wine/wine64 locales:/share/i18n/locales/ko_KR
  require_conda "$home/tools" --platform win-64 python=3.12 openjdk=17 nodejs=20 m2w64-gcc
  if [[ ! -d $home/locales/ko_KR.UTF-8 ]]; then
    mkdir -p "$home/locales"
    localedef --inputfile ko_KR --charmap UTF-8 "$home/locales/ko_KR.UTF-8"
  fi

  tools=Z:${home//\//\\}\\tools
  export WINEPREFIX=$home/prefix WINEDEBUG=-all USER='홍 길동' LC_CTYPE=C.UTF-8
  export WINEPATH="$tools;$tools\\Library\\lib\\jvm\\bin;Z:${root//\//\\}\\build\\windows\\mingw"
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  unset DISPLAY LC_ALL
  mkdir -p "$WINEPREFIX"
  # Started here, because its services would hold the pipes of whichever test came first.
  {
    wineserver --persistent || true
    trap 'wineserver --kill' EXIT
    with_fixed_addresses wine winecfg -v win10
  } </dev/null >/dev/null 2>&1
}
