/* inet.h: the system's own declarations of inet_pton, inet_ntop, getaddrinfo and their types. */
#pragma once

#ifdef _WIN32
#include <winsock2.h>

#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#endif
