#include "policy/card.h"

static const size_t texts[] = {
    offsetof(Card, id),        offsetof(Card, task),  offsetof(Card, who),
    offsetof(Card, target_id), offsetof(Card, site),  offsetof(Card, what),
    offsetof(Card, why),       offsetof(Card, claim), offsetof(Card, context),
    offsetof(Card, detail),    offsetof(Card, grant),
};

Card *card_copy(const Card *card)
{
    Card *copy = g_memdup2(card, sizeof *card);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        char **text = G_STRUCT_MEMBER_P(copy, texts[i]);
        *text = *text ? g_utf8_make_valid(*text, -1) : NULL;
    }
    return copy;
}

void card_free(Card *card)
{
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(G_STRUCT_MEMBER(char *, card, texts[i]));
    g_free(card);
}

const char *card_kind_name(CardKind kind)
{
    static const char *const names[] = {
        [CARD_SITE] = "site",     [CARD_NAVIGATE] = "navigate", [CARD_ACTION] = "action",
        [CARD_SCRIPT] = "script", [CARD_UPLOAD] = "upload",     [CARD_WRITE] = "write",
        [CARD_TYPING] = "typing", [CARD_FLOW] = "flow",         [CARD_HANDOVER] = "handover"};
    return names[kind];
}

const char *answer_name(Answer answer)
{
    static const char *const names[] = {[ANSWER_NONE] = "asked",
                                        [ANSWER_ONCE] = "once",
                                        [ANSWER_ALL] = "all",
                                        [ANSWER_TASK] = "task",
                                        [ANSWER_ALWAYS] = "always",
                                        [ANSWER_LOOK] = "look",
                                        [ANSWER_LOOK_ALWAYS] = "lookAlways",
                                        [ANSWER_DENY] = "deny",
                                        [ANSWER_VOID] = "void",
                                        [ANSWER_TAKEN_BACK] = "takenBack",
                                        [ANSWER_UNAVAILABLE] = "unavailable",
                                        [ANSWER_DISMISSED] = "dismissed",
                                        [ANSWER_EXPIRED] = "expired",
                                        [ANSWER_WITHDRAWN] = "withdrawn",
                                        [ANSWER_LOST] = "lost"};
    return names[answer];
}

bool answer_allows(Answer answer)
{
    return answer >= ANSWER_ONCE && answer < ANSWER_DENY;
}

static bool offers(const Card *card, Answer answer)
{
    return answer == ANSWER_DENY || card->choices & CHOICE(answer);
}

Answer card_read_answer(const Card *card, const char *word)
{
    for (Answer answer = ANSWER_ONCE; answer <= ANSWER_DISMISSED; answer++)
        if (g_str_equal(word, answer_name(answer)) &&
            (answer > ANSWER_DENY || offers(card, answer)))
            return answer;
    return ANSWER_DENY;
}

static json_t *box_of(const CardPicture *picture)
{
    return picture->viewport_width > 0
               ? json_pack("[f,f,f,f,f,f]", picture->x, picture->y, picture->width, picture->height,
                           picture->viewport_width, picture->viewport_height)
               : NULL;
}

json_t *card_to_json(const Card *card)
{
    json_t *choices = json_array();
    for (Answer answer = ANSWER_ONCE; answer <= ANSWER_DENY; answer++)
        if (offers(card, answer))
            json_array_append_new(choices, json_string(answer_name(answer)));
    return json_pack("{s:s*,s:s*,s:s*,s:s,s:s*,s:s,s:s,s:s*,s:s*,s:s*,s:s*,s:s*,s:o*,s:o}", "id",
                     card->id, "task", card->task, "who", card->who, "kind",
                     card_kind_name(card->kind), "targetId", card->target_id, "site", card->site,
                     "what", card->what, "why", card->why, "claim", card->claim, "context",
                     card->context, "detail", card->detail, "grant", card->grant, "box",
                     box_of(&card->picture), "choices", choices);
}
