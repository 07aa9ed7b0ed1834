#include "browser/launch/installs.h"

#include "os/fd.h"
#include "os/file.h"

/* Any field may be NULL. A list has blanks between its names. */
static const struct {
    const char *linux_programs, *linux_folder, *flatpak;
    const char *windows_folder, *windows_program;
    const char *mac_name, *mac_folder;
} browsers[] = {
    {"google-chrome google-chrome-stable chrome", "google-chrome", "com.google.Chrome",
     "Google\\Chrome", "chrome.exe", "Google Chrome", "Google/Chrome"},
    {"microsoft-edge microsoft-edge-stable", "microsoft-edge", "com.microsoft.Edge",
     "Microsoft\\Edge", "msedge.exe", "Microsoft Edge", "Microsoft Edge"},
    {"chromium chromium-browser", "chromium", "org.chromium.Chromium", "Chromium", "chrome.exe",
     "Chromium", "Chromium"},
    {"brave-browser brave", "BraveSoftware/Brave-Browser", "com.brave.Browser",
     "BraveSoftware\\Brave-Browser", "brave.exe", "Brave Browser", "BraveSoftware/Brave-Browser"},
    {"vivaldi vivaldi-stable", "vivaldi", NULL, "Vivaldi", "vivaldi.exe", "Vivaldi", "Vivaldi"},
    {NULL, "google-chrome-beta", .mac_folder = "Google/Chrome Beta"},
};

enum { CHROMIUM = 2 };

static void add_taken(GStrvBuilder *list, char *taken)
{
    g_strv_builder_add(list, taken);
    g_free(taken);
}

static void add_linux(GStrvBuilder *list, const char *home)
{
    /* A distribution's own Chromium is the least likely to be the user's daily browser. */
    for (int i = -1; i < (int)G_N_ELEMENTS(browsers); i++) {
        g_auto(GStrv) names =
            g_strsplit(browsers[i < 0 ? CHROMIUM : i].linux_programs ?: "", " ", -1);
        if (i != CHROMIUM)
            g_strv_builder_addv(list, (const char **)names);
    }
    for (size_t i = 0; browsers[i].flatpak; i++) {
        add_taken(list, g_strconcat(home, "/.local/share/flatpak/exports/bin/", browsers[i].flatpak,
                                    NULL));
        add_taken(list, g_strconcat("/var/lib/flatpak/exports/bin/", browsers[i].flatpak, NULL));
    }
}

static void add_mac(GStrvBuilder *list, const char *home)
{
    for (size_t i = 0; browsers[i].mac_name; i++)
        for (int own = 0; own <= 1; own++)
            add_taken(list,
                      g_strdup_printf("%s/Applications/%s.app/Contents/MacOS/%s", own ? home : "",
                                      browsers[i].mac_name, browsers[i].mac_name));
}

static void add_windows(GStrvBuilder *list, char **env)
{
    static const char *const roots[] = {"PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"};
    for (size_t i = 0; browsers[i].windows_folder; i++)
        for (size_t j = 0; j < G_N_ELEMENTS(roots); j++)
            if (g_environ_getenv(env, roots[j]))
                add_taken(list, g_strjoin("\\", g_environ_getenv(env, roots[j]),
                                          browsers[i].windows_folder, "Application",
                                          browsers[i].windows_program, NULL));
    g_strv_builder_add_many(list, "chrome", "msedge", "chromium", NULL);
}

GStrv installs_programs(Platform platform, char **env)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    const char *home = g_environ_getenv(env, "HOME") ?: "";
    if (platform == PLATFORM_WINDOWS)
        add_windows(list, env);
    else if (platform == PLATFORM_MACOS)
        add_mac(list, home);
    else
        add_linux(list, home);
    return g_strv_builder_end(list);
}

GStrv installs_settings(Platform platform, const char *home, const char *config_home)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(browsers); i++) {
        if (platform == PLATFORM_LINUX)
            add_taken(list, g_strconcat(config_home, "/", browsers[i].linux_folder, NULL));
        else if (platform == PLATFORM_MACOS)
            add_taken(list, g_strconcat(home, "/Library/Application Support/",
                                        browsers[i].mac_folder, NULL));
        else if (browsers[i].windows_folder)
            add_taken(list, g_strconcat("Software\\", browsers[i].windows_folder, NULL));
    }
    return g_strv_builder_end(list);
}

/* The path that `program` is, or, as Ubuntu's chromium-browser does, starts from a script. */
static char *match_program(const char *pattern, const char *program)
{
    char start[4096] = "";
    AUTO_FD int file = file_open(program, OPEN_READ);
    bool script =
        file >= 0 && fd_read(file, start, sizeof start - 1) > 0 && g_str_has_prefix(start, "#!");
    g_autofree char *text = g_strjoin("\n", program, script ? start : "", NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

char *installs_confined_folder(const char *program, const char *home, const char *state_dir)
{
    g_autofree char *snap = match_program("/snap/bin/([a-z0-9-]+)", program);
    g_autofree char *flatpak = match_program("/flatpak/exports/bin/(\\w[\\w.-]+)", program);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, state_dir, -1);
    return snap      ? g_strdup_printf("%s/snap/%s/common/bh-%.8s", home, snap, sum)
           : flatpak ? g_strdup_printf("%s/.var/app/%s/data/bh-%.8s", home, flatpak, sum)
                     : NULL;
}
