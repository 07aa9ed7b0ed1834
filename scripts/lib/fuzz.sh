# The steps of scripts/fuzz. A target's corpus, log and findings are kept in build-fuzz/TARGET/.
results=$PWD/build-fuzz
fuzzers=$results/tests/fuzz

build_fuzzers() {
    need_compiler
    need clang=clang llvm-cov=llvm
    need "$(clang -print-runtime-dir)/libclang_rt.fuzzer-$(uname -m).a=libclang-rt-dev"
    export CC=clang
    configure build-fuzz -Doptimization=1 -Dstatic=false -Db_sanitize=address,undefined -Db_lundef=false -Dfuzz=true
    compile build-fuzz $(printf 'tests/fuzz/%s ' "$@")
}

# The sources that a target is for, from the comment at its top.
covered_by() {
    sed -n 's/^ \* Covers: //p' "tests/fuzz/$1_fuzz.c" | sed 's| \*/||'
}

# run_fuzzer TARGET ARGUMENT...  Its dictionary is the short string constants of those sources.
run_fuzzer() {
    work=$results/$1
    mkdir -p "$work/corpus" "$work/tmp"
    cat $(covered_by "$1") | grep -v '^#include' | LC_ALL=C grep -oE '"([^"\\]|\\.)*"' |
        LC_ALL=C grep -E '^"[]!#-Z[^-z]{1,40}"$' | LC_ALL=C sort -u >"$work/words"
    program=$fuzzers/$1
    shift
    FUZZ_WORDS=$work/words TMPDIR=$work/tmp LLVM_PROFILE_FILE=$work/profraw G_SLICE=always-malloc \
        UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=handle_sigtrap=1:quarantine_size_mb=32:malloc_context_size=6 \
        "$program" -dict="$work/words" -artifact_prefix="$work/" -timeout=120 -print_final_stats=1 "$@"
}

# logged TARGET ARGUMENT...  Shows the end of the log if there is a finding.
logged() {
    mkdir -p "$results/$1"
    run_fuzzer "$@" >"$results/$1/log" 2>&1 && return
    grep -v '^#[0-9]' "$results/$1/log" | cut -c1-300 | tail -n 70
    echo "FAIL fuzz $1"
    return 1
}

runs_of() { sed -n 's/^stat::number_of_executed_units: *//p' "$results/$1/log"; }

fuzz_file() { run_fuzzer "$1" "$2"; }

# Threads change what an input covers, and with that which inputs come next, as traced addresses do.
# So a target that starts threads only runs its seeds.
fuzz_briefly() {
    runs=3000
    case $1 in browser | daemon | files | relay) runs=0 ;; esac
    rm -rf "$results/$1/brief"
    mkdir -p "$results/$1/brief"
    logged "$1" -seed=1 -runs=$runs -reload=0 -use_cmp=0 -use_memmem=0 "$results/$1/brief" "tests/fuzz/seeds/$1" &&
        echo "ok   fuzz $1 ($(runs_of "$1") runs)"
}

# Of the sources that the target is for.
coverage_of() {
    printf '%s \n' $(covered_by "$1") | grep -F -f - "$results/$1/coverage" |
        awk '{ all += $8; missed += $9 } END { printf "%d%% of %d lines", 100 * (all - missed) / all, all }'
}

fuzz_for() {
    logged "$1" -max_total_time="$2" "$results/$1/corpus" "tests/fuzz/seeds/$1" || return
    llvm-profdata merge -o "$results/$1/profdata" "$results/$1/profraw"
    llvm-cov report -instr-profile "$results/$1/profdata" "$fuzzers/$1" >"$results/$1/coverage"
    echo "ok   fuzz $1 ($(runs_of "$1") runs, $(coverage_of "$1"))"
}
