/* All that an engine does in a game. */
#include <pthread.h>

#include "check.h"

static void editions_can_be_listed_and_picked(void) {
    CHECK(goose_edition_count() >= 7);
    for (size_t index = 0; index < goose_edition_count(); index++) {
        text listed, name, toml;
        goose_rules *rules;
        OK(goose_edition_name(index, INTO(listed)));
        OK(goose_rules_edition(listed.bytes, &rules));
        OK(goose_rules_to_toml(rules, INTO(toml)));
        goose_rules_free(rules);
        rules = rules_from(toml.bytes);
        OK(goose_rules_name(rules, INTO(name)));
        CHECK(!strcmp(name.bytes, listed.bytes));
        goose_rules_free(rules);
    }
}

static void the_board_can_be_read(void) {
    goose_rules *rules = rules_from("\xEF\xBB\xBF" "base = 'Classic'\r\n"
                                    "stakes = { ante = 5, fee = 4, displaced = 3, mover = 2 }\r\n"
                                    "squares = [{ at = 7, again = true, fee = 9, label = \"Zo\\u00EB\\u0000!\" }]");
    goose_rules_info info, expected = {
        0, 63, 10, 2, 6, 2, 6, GOOSE_OVERSHOOT_BOUNCE, GOOSE_COLLISION_SWAP, 1,
        GOOSE_OPENING_APPLIES_FROM_START, 1, 5, 4, 3, 2, 0, 0, 0, 0, {0}};
    OK(goose_rules_get_info(rules, &info));
    CHECK(!memcmp(&info, &expected, sizeof info));

    const goose_square_info squares[] = {
        {.at = 0, .kind = GOOSE_KIND_OTHER, .to = GOOSE_NONE, .fee = GOOSE_NONE},
        {.at = 6, .kind = GOOSE_KIND_BRIDGE, .to = 12, .fee = GOOSE_NONE},
        {.at = 7, .to = GOOSE_NONE, .again = 1, .has_label = 1, .fee = 9},
        {.at = 9, .kind = GOOSE_KIND_GOOSE, .goose = 1, .to = GOOSE_NONE, .fee = GOOSE_NONE},
        {.at = 19, .kind = GOOSE_KIND_INN, .skip = 1, .to = GOOSE_NONE, .fee = GOOSE_NONE},
        {.at = 31, .kind = GOOSE_KIND_WELL, .hold = 1, .to = GOOSE_NONE, .fee = GOOSE_NONE},
    };
    for (size_t index = 0; index < sizeof squares / sizeof *squares; index++) {
        goose_square_info square;
        OK(goose_rules_square(rules, squares[index].at, &square));
        CHECK(!memcmp(&square, &squares[index], sizeof square));
    }

    text label;
    OK(goose_rules_label(rules, 7, INTO(label)));
    CHECK(IS(label, "Zo\xC3\xAB\0!"));
    OK(goose_rules_label(rules, 8, INTO(label)));
    CHECK(IS(label, ""));

    size_t count;
    goose_opening openings[2], first = {.to = 26, .dice_count = 2, .faces = {6, 3}};
    OK(goose_rules_openings(rules, openings, 2, &count));
    CHECK(count == 2 && !memcmp(openings, &first, sizeof first) && openings[1].to == 53);

    goose_roll rolls[21];
    uint64_t nines = 0;
    OK(goose_rules_rolls(rules, rolls, 21, &count));
    for (size_t index = 0; index < count; index++) {
        CHECK(rolls[index].total == rolls[index].faces[0] + rolls[index].faces[1]);
        nines += rolls[index].total == 9 ? rolls[index].weight : 0;
    }
    CHECK(count == 21 && nines == 4);
    goose_rules_free(rules);
}

static void the_octal_game_teaches(void) {
    goose_game *game = game_from("base = 'octal'", setup_for(2));
    goose_rules *rules;
    goose_events *events;
    OK(goose_game_rules(game, &rules));
    OK(goose_game_apply(game, INTS(5, 5), &events));
    goose_game_free(game); /* what came from it lives on */

    text told;
    int32_t square;
    OK(goose_rules_format_square(rules, 64, INTO(told)));
    CHECK(IS(told, "100"));
    OK(goose_rules_parse_square(rules, " 26 ", &square));
    CHECK(square == 22);
    FAILS(goose_rules_parse_square(rules, "19", &square), RULES, "octal");
    OK(goose_events_tell(events, 1, 0, INTO(told)));
    CHECK(strstr(told.bytes, "12") && !strstr(told.bytes, "10"));
    OK(goose_events_tell(events, 1, GOOSE_TELL_TEACH, INTO(told)));
    CHECK(strstr(told.bytes, "12") && strstr(told.bytes, "10"));
    goose_events_free(events);
    goose_rules_free(rules);
}

