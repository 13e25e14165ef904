/* Bad input gets a code and a message, and changes nothing. */
#include "check.h"

static goose_rules *rules;
static goose_setup *setup;
static goose_game *game;
static goose_events *events;

/* Every failing call is given a place in here for its output. */
static struct {
    goose_rules *rules;
    goose_setup *setup;
    goose_game *game;
    goose_events *events;
    goose_rules_info info;
    goose_square_info square;
    goose_state state;
    goose_seat_info seat;
    goose_event event;
    int32_t number;
    size_t count;
    text text;
} out, untouched;

#define NULL_IS(name, call) FAILS(call, NULL, "`" name "`")

static void null_pointers(void) {
    NULL_IS("buffer", goose_edition_name(0, NULL, 9, &out.count));
    NULL_IS("length", goose_edition_name(0, out.text.bytes, 99, NULL));
    NULL_IS("name", goose_rules_edition(NULL, &out.rules));
    NULL_IS("rules", goose_rules_edition("classic", NULL));
    NULL_IS("text", goose_rules_from_toml(NULL, 0, &out.rules));
    NULL_IS("rules", goose_rules_from_toml(TEXT("finish = 20"), NULL));
    NULL_IS("rules", goose_rules_to_toml(NULL, INTO(out.text)));
    NULL_IS("rules", goose_rules_name(NULL, INTO(out.text)));
    NULL_IS("rules", goose_rules_format_square(NULL, 1, INTO(out.text)));
    NULL_IS("rules", goose_rules_parse_square(NULL, "1", &out.number));
    NULL_IS("text", goose_rules_parse_square(rules, NULL, &out.number));
    NULL_IS("square", goose_rules_parse_square(rules, "1", NULL));
    NULL_IS("rules", goose_rules_get_info(NULL, &out.info));
    NULL_IS("info", goose_rules_get_info(rules, NULL));
    NULL_IS("rules", goose_rules_square(NULL, 1, &out.square));
    NULL_IS("info", goose_rules_square(rules, 1, NULL));
    NULL_IS("rules", goose_rules_label(NULL, 1, INTO(out.text)));
    NULL_IS("rules", goose_rules_openings(NULL, NULL, 0, &out.count));
    NULL_IS("rules", goose_rules_rolls(NULL, NULL, 0, &out.count));
    NULL_IS("setup", goose_setup_new(2, NULL));
    NULL_IS("setup", goose_setup_set_name(NULL, 0, TEXT("Ada")));
    NULL_IS("name", goose_setup_set_name(setup, 0, NULL, 3));
    NULL_IS("setup", goose_setup_set_first(NULL, 0));
    NULL_IS("setup", goose_setup_set_roll_off(NULL, 1));
    NULL_IS("setup", goose_setup_set_positions(NULL, INTS(1, 2)));
    NULL_IS("positions", goose_setup_set_positions(setup, NULL, 2));
    NULL_IS("setup", goose_setup_set_pool(NULL, 1));
    NULL_IS("rules", goose_game_new(NULL, 2, &out.game));
    NULL_IS("game", goose_game_new(rules, 2, NULL));
    NULL_IS("setup", goose_game_with_setup(rules, NULL, &out.game));
    NULL_IS("game", goose_game_clone(NULL, &out.game));
    NULL_IS("copy", goose_game_clone(game, NULL));
    NULL_IS("game", goose_game_set_seed(NULL, 1));
    NULL_IS("game", goose_game_throw(NULL, &out.events));
    NULL_IS("game", goose_game_apply(NULL, INTS(1, 2), &out.events));
    NULL_IS("faces", goose_game_apply(game, NULL, 2, &out.events));
    NULL_IS("game", goose_game_preview(NULL, INTS(1, 2), &out.events));
    NULL_IS("events", goose_game_preview(game, INTS(1, 2), NULL));
    NULL_IS("game", goose_game_events_of_throw(NULL, 0, &out.events));
    NULL_IS("events", goose_game_events_of_throw(game, 0, NULL));
    NULL_IS("game", goose_game_undo(NULL));
    NULL_IS("game", goose_game_to_json(NULL, INTO(out.text)));
    NULL_IS("text", goose_game_from_json(NULL, 2, &out.game));
    NULL_IS("game", goose_game_state(NULL, &out.state));
    NULL_IS("state", goose_game_state(game, NULL));
    NULL_IS("game", goose_game_seat(NULL, 0, &out.seat));
    NULL_IS("info", goose_game_seat(game, 0, NULL));
    NULL_IS("game", goose_game_name(NULL, 0, INTO(out.text)));
    NULL_IS("game", goose_game_rules(NULL, &out.rules));
    NULL_IS("rules", goose_game_rules(game, NULL));
    NULL_IS("events", goose_events_count(NULL, &out.count));
    NULL_IS("count", goose_events_count(events, NULL));
    NULL_IS("events", goose_events_get(NULL, 0, &out.event));
    NULL_IS("event", goose_events_get(events, 0, NULL));
    NULL_IS("events", goose_events_tell(NULL, 0, 0, INTO(out.text)));
    goose_rules_free(NULL), goose_setup_free(NULL), goose_game_free(NULL), goose_events_free(NULL);
}

