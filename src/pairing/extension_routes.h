/* extension_routes.h: what the listener answers over HTTP. docs/internals/extension-protocol.md has
 * the table. */
#pragma once
#include "net/listener.h"
#include "pairing/pairing.h"

HttpResponse extension_routes_respond(const Pairing *pairing, const HttpRequest *request);
