#include "base/error.h"

#define ERROR_ROW(code, meaning) [code] = {#code, meaning},
static const struct {
    const char *name, *meaning;
} codes[ERROR_COUNT] = {{"OK", ""}, ERROR_CODES(ERROR_ROW)};

static GQuark domain(void)
{
    static GQuark quark;
    if (!quark)
        quark = g_quark_from_static_string("bh");
    return quark;
}

void error_init(void)
{
    g_error_free(g_error_new_literal(domain(), ERROR_NONE, ""));
}

bool error_set(GError **error, ErrorCode code, const char *format, ...)
{
    if (!error)
        return false;
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(domain(), code, format, args));
    va_end(args);
    return false;
}

bool error_pass(GError **error, GError *cause)
{
    g_propagate_error(error, cause);
    return false;
}

ErrorCode error_code(const GError *error)
{
    if (!error)
        return ERROR_NONE;
    return error->domain == domain() ? (ErrorCode)error->code : E_IO;
}

const char *error_name(ErrorCode code)
{
    return codes[code].name;
}

const char *error_meaning(ErrorCode code)
{
    return codes[code].meaning;
}