static void bad_indices(void) {
    FAILS(goose_edition_name(goose_edition_count(), INTO(out.text)), INDEX, "edition");
    FAILS(goose_rules_square(rules, 64, &out.square), INDEX, "square 64");
    FAILS(goose_rules_label(rules, -1, INTO(out.text)), INDEX, "square -1");
    FAILS(goose_rules_format_square(rules, INT32_MIN, INTO(out.text)), INDEX, "negative");
    FAILS(goose_setup_set_name(setup, 2, TEXT("Cy")), INDEX, "seat 2");
    FAILS(goose_setup_set_first(setup, -2), INDEX, "seat -2");
    FAILS(goose_game_seat(game, 2, &out.seat), INDEX, "seat 2");
    FAILS(goose_game_name(game, GOOSE_NONE, INTO(out.text)), INDEX, "seat -1");
    FAILS(goose_game_events_of_throw(game, 2, &out.events), INDEX, "throw 2");
    FAILS(goose_events_get(events, count_of(events), &out.event), INDEX, "event");
    FAILS(goose_events_tell(events, SIZE_MAX, 0, INTO(out.text)), INDEX, "event");
    FAILS(goose_events_tell(events, 0, 6, INTO(out.text)), ARGUMENT, "flags");
}

static void bad_throws(void) {
    FAILS(goose_game_apply(game, INTS(0, 1), &out.events), DIE, "0");
    FAILS(goose_game_apply(game, INTS(1, 7), &out.events), DIE, "7");
    FAILS(goose_game_apply(game, INTS(1, 257), &out.events), DIE, "257");
    FAILS(goose_game_preview(game, INTS(-1, 1), &out.events), DIE, "-1");
    FAILS(goose_game_apply(game, INTS(1), &out.events), DICE_COUNT, "not 1");
    FAILS(goose_game_apply(game, INTS(1, 1, 1, 1, 1), &out.events), DICE_COUNT, "not 5");
    FAILS(goose_game_apply(game, &out.number, 0, &out.events), DICE_COUNT, "not 0");
    FAILS(goose_game_apply(game, &out.number, (size_t)-1, &out.events), ARGUMENT, "length");

    goose_game *brief = game_from("finish = 2\novershoot = 'win'", setup_for(2));
    FAILS(goose_game_undo(brief), NOTHING_TO_UNDO, "nobody");
    FAILS(goose_game_throw(brief, &out.events), UNSEEDED, "seed");
    OK(goose_game_apply(brief, INTS(1, 1), NULL));
    FAILS(goose_game_apply(brief, INTS(1, 1), &out.events), GAME_OVER, "over");
    goose_game_free(brief);
}