static void the_first_seat_can_be_taken_back(void) {
    for (int32_t roll_off = 0; roll_off < 2; roll_off++) {
        goose_setup *setup = setup_for(2);
        OK(goose_setup_set_first(setup, 1));
        OK(goose_setup_set_first(setup, GOOSE_NONE));
        OK(goose_setup_set_roll_off(setup, roll_off));
        goose_game *game = game_from("base = 'classic'", setup);
        CHECK(state_of(game).to_move == 0);
        goose_game_free(game);
    }
}

static void a_set_up_is_obeyed_and_saved(void) {
    goose_setup *setup = setup_for(2);
    OK(goose_setup_set_name(setup, 1, TEXT("B\0o")));
    OK(goose_setup_set_name(setup, 0, TEXT("Ada")));
    OK(goose_setup_set_first(setup, 1));
    OK(goose_setup_set_positions(setup, INTS(16, 28)));
    OK(goose_setup_set_pool(setup, 5000000000));
    goose_game *original = game_from("base = 'classic'\nstakes = {}", setup), *game;
    text saved, name;
    OK(goose_game_to_json(original, INTO(saved)));
    OK(goose_game_from_json(saved.bytes, saved.length, &game));

    goose_state state = state_of(game), expected = {
        .players = 2, .status = GOOSE_STATUS_PLAYING, .to_move = 1, .winner = GOOSE_NONE,
        .pool = 5000000002};
    CHECK(!memcmp(&state, &expected, sizeof state));
    OK(goose_game_name(game, 1, INTO(name)));
    CHECK(IS(name, "B\0o"));

    goose_events *events;
    OK(goose_game_apply(game, INTS(1, 2), &events)); /* into the well */
    OK(goose_events_tell(events, 0, 0, INTO(name)));
    CHECK(name.length > 3 && !memcmp(name.bytes, "B o", 3));
    goose_seat_info seat = seat_of(game, 1);
    CHECK(seat.position == 31 && seat.held && !seat.turns && seat.has_name && seat.balance == -2);
    goose_events_free(events);
    goose_game_free(game);
    goose_game_free(original);
}

static void a_preview_tells_what_the_throw_and_the_history_tell(void) {
    goose_game *game = classic_game(2, 0);
    goose_events *told[3];
    OK(goose_game_preview(game, INTS(1, 5), &told[0]));
    CHECK(state_of(game).throws == 0);
    OK(goose_game_apply(game, INTS(1, 5), &told[1]));
    OK(goose_game_apply(game, INTS(1, 1), NULL));
    OK(goose_game_events_of_throw(game, 1, &told[2]));
    for (int way = 0; way < 3; way++) {
        goose_event last = event_of(told[way], 2);
        CHECK(count_of(told[way]) == 3 && last.cause == GOOSE_MOVE_JUMP && last.to == 12);
        goose_events_free(told[way]);
    }
    OK(goose_game_apply(game, INTS(3, 4), NULL)); /* into the inn */
    CHECK(seat_of(game, 0).turns == 1 && !seat_of(game, 0).held && !seat_of(game, 0).has_name);
    goose_game_free(game);
}

static void given_squares_and_swap_fees_have_their_causes(void) {
    goose_setup *setup = setup_for(2);
    OK(goose_setup_set_positions(setup, INTS(0, 3)));
    goose_game *game = game_from("finish = 30\nstakes = { displaced = 0, mover = 4 }", setup);
    goose_events *placed, *swapped;
    OK(goose_game_events_of_throw(game, 0, &placed));
    OK(goose_game_apply(game, INTS(1, 2), &swapped));
    goose_event first = event_of(placed, 0), last = event_of(swapped, count_of(swapped) - 1);
    CHECK(first.seat == 1 && first.to == 3 && first.cause == GOOSE_MOVE_SETUP);
    CHECK(last.seat == 0 && last.amount == 4 && last.cause == GOOSE_PAYMENT_MOVER);
    goose_events_free(placed), goose_events_free(swapped), goose_game_free(game);
}

