/* A program that calls every function that the second release added. It must go on working, both
 * rebuilt with each new header and built with its own, without an edit. */
#include <assert.h>
#include <goose.h>
#include <string.h>

#define OK(call) assert((call) == GOOSE_OK)
#define STRING(literal) literal, sizeof literal - 1
#define INTO(array) array, sizeof array / sizeof *array, &length

static char text[1 << 20];
static size_t length;

static goose_rules *design(void) {
    goose_rules *plain, *carded, *rules;
    OK(goose_rules_from_json(STRING("{\"finish\": 30, \"rolls\": [{\"on\": 12, \"again\": true}]}"), &plain));
    OK(goose_rules_amend_toml(plain,
        STRING("squares = [{ at = 4, deck = 'sums' }, { at = 12, needs = 7 }]\n"
               "decks = { sums = [{ label = 'Right', by = 2 }, { back = true }] }"), &carded));
    assert(goose_rules_amend_toml(plain, STRING("\ngeese = [31]"), &rules) == GOOSE_ERROR_RULES);
    assert(!strcmp(goose_last_error_key(), "geese") && goose_last_error_line() == GOOSE_NONE);
    assert(goose_last_error_square() == 31);
    OK(goose_rules_amend_json(carded, STRING("{\"collision\": \"capture\"}"), &rules));
    goose_rules_free(plain);
    goose_rules_free(carded);
    return rules;
}

static void inspect(const goose_rules *rules) {
    goose_card cards[2];
    goose_roll_rule roll_rules[1];
    goose_pattern patterns[1];
    OK(goose_rules_to_json(rules, INTO(text)));
    assert(strstr(text, "capture"));
    OK(goose_rules_deck_name(rules, 0, INTO(text)));
    assert(!strcmp(text, "sums"));
    OK(goose_rules_cards(rules, 0, INTO(cards)));
    assert(cards[0].by == 2 && cards[0].has_label && cards[1].back && cards[1].weight == 1);
    OK(goose_rules_card_label(rules, 0, 0, INTO(text)));
    assert(!strcmp(text, "Right"));
    OK(goose_rules_roll_rules(rules, INTO(roll_rules)));
    OK(goose_rules_roll_rule_on(rules, 0, INTO(patterns)));
    assert(roll_rules[0].has_on && roll_rules[0].again && patterns[0].total == 12);
    OK(goose_rules_needs(rules, 12, INTO(patterns)));
    assert(patterns[0].total == 7 && !patterns[0].is_double);
}

static goose_game *play(const goose_rules *rules) {
    const int32_t faces[] = {3, 1};
    const goose_action action = {.has_to = 1, .to = 5, .lands = 1};
    goose_setup *setup;
    goose_game *game, *client;
    goose_events *sent, *received;
    goose_event event;
    goose_standing standings[3];
    int32_t number, seats[3];
    OK(goose_setup_new(3, &setup));
    OK(goose_setup_set_play_on(setup, 1));
    OK(goose_game_with_setup(rules, setup, &game));
    goose_setup_free(setup);

    OK(goose_game_dice(game, &number));
    OK(goose_game_apply(game, faces, (size_t)number, NULL));
    OK(goose_game_deck(game, &number));
    assert(number == 0 && goose_game_pick(game, 2, NULL) == GOOSE_ERROR_CARD);
    OK(goose_game_pick(game, 0, &sent));
    OK(goose_game_act(game, 2, &action, NULL));
    OK(goose_game_pass_turn(game, NULL));
    OK(goose_game_leave(game, 1, NULL));
    OK(goose_game_standings(game, INTO(standings)));
    assert(standings[1].seat == 2 && standings[1].place == 2);
    OK(goose_game_leavers(game, INTO(seats)));
    assert(length == 1 && seats[0] == 1);
    OK(goose_game_finishers(game, INTO(seats)));
    assert(length == 0);

    OK(goose_game_snapshot(game, INTO(text)));
    OK(goose_game_from_snapshot(text, length, &client));
    OK(goose_events_to_json(sent, INTO(text)));
    OK(goose_events_from_json(client, text, length, &received));
    OK(goose_events_get(received, 0, &event));
    assert(event.kind == GOOSE_EVENT_PICKED && event.deck == 0 && event.card == 0);
    goose_events_free(sent);
    goose_events_free(received);
    goose_game_free(client);
    return game;
}

static void show(const goose_rules *rules, const goose_game *game) {
    static const uint8_t sun[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'/>";
    static const double heat[31];
    const goose_picture picture = {4, sun, sizeof sun - 1};
    goose_style style = {.layout = "grid", .title = "Camp", .pictures = &picture, .picture_count = 1};
    goose_language *dutch, *own;
    goose_events *events;
    goose_layout *layout;
    OK(goose_language_from_code("nl", &dutch));
    OK(goose_language_from_toml(STRING("base = 'fr'"), &own));
    OK(goose_game_events_of_throw(game, 1, &events));
    OK(goose_events_tell_in(events, 0, 0, dutch, INTO(text)));
    assert(!strstr(text, "rolls"));
    OK(goose_rules_describe(rules, 12, own, INTO(text)));
    assert(strstr(text, "7"));
    style.language = own;
    OK(goose_rules_to_styled_svg(rules, NULL, &style, INTO(text)));
    OK(goose_game_to_styled_svg(game, NULL, &style, INTO(text)));
    assert(strstr(text, "Camp"));
    style.heat_unit = "visits";
    style.heat_range = (const double[]){0, 7.5};
    OK(goose_rules_to_styled_svg(rules, &(goose_svg_options){.heat = heat, .heat_count = 31}, &style, INTO(text)));
    assert(strstr(text, "50 visits"));
    OK(goose_rules_layout_as(rules, "grid", &layout));
    goose_layout_free(layout);
    goose_events_free(events);
    goose_language_free(dutch);
    goose_language_free(own);
}

static void solve(void) {
    static double numbers[10000];
    goose_rules *rules;
    goose_solution *solution;
    goose_solution_info info;
    int64_t median;
    OK(goose_rules_from_toml(STRING("finish = 12\nstakes = {}"), &rules));
    OK(goose_solve(rules, 2, 1e-6, NULL, &solution));
    OK(goose_solution_get_info(solution, &info));
    OK(goose_solution_throws_quantile(solution, 0.5, &median));
    assert(median > 1 && info.mean_throws > 1 && info.mean_turns > 1 && info.odds.draw == 0);
    OK(goose_solution_tokens(solution, INTO(numbers)));
    assert(length == 2);
    OK(goose_solution_landings(solution, INTO(numbers)));
    assert(length == 13);
    OK(goose_solution_throws_distribution(solution, INTO(numbers)));
    assert(numbers[1] > 0.027 && numbers[1] < 0.028);
    goose_solution_free(solution);
    goose_rules_free(rules);
}

int main(void) {
    goose_rules *rules = design();
    goose_game *game = play(rules);
    inspect(rules);
    show(rules, game);
    solve();
    goose_game_free(game);
    goose_rules_free(rules);
    return 0;
}
