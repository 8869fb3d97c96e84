# What .ci/d3d11 and .ci/wine share. CARGO_PROFILE=dev tries either without a release build.
crate=crates/tilemu-d3d11
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
profile=${CARGO_PROFILE:-release}
tilemu=$target/${profile/#dev/debug}/tilemu

install_packages() {
    [ "$(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" != installed ] || return 0
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

# Builds the library, the test programs and the planet in $build, and the command. Arguments go to CMake.
build_programs() {
    cmake -S "$crate/programs" -B "$build" -DCMAKE_BUILD_TYPE=RelWithDebInfo \
        -DCMAKE_CXX_FLAGS="-Wall -Wextra -Wshadow -Werror" \
        -DTILEMU_CARGO_PROFILE="$profile" -DTILEMU_CARGO_TARGET_DIR="$target" "$@"
    cmake --build "$build" --parallel 2
    cargo build --profile "$profile" --workspace --bin tilemu
}

# Runs a command, which must end with the given status, and keeps its output in $build/output.
# A file takes the place of a pipe, which Wine's services would hold open.
expect_status() {
    local expected=$1 status=0
    "${@:2}" >"$build/output" 2>&1 </dev/null || status=$?
    head -n 60 "$build/output"
    [ $status = "$expected" ] || { echo "The status is $status, not $expected: ${*:2}" >&2; return 1; }
}

expect_output() {
    grep -qE "$1" "$build/output" || { echo "The output lacks: $1" >&2; return 1; }
}

# The output must name the line of a file of the example that holds some text.
expect_line() {
    local file=$1 text=$2
    expect_output "$file:$(grep -nF "$text" "$crate/example/$file" | tail -n 1 | cut -d: -f1)\b"
}

# The arguments start the planet.
check_planted_bugs() {
    echo "== The planet's wrong clamp is reported with its HLSL line"
    expect_status 1 "$tilemu" run -- "$@" --wrong-clamp
    expect_output '^error\[null-access\]'
    expect_line planet.hlsl 'max(wanted, own_cell)'
    expect_line planet.cpp 'DrawIndexed('

    echo "== Its stale residency map is reported with the line that unmapped the tile"
    expect_status 1 "$tilemu" run -- "$@" --stale-map
    expect_output '^error\[null-access\]'
    expect_line streamer.cpp '&unmap'
    expect_line planet.cpp 'DrawIndexed('
}
