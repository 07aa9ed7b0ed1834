# Sourced by common.sh: Debian's sources and other architectures' packages, fetched without
# changing the system's own apt.

# private_apt DIRECTORY TYPE SUITES [SETTING...]  Leaves its configuration in DIRECTORY/apt.conf.
# It uses the mirror that the system has.
private_apt() {
    root=$1 type=$2 suites=$3
    shift 3
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') ||
        { say "This build takes its libraries from Debian, and apt knows no Debian mirror here. Run it on Debian 12." && exit 1; }
    mkdir -p "$root/parts" "$root/lists/partial" "$root/cache/archives/partial"
    : >"$root/status"
    printf '%s\n' "Types: $type" "URIs: $mirror" "Suites: $suites" 'Components: main' \
        'Signed-By: /usr/share/keyrings/debian-archive-keyring.gpg' >"$root/parts/debian.sources"
    printf '%s;\n' 'Dir::Etc::SourceList "/dev/null"' "Dir::Etc::SourceParts \"$root/parts\"" \
        "Dir::State::Lists \"$root/lists\"" "Dir::State::status \"$root/status\"" "Dir::Cache \"$root/cache\"" \
        'APT::Sandbox::User "root"' 'Acquire::Languages "none"' "$@" >"$root/apt.conf"
    quietly apt-get -c "$root/apt.conf" update
}
