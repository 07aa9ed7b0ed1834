/* Stands in for chrome.exe under Wine, which has no handle on a Linux program. It sends its
 * arguments to tests/lib/wine.mjs, which runs Chromium for as long as the connection lasts, and
 * passes on what that prints. */
#include <winsock2.h>

#include <stdio.h>
#include <stdlib.h>

int wmain(int argc, wchar_t **argv)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    SOCKET link = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {AF_INET, htons(atoi(getenv("CHROME_STAND_IN_PORT")))};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (connect(link, (struct sockaddr *)&address, sizeof address) != 0)
        return 1;
    for (int i = 1; i <= argc; i++) {
        const wchar_t *word = i < argc ? argv[i] : L"";
        send(link, (const char *)word, (int)((wcslen(word) + 1) * sizeof *word), 0);
    }
    char chunk[4096];
    for (int count; (count = recv(link, chunk, sizeof chunk, 0)) > 0; fflush(stderr))
        fwrite(chunk, 1, count, stderr);
    return 0;
}
