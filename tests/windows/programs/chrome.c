/* Stands in for chrome.exe under Wine, which has no handle on a Linux program. It sends its
 * arguments to tests/lib/wine.mjs, which runs Chromium for as long as the connection lasts. The
 * connection then carries the DevTools pipes, or, for a browser with a port, what that prints. */
#include <winsock2.h>

#include <stdio.h>
#include <stdlib.h>

enum { CHUNK = 64 * 1024 };

static SOCKET server;

/* The end of the pipe asks Chromium to exit, and the end of the connection kills it. */
static DWORD WINAPI pass_commands(void *pipe)
{
    static char chunk[CHUNK];
    for (DWORD count; ReadFile(pipe, chunk, sizeof chunk, &count, NULL);)
        send(server, chunk, (int)count, 0);
    send(server, "\x04", 1, 0);
    return 0;
}

int wmain(int argc, wchar_t **argv)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    server = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {AF_INET, htons(atoi(getenv("CHROME_STAND_IN_PORT")))};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (connect(server, (struct sockaddr *)&address, sizeof address) != 0)
        return 1;
    setsockopt(server, IPPROTO_TCP, TCP_NODELAY, (const char *)&(BOOL){TRUE}, sizeof(BOOL));
    unsigned long reads = 0, writes = 0;
    for (int i = 1; i <= argc; i++) {
        const wchar_t *word = i < argc ? argv[i] : L"";
        if (swscanf(word, L"--remote-debugging-io-pipes=%lu,%lu", &reads, &writes) != 2)
            send(server, (const char *)word, (int)((wcslen(word) + 1) * sizeof *word), 0);
    }

    HANDLE out = reads ? ULongToHandle(writes) : GetStdHandle(STD_ERROR_HANDLE);
    if (reads) {
        /* Chromium takes no other kind of handle, and waits on each read and write. */
        if (GetFileType(ULongToHandle(reads)) != FILE_TYPE_PIPE ||
            GetFileType(out) != FILE_TYPE_PIPE)
            return 1;
        CreateThread(NULL, 0, pass_commands, ULongToHandle(reads), 0, NULL);
    }
    static char chunk[CHUNK];
    DWORD written;
    for (int count; (count = recv(server, chunk, sizeof chunk, 0)) > 0;)
        WriteFile(out, chunk, count, &written, NULL);
    return 0;
}
