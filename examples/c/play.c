/* Plays and narrates a whole game: `play [EDITION [SEED]]`.
 *
 *   cargo build --release -p goose-c
 *   cc examples/c/play.c -Igoose-c/include target/release/libgoose.a -lpthread -ldl -lm -o play
 */
#include <errno.h>
#include <goose.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void check(int32_t code) {
    if (code != GOOSE_OK) {
        fprintf(stderr, "play: %s\n", goose_last_error());
        exit(EXIT_FAILURE);
    }
}

static uint64_t read_seed(const char *text) {
    errno = 0;
    uint64_t seed = strtoull(text, NULL, 10);
    if (errno != 0 || text[0] == '\0' || text[strspn(text, "0123456789")] != '\0') {
        fprintf(stderr, "play: a seed is a whole number from 0 to 2^64 - 1, not \"%s\"\n", text);
        exit(EXIT_FAILURE);
    }
    return seed;
}

static goose_game *begin(const char *edition, uint64_t seed) {
    static const char *const names[] = {"Ada", "Bo", "Cy"};
    goose_rules *rules;
    goose_setup *setup;
    goose_game *game;

    check(goose_rules_edition(edition, &rules));
    check(goose_setup_new(3, &setup));
    for (int32_t seat = 0; seat < 3; seat++) {
        check(goose_setup_set_name(setup, seat, names[seat], strlen(names[seat])));
    }
    check(goose_setup_set_roll_off(setup, 1));
    check(goose_game_with_setup(rules, setup, &game));
    check(goose_game_set_seed(game, seed));

    goose_setup_free(setup);
    goose_rules_free(rules);
    return game;
}

/* Prints the events, and frees them. */
static void narrate(goose_events *events) {
    size_t count;
    check(goose_events_count(events, &count));
    for (size_t index = 0; index < count; index++) {
        char sentence[1024];
        size_t length;
        check(goose_events_tell(events, index, 0, sentence, sizeof sentence, &length));
        puts(sentence);
    }
    goose_events_free(events);
}

int main(int argc, char **argv) {
    uint64_t seed = argc > 2 ? read_seed(argv[2]) : (uint64_t)time(NULL);
    goose_game *game = begin(argc > 1 ? argv[1] : "classic", seed);
    goose_events *events;
    goose_state state;

    check(goose_game_events_of_throw(game, 0, &events)); /* the antes, if there are stakes */
    narrate(events);
    do {
        check(goose_game_throw(game, &events));
        narrate(events);
        check(goose_game_state(game, &state));
    } while (state.status == GOOSE_STATUS_PLAYING);

    printf("The pieces end on");
    for (int32_t seat = 0; seat < state.players; seat++) {
        goose_seat_info info;
        check(goose_game_seat(game, seat, &info));
        printf(" %" PRId32, info.position);
    }
    printf(" after %" PRIu64 " throws.\n", state.throws);

    goose_game_free(game);
    return EXIT_SUCCESS;
}
