/* The steps of the programs that replay.py writes. */
#include "check.h"

static goose_game *game;
static goose_setup *setup;

static inline int positions_are(const int32_t *positions, size_t players) {
    int same = state_of(game).players == (int32_t)players;
    for (size_t seat = 0; seat < players; seat++) {
        same &= seat_of(game, (int32_t)seat).position == positions[seat];
    }
    return same;
}

static inline int balances_are(const int32_t *balances, size_t players) {
    int same = 1;
    for (size_t seat = 0; seat < players; seat++) {
        same &= seat_of(game, (int32_t)seat).balance == balances[seat];
    }
    return same;
}

/* Whether the last throw, or before any the set-up, had exactly these events. */
static inline int events_are(const goose_event *expected, size_t count) {
    goose_events *events;
    OK(goose_game_events_of_throw(game, state_of(game).throws, &events));
    int same = count_of(events) == count;
    for (size_t index = 0; same && index < count; index++) {
        goose_event event = event_of(events, index);
        same = !memcmp(&event, &expected[index], sizeof event);
    }
    goose_events_free(events);
    return same;
}

static inline int throws_dice(const int32_t *faces, size_t count) {
    goose_events *events;
    OK(goose_game_throw(game, &events));
    goose_event rolled = event_of(events, 0);
    goose_events_free(events);
    return rolled.dice_count == (int32_t)count && !memcmp(rolled.faces, faces, count * sizeof *faces);
}
