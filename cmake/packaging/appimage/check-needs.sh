#!/usr/bin/env bash
# check-needs.sh PROGRAM...: fails if one needs any library but the C and C++ runtimes, or newer ones than
# Ubuntu 22.04 has.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/../common.sh"

newest_allowed=(GLIBC_2.35 GLIBCXX_3.4.30 CXXABI_1.3.13 GCC_12.0.0)

for program in "$@"; do
    headers=$(objdump --private-headers "$program")
    others=$(awk '$1 == "NEEDED" && $2 !~ /^(libc|libm|libstdc\+\+|libgcc_s|ld-linux.*)\.so/ { printf " %s", $2 }' <<<"$headers")
    [ -z "$others" ] || fail "$program needs libraries that a machine may lack:$others"
    needs=()
    for allowed in "${newest_allowed[@]}"; do
        needed=$(sed -n "s/.* \(${allowed%_*}_[0-9.]*\)$/\1/p" <<<"$headers" | sort -V | tail -n 1)
        printf '%s\n' "$needed" "$allowed" | sort -V -C || fail "$program needs $needed, and Ubuntu 22.04 has $allowed"
        needs+=("$needed")
    done
    echo "${program##*/} needs ${needs[*]}"
done
