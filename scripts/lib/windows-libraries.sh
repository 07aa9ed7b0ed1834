# Sourced after debian.sh: the libraries of bh.exe, built with MinGW from Debian's sources. They are
# kept in the user's cache, under a name that changes with this file.
mingw=x86_64-w64-mingw32
w64=$cache/windows-$(sha256sum <scripts/lib/windows-libraries.sh | cut -c 1-12)

# source_of PREFIX  The unpacked source whose directory starts so.
source_of() { find "$w64/work/src" -maxdepth 1 -type d -name "$1-*"; }

# with_cmake PREFIX OPTION...  None of these libraries has C++, though some ask for a compiler.
with_cmake() {
    library=$1
    shift
    quietly cmake -S "$(source_of "$library")" -B "$w64/work/$library" -G Ninja -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER=$mingw-gcc -DCMAKE_RC_COMPILER=$mingw-windres -DCMAKE_CXX_COMPILER=true \
        -DCMAKE_CXX_COMPILER_WORKS=1 -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$w64" \
        -DCMAKE_FIND_ROOT_PATH="$w64;/usr/$mingw" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY \
        -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    quietly ninja -C "$w64/work/$library" install
}

build_openssl() {
    mkdir "$w64/work/openssl"
    unused='shared module tests legacy engine dso comp autoload-config aria bf camellia cast cmp cms ct dtls ec2m
        idea md4 mdc2 rc2 rc4 seed siv sm2 sm3 sm4 srp ts whirlpool'
    quietly env -C "$w64/work/openssl" "$(source_of openssl)/Configure" mingw64 --cross-compile-prefix=$mingw- \
        --prefix="$w64" --libdir=lib -O1 $(printf 'no-%s ' $unused)
    quietly make -C "$w64/work/openssl" -j "$(nproc)" install_dev
}

# Without :STRING, its checks of OpenSSL fail unseen, and host names would go unverified.
build_libwebsockets() {
    with_cmake libwebsockets -DLWS_WITH_SHARED=OFF -DLWS_WITHOUT_TESTAPPS=ON -DLWS_WITH_MINIMAL_EXAMPLES=OFF \
        -DDISABLE_WERROR=ON -DLWS_IPV6=ON -DLWS_WITH_HTTP2=OFF -DLWS_UNIX_SOCK=OFF -DLWS_WITH_SYS_SMD=OFF \
        -DLWS_WITH_LEJP=OFF -DLWS_WITH_LEJP_CONF=OFF -DLWS_WITH_CACHE_NSCOOKIEJAR=OFF \
        -DLWS_OPENSSL_INCLUDE_DIRS="$w64/include" \
        -DLWS_OPENSSL_LIBRARIES:STRING="$w64/lib/libssl.a;$w64/lib/libcrypto.a;ws2_32;crypt32"
}

build_libcsv() {
    $mingw-gcc -Os -c "$(source_of libcsv)/libcsv.c" -o "$w64/work/csv.o"
    $mingw-ar rcs "$w64/lib/libcsv.a" "$w64/work/csv.o"
    cp "$(source_of libcsv)/csv.h" "$w64/include"
}

# GLib's build asks for gettext and libffi. Its core needs no libffi, and bh shows no translation.
build_glib() {
    glib=$(source_of glib2.0) made=$w64/work/glib
    cat >"$w64/include/libintl.h" <<'END'
#define gettext(text) ((char *)(text))
#define dgettext(domain, text) gettext(text)
#define dcgettext(domain, text, category) gettext(text)
#define ngettext(one, many, count) gettext((count) == 1 ? (one) : (many))
#define dngettext(domain, one, many, count) ngettext(one, many, count)
#define textdomain(domain) "messages"
#define bindtextdomain(domain, path) ((void)0)
#define bind_textdomain_codeset(domain, codeset) ((char *)(codeset))
#define LC_MESSAGES 1729
END
    printf '%s\n' 'Name: libffi' 'Description: unused' 'Version: 3.4' >"$w64/lib/pkgconfig/libffi.pc"
    cp /usr/$mingw/lib/pkgconfig/zlib.pc "$w64/lib/pkgconfig"
    sed -i "s/if cc.has_function('ngettext', dependencies : libintl)/if true/" "$glib/meson.build"
    quietly env PKG_CONFIG_LIBDIR="$w64/lib/pkgconfig" meson setup "$made" "$glib" \
        --cross-file packaging/windows/cross.ini --prefix "$w64" --buildtype minsize -Ddebug=false \
        --default-library static --wrap-mode nodownload -Dc_args="-I$w64/include" -Dtests=false -Dnls=disabled \
        -Dglib_debug=disabled
    quietly ninja -C "$made" glib/libglib-2.0.a
    mkdir -p "$w64/include/glib/deprecated"
    cp "$made/glib/libglib-2.0.a" "$w64/lib"
    cp "$glib/glib/glib.h" "$made/glib/glibconfig.h" "$w64/include"
    cp "$glib"/glib/*.h "$w64/include/glib"
    cp "$glib"/glib/deprecated/*.h "$w64/include/glib/deprecated"
}

# Leaves their headers and archives under $w64.
need_windows_libraries() {
    need $mingw-gcc=gcc-mingw-w64-x86-64-win32 /usr/$mingw/include/zlib.h=libz-mingw-w64-dev meson=meson \
        ninja=ninja-build cmake=cmake make=make perl=perl pkg-config=pkg-config dpkg-source=dpkg-dev
    [ ! -e "$w64/built" ] || return 0
    say "Building the libraries for Windows in $w64, which takes some minutes"
    rm -rf "$w64"
    mkdir -p "$w64/work/src" "$w64/include" "$w64/lib/pkgconfig"
    # Debian 12's libwebsockets does not build with MinGW.
    private_apt "$w64/work/apt" deb-src 'bookworm trixie'
    quietly env -C "$w64/work/src" apt-get -c "$w64/work/apt/apt.conf" source libwebsockets/trixie \
        $(printf '%s/bookworm ' glib2.0 pcre2 jansson libyaml libcsv cmark-gfm openssl)
    with_cmake pcre2 -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF
    with_cmake jansson -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
    with_cmake libyaml
    with_cmake cmark-gfm -DCMARK_SHARED=OFF -DCMARK_TESTS=OFF
    build_libcsv
    build_glib
    build_openssl
    build_libwebsockets
    rm -rf "$w64/work"
    touch "$w64/built"
}
