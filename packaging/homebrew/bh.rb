# Builds the checkout that holds this file. See docs/guide/install.md.
class Bh < Formula
  desc "Browser harness for LLM agents"
  license "MIT"
  head "file://#{File.expand_path("../..", File.dirname(File.realpath(__FILE__)))}", using: :git, branch: "main"

  depends_on "meson" => :build
  depends_on "ninja" => :build
  depends_on "pkgconf" => :build
  depends_on "cmark-gfm"
  depends_on "glib"
  depends_on "jansson"
  depends_on "libcsv"
  depends_on "libwebsockets"
  depends_on "libyaml"
  depends_on "openssl@3"
  depends_on "quickjs"

  uses_from_macos "python" => :build
  uses_from_macos "zlib"

  def install
    system "meson", "setup", "build", "-Dstatic=false", "-Dquickjs=#{Formula["quickjs"].opt_prefix}", *std_meson_args
    system "meson", "compile", "-C", "build"
    system "meson", "install", "-C", "build"
  end

  test do
    assert_match "browser_navigate", shell_output("#{bin}/bh skill")
  end
end
