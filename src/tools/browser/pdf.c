#include "page/extract/pdf.h"
#include "dispatch/call.h"
#include "tools/common_params.h"

static bool run(Call *call, GError **error)
{
    PdfOptions options = {json_get_bool(call->args, "printBackground", true),
                          json_get_bool(call->args, "landscape", false)};
    g_autofree char *name = call_file_name(call, "print", "pdf");
    size_t bytes;
    g_autofree char *path = pdf_save(call->page, options, call->settings->screenshot_dir, name,
                                     &bytes, call->deadline, error);
    if (!path)
        return false;
    json_object_update_new(
        call->value, json_pack("{s:o,s:I}", "path", json_text(path), "bytes", (json_int_t)bytes));
    g_string_append_printf(call->text, "%s (%zu bytes)", path, bytes);
    return true;
}

const Tool tool_pdf = {
    .name = "browser_pdf",
    .title = "Print to PDF",
    .description = "Save the page as a PDF file.",
    .params =
        (const Param[]){
            {"path", PARAM_STRING,
             "A new file under screenshotDir; by default one named for the time."},
            {"printBackground", PARAM_BOOL, "Print background colours and images; default true."},
            {"landscape", PARAM_BOOL, "Turn the paper on its side.", PARAM_UNLISTED},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"pdf", "path", NULL, "Save the page as a PDF",
             "bh pdf\nbh pdf invoice.pdf --no-background"},
            {0},
        },
    .flags = TOOL_NEEDS_TAB | TOOL_OBSERVES,
    .timeout_ms = 60000,
    .run = run,
};
