/* What the C tests share. A failed check names its line and ends the program. */
#ifndef CHECK_H
#define CHECK_H

#include <goose.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check_that(!!(condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == GOOSE_OK)
/* The call fails with GOOSE_ERROR_<code>, and its message mentions the words. */
#define FAILS(call, code, words) \
    CHECK((call) == GOOSE_ERROR_##code && strstr(goose_last_error(), words))
/* A string literal as a pointer and a length, so that it may contain NUL. */
#define TEXT(literal) literal, sizeof literal - 1
#define INTS(...) (int32_t[]){__VA_ARGS__}, sizeof(int32_t[]){__VA_ARGS__} / sizeof(int32_t)

/* The last arguments of a call that gives text, and a test of what it gave. */
#define INTO(text) (text).bytes, sizeof(text).bytes, &(text).length
#define IS(text, literal) \
    ((text).length == sizeof literal - 1 && !memcmp((text).bytes, literal, sizeof literal))
typedef struct {
    size_t length;
    char bytes[8192];
} text;

static inline void check_that(int holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, what, goose_last_error());
        exit(EXIT_FAILURE);
    }
}

static inline goose_rules *rules_from(const char *toml) {
    goose_rules *rules;
    OK(goose_rules_from_toml(toml, strlen(toml), &rules));
    return rules;
}

/* A game from a rule file and a set-up, which it frees. */
static inline goose_game *game_from(const char *toml, goose_setup *setup) {
    goose_rules *rules = rules_from(toml);
    goose_game *game;
    OK(goose_game_with_setup(rules, setup, &game));
    goose_rules_free(rules);
    goose_setup_free(setup);
    return game;
}

static inline goose_setup *setup_for(int32_t players) {
    goose_setup *setup;
    OK(goose_setup_new(players, &setup));
    return setup;
}

static inline goose_game *classic_game(int32_t players, uint64_t seed) {
    goose_game *game = game_from("base = 'classic'", setup_for(players));
    OK(goose_game_set_seed(game, seed));
    return game;
}

static inline goose_state state_of(const goose_game *game) {
    goose_state state;
    OK(goose_game_state(game, &state));
    return state;
}

static inline goose_seat_info seat_of(const goose_game *game, int32_t seat) {
    goose_seat_info info;
    OK(goose_game_seat(game, seat, &info));
    return info;
}

static inline size_t count_of(const goose_events *events) {
    size_t count;
    OK(goose_events_count(events, &count));
    return count;
}

static inline goose_event event_of(const goose_events *events, size_t index) {
    goose_event event;
    OK(goose_events_get(events, index, &event));
    return event;
}

static inline int same_game(const goose_game *one, const goose_game *other) {
    text ours, theirs;
    OK(goose_game_to_json(one, INTO(ours)));
    OK(goose_game_to_json(other, INTO(theirs)));
    return !strcmp(ours.bytes, theirs.bytes);
}

#endif
