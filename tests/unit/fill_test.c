#include "page/input/form.h"

static void test_compare(void)
{
    static const struct {
        const char *text, *value;
        FillOutcome outcome;
    } rows[] = {
        {"Oslo", "Oslo", FILL_EXACT},
        {"", "", FILL_EXACT},
        {"ab12", "AB 12", FILL_REFORMATTED},
        {"5551234567", "+1 (555) 123-4567", FILL_REFORMATTED},
        {"4111111111111111", "4111 1111 1111 1111", FILL_REFORMATTED},
        {"1234.5", "$1,234.50", FILL_REFORMATTED},
        {"12.50", "12,50", FILL_REFORMATTED},
        {"04032027", "04.03.2027", FILL_REFORMATTED},
        {"１２", "12", FILL_REFORMATTED},
        {"", "(___) ___", FILL_REFORMATTED},
        {"12.50", "1250", FILL_LOST},
        {"-5", "5", FILL_LOST},
        {"5", "15", FILL_LOST},
        {"abcdef", "abc", FILL_LOST},
        {"東京1-2", "1-2", FILL_LOST},
        {"hi 😀", "hi", FILL_LOST},
        {"new", "old text new", FILL_LOST},
        {"new", "oldnew", FILL_LOST},
        {"", "old", FILL_LOST},
        {"a@example.org", "aexampleorg", FILL_LOST},
        {"!?", "", FILL_LOST},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (form_compare(rows[i].text, rows[i].value) != rows[i].outcome)
            g_test_fail_printf("%s held as %s", rows[i].text, rows[i].value);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fill/compare", test_compare);
    return g_test_run();
}
