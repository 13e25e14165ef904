/* The steps that the first release's header, against which replay.h compiles too, does not have. */
#include "replay.h"

/* Whether a card of this deck is due, or for "" none. */
static inline int deck_is(const char *expected) {
    int32_t deck;
    OK(goose_game_deck(game, &deck));
    if (deck == GOOSE_NONE) return !*expected;
    goose_rules *rules;
    text name;
    OK(goose_game_rules(game, &rules));
    OK(goose_rules_deck_name(rules, deck, INTO(name)));
    goose_rules_free(rules);
    return !strcmp(name.bytes, expected);
}

static inline int finishers_are(const int32_t *expected, size_t count) {
    int32_t seats[8];
    size_t length;
    OK(goose_game_finishers(game, seats, 8, &length));
    return length == count && !memcmp(seats, expected, count * sizeof *seats);
}