static void bad_text(void) {
    FAILS(goose_rules_edition("\xFF", &out.rules), UTF8, "name");
    FAILS(goose_rules_edition("clasic", &out.rules), RULES, "classic");
    FAILS(goose_rules_from_toml(TEXT("\nname = 'caf\xE9'"), &out.rules), UTF8, "line 2");
    FAILS(goose_rules_from_toml("finish = 9", (size_t)-1, &out.rules), ARGUMENT, "length");
    FAILS(goose_rules_from_toml(TEXT("finish = 20\n\0radix = 8"), &out.rules), RULES, "line 2");
    FAILS(goose_rules_from_toml(TEXT("finish = 20\n\"a\\u0000z\" = 1"), &out.rules), RULES, "0z");
    FAILS(goose_rules_parse_square(rules, "\xC3", &out.number), UTF8, "text");
    FAILS(goose_setup_set_name(setup, 0, TEXT("\xED\xA0\x80")), UTF8, "name");
    FAILS(goose_game_from_json(TEXT("\xFF\xFE{\0}\0"), &out.game), UTF8, "save the file as UTF-8");
    FAILS(goose_game_from_json(TEXT("{\"format\": 1"), &out.game), SAVE, "saved game");
}

static void bad_set_ups(void) {
    FAILS(goose_game_new(rules, 1, &out.game), SETUP, "too few");
    FAILS(goose_game_new(rules, INT32_MAX, &out.game), SETUP, "too many");
    FAILS(goose_setup_new(-2, &out.setup), SETUP, "-2");
    FAILS(goose_setup_set_positions(setup, INTS(3, -4)), SETUP, "-4");

    goose_setup *crowd = setup_for(INT32_MAX);
    OK(goose_setup_set_name(crowd, INT32_MAX - 1, TEXT("Zed")));
    FAILS(goose_game_with_setup(rules, crowd, &out.game), SETUP, "seat 0 has no name");
    goose_setup_free(crowd);
}

/* The buffers come from malloc, so that valgrind sees one byte too many. */
static void short_buffers(void) {
    size_t length = 0;
    OK(goose_rules_name(rules, NULL, 0, &length));
    CHECK(length == strlen("classic"));
    char *name = calloc(length + 1, 1);
    for (size_t capacity = 0; capacity <= strlen("classic"); capacity++) {
        length = 0;
        FAILS(goose_rules_name(rules, name, capacity, &length), BUFFER_TOO_SMALL, "8");
        CHECK(length == 7 && name[0] == '\0');
    }
    OK(goose_rules_name(rules, name, length + 1, &length));
    CHECK(!strcmp(name, "classic"));
    free(name);

    goose_roll *rolls = calloc(20, sizeof *rolls);
    FAILS(goose_rules_rolls(rules, rolls, 20, &length), BUFFER_TOO_SMALL, "21");
    CHECK(length == 21 && rolls[0].weight == 0);
    free(rolls);
}

static void every_code_has_its_own_message(void) {
    for (int32_t code = GOOSE_OK; code <= GOOSE_ERROR_PANIC; code++) {
        for (int32_t other = -1; other < code; other++) {
            CHECK(strcmp(goose_error_message(code), goose_error_message(other)) != 0);
        }
    }
}

int main(void) {
    OK(goose_rules_edition("classic", &rules));
    setup = setup_for(2);
    game = classic_game(2, 1);
    OK(goose_game_throw(game, &events));
    memset(&out, 0x5A, sizeof out);
    memset(&untouched, 0x5A, sizeof untouched);

    null_pointers();
    bad_indices();
    bad_throws();
    bad_text();
    bad_set_ups();
    short_buffers();
    every_code_has_its_own_message();

    CHECK(!memcmp(&out, &untouched, sizeof out));
    goose_game *twin = game_from("base = 'classic'", setup);
    OK(goose_game_set_seed(twin, 1));
    OK(goose_game_throw(twin, NULL));
    CHECK(same_game(game, twin));

    goose_game_free(twin), goose_game_free(game), goose_events_free(events), goose_rules_free(rules);
    return 0;
}
