/* platform.h: the system that this build is for. Pure code that differs by system takes a Platform,
 * so that each system's version is tested on every one. */
#pragma once

typedef enum { PLATFORM_LINUX, PLATFORM_MACOS, PLATFORM_WINDOWS } Platform;

#if defined(_WIN32)
static const Platform this_platform = PLATFORM_WINDOWS;
#elif defined(__APPLE__)
static const Platform this_platform = PLATFORM_MACOS;
#else
static const Platform this_platform = PLATFORM_LINUX;
#endif