static void every_word_of_the_rule_file_has_its_constant(void) {
#define WORD(line, field, constant) \
    rules = rules_from("finish = 30\ndice = { count = 1 }\n" line); \
    OK(goose_rules_get_info(rules, &info)); \
    OK(goose_rules_square(rules, 5, &square)); \
    CHECK(field == constant); \
    goose_rules_free(rules)
#define KIND(word, constant) WORD("squares = [{ at = 5, to = 9, kind = '" word "' }]", square.kind, constant)
    goose_rules *rules;
    goose_rules_info info;
    goose_square_info square;
    WORD("overshoot = 'stay'", info.overshoot, GOOSE_OVERSHOOT_STAY);
    WORD("overshoot = 'win'", info.overshoot, GOOSE_OVERSHOOT_WIN);
    WORD("collision = 'block'", info.collision, GOOSE_COLLISION_BLOCK);
    WORD("collision = 'share'", info.collision, GOOSE_COLLISION_SHARE);
    WORD("opening_applies = 'first-roll'", info.opening_applies, GOOSE_OPENING_APPLIES_FIRST_ROLL);
    KIND("maze", GOOSE_KIND_MAZE);
    KIND("prison", GOOSE_KIND_PRISON);
    KIND("death", GOOSE_KIND_DEATH);
    KIND("dice", GOOSE_KIND_DICE);
    KIND("ladder", GOOSE_KIND_LADDER);
    KIND("snake", GOOSE_KIND_SNAKE);
}

static void play_out(goose_game *game) {
    while (state_of(game).status == GOOSE_STATUS_PLAYING) OK(goose_game_throw(game, NULL));
}

static void the_dice_follow_a_clone_an_undo_and_a_save(void) {
    goose_game *game = classic_game(3, UINT64_MAX), *clone, *loaded;
    text saved;
    for (int throws = 0; throws < 5; throws++) OK(goose_game_throw(game, NULL));
    OK(goose_game_clone(game, &clone));
    OK(goose_game_undo(clone));
    CHECK(state_of(game).throws == 5 && state_of(clone).throws == 4);
    OK(goose_game_to_json(clone, INTO(saved)));
    OK(goose_game_from_json(saved.bytes, saved.length, &loaded));
    CHECK(state_of(loaded).has_seed && state_of(loaded).seed == UINT64_MAX);
    play_out(game), play_out(clone), play_out(loaded);
    CHECK(same_game(game, clone) && same_game(game, loaded));
    goose_game_free(game), goose_game_free(clone), goose_game_free(loaded);
}

static goose_game *shared_game;

static void *play_a_clone(void *wrong_edition) {
    goose_game *game;
    goose_rules *rules;
    CHECK(!strcmp(goose_last_error(), ""));
    FAILS(goose_rules_edition(wrong_edition, &rules), RULES, wrong_edition);
    OK(goose_game_clone(shared_game, &game));
    play_out(game);
    CHECK(strstr(goose_last_error(), wrong_edition) != NULL);
    return game;
}

static void threads_have_their_own_games_and_errors(void) {
    char *wrong_editions[] = {"north", "east", "south", "west"};
    pthread_t threads[4];
    void *games[4];
    shared_game = classic_game(4, 11);
    FAILS(goose_game_undo(shared_game), NOTHING_TO_UNDO, "nobody");
    for (int n = 0; n < 4; n++) CHECK(!pthread_create(&threads[n], NULL, play_a_clone, wrong_editions[n]));
    for (int n = 0; n < 4; n++) CHECK(!pthread_join(threads[n], &games[n]));
    CHECK(strstr(goose_last_error(), "nobody") != NULL);
    play_out(shared_game);
    for (int n = 0; n < 4; n++) {
        CHECK(same_game(shared_game, games[n]));
        goose_game_free(games[n]);
    }
    goose_game_free(shared_game);
}

int main(void) {
    unsigned major, minor, patch;
    CHECK(sscanf(goose_version(), "%u.%u.%u", &major, &minor, &patch) == 3);
    editions_can_be_listed_and_picked();
    the_board_can_be_read();
    the_octal_game_teaches();
    the_first_seat_can_be_taken_back();
    a_set_up_is_obeyed_and_saved();
    a_preview_tells_what_the_throw_and_the_history_tell();
    given_squares_and_swap_fees_have_their_causes();
    every_word_of_the_rule_file_has_its_constant();
    the_dice_follow_a_clone_an_undo_and_a_save();
    threads_have_their_own_games_and_errors();
    return 0;
}
