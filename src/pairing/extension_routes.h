/* routes.h: what the listener answers over HTTP. docs/extension-protocol.md has the table. */
#pragma once
#include "net/listener.h"
#include "pairing/pairing.h"

HttpResponse routes_respond(const Pairing *pairing, const HttpRequest *request);
