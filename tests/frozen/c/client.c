/* A program of the first release. It must go on working, both rebuilt with each new header and
 * built with its own, without an edit. It takes the text of ../saves/inn.json as its argument. */
#include <assert.h>
#include <goose.h>
#include <math.h>
#include <string.h>

#define OK(call) assert((call) == GOOSE_OK)

static char text[1 << 20];
static size_t length;
#define TEXT text, sizeof text, &length

static goose_rules *read_rules(void) {
    static const char toml[] =
        "base = 'octal'\nname = 'ours'\nstakes = { ante = 2 }\nsquares = [{ at = 3, label = 'Pond' }]";
    goose_rules *rules;
    assert(goose_version()[0] != '\0' && goose_edition_count() >= 7);
    OK(goose_edition_name(0, TEXT));
    OK(goose_rules_edition(text, &rules));
    goose_rules_free(rules);
    assert(goose_rules_edition("clasic", &rules) == GOOSE_ERROR_RULES);
    assert(strstr(goose_last_error(), "clasic") && goose_error_message(GOOSE_ERROR_RULES)[0]);

    OK(goose_rules_from_toml(toml, strlen(toml), &rules));
    OK(goose_rules_to_toml(rules, TEXT));
    assert(strstr(text, "Pond"));
    assert(goose_rules_name(rules, text, 4, &length) == GOOSE_ERROR_BUFFER_TOO_SMALL && length == 4);
    return rules;
}

static void read_board(const goose_rules *rules) {
    goose_rules_info info;
    goose_square_info square;
    goose_opening openings[3];
    int32_t at;
    OK(goose_rules_get_info(rules, &info));
    assert(info.finish == 64 && info.radix == 8 && info.dice_faces == 6 && info.ante == 2);
    OK(goose_rules_parse_square(rules, "10", &at));
    OK(goose_rules_square(rules, at, &square));
    assert(square.at == 8 && square.kind == GOOSE_KIND_GOOSE && square.to == GOOSE_NONE);
    OK(goose_rules_format_square(rules, 64, TEXT));
    assert(!strcmp(text, "100"));
    OK(goose_rules_label(rules, 3, TEXT));
    assert(!strcmp(text, "Pond"));
    OK(goose_rules_openings(rules, openings, 3, &length));
    assert(length == 3 && openings[0].faces[0] == 6 && openings[0].to == 22);
    OK(goose_rules_rolls(rules, NULL, 0, &length));
    assert(length == 21);
}

static void draw_board(const goose_rules *rules) {
    const char *colors[] = {"board", "navy"};
    goose_svg_options options = {.size = 400, .teach = 1, .colors = colors, .color_count = 1};
    OK(goose_rules_to_svg(rules, &options, TEXT));
    assert(strstr(text, "</svg>"));

    goose_layout *layout;
    goose_point size, center;
    OK(goose_rules_layout(rules, &layout));
    OK(goose_layout_size(layout, &size));
    OK(goose_layout_center(layout, 8, &center));
    OK(goose_layout_outline(layout, 8, NULL, 0, &length));
    assert(center.x < size.x && center.y < size.y && length >= 3);
    goose_layout_free(layout);
}

static void play(const goose_rules *rules) {
    goose_setup *setup;
    goose_game *game;
    OK(goose_setup_new(2, &setup));
    OK(goose_setup_set_name(setup, 0, "Ada", 3));
    OK(goose_setup_set_name(setup, 1, "Bo", 2));
    OK(goose_setup_set_first(setup, 1));
    OK(goose_setup_set_roll_off(setup, 0));
    OK(goose_setup_set_positions(setup, (int32_t[]){3, 60}, 2));
    OK(goose_setup_set_pool(setup, 5));
    OK(goose_game_with_setup(rules, setup, &game));
    goose_setup_free(setup);

    goose_events *events;
    goose_event event;
    assert(goose_game_apply(game, (int32_t[]){7, 1}, 2, NULL) == GOOSE_ERROR_DIE);
    OK(goose_game_preview(game, (int32_t[]){3, 1}, 2, &events));
    OK(goose_events_count(events, &length));
    OK(goose_events_get(events, length - 1, &event));
    assert(event.kind == GOOSE_EVENT_WON && event.seat == 1 && event.pool == 9);
    OK(goose_events_tell(events, 0, GOOSE_TELL_TEACH, TEXT));
    assert(strstr(text, "Bo"));
    goose_events_free(events);

    goose_state state;
    goose_seat_info seat;
    OK(goose_game_apply(game, (int32_t[]){3, 1}, 2, NULL));
    OK(goose_game_state(game, &state));
    OK(goose_game_seat(game, state.winner, &seat));
    assert(state.status == GOOSE_STATUS_WON && seat.position == 64 && seat.balance == 7);
    OK(goose_game_name(game, 0, TEXT));
    assert(!strcmp(text, "Ada"));
    OK(goose_game_to_svg(game, NULL, TEXT));
    goose_game_free(game);
}

static void resume(const char *save) {
    goose_game *game, *copy;
    goose_rules *rules;
    goose_events *events;
    goose_event event;
    goose_state state;
    OK(goose_game_from_json(save, strlen(save), &game));
    OK(goose_game_clone(game, &copy));
    OK(goose_game_state(copy, &state));
    for (uint64_t left = state.throws; left > 0; left--) OK(goose_game_undo(copy));
    OK(goose_game_set_seed(copy, 0));
    OK(goose_game_throw(copy, NULL));
    OK(goose_game_events_of_throw(copy, 1, &events));
    OK(goose_events_get(events, 0, &event));
    assert(state.throws > 0 && event.faces[0] == 2 && event.faces[1] == 6);
    OK(goose_game_to_json(game, TEXT));
    OK(goose_game_rules(game, &rules));
    goose_events_free(events), goose_rules_free(rules), goose_game_free(copy), goose_game_free(game);
}

static int32_t go_on(void *context, double done) {
    (void)context, (void)done;
    return 0;
}

static void analyse(const goose_rules *rules) {
    goose_game *game;
    goose_odds odds;
    goose_odds_options limits = {.threads = 1, .memory_limit = 1 << 28, .on_progress = go_on};
    OK(goose_game_new(rules, 2, &game));
    OK(goose_game_odds(game, 1e-4, &limits, &odds));
    assert(odds.converged && fabs(odds.win[0] - 0.40925) < 2e-4 && fabs(odds.draw - 0.18795) < 2e-4);
    goose_game_free(game);

    goose_simulation *simulation;
    goose_simulation_info info;
    goose_estimate seats[2];
    int64_t median;
    goose_simulate_options options = {.max_throws = 5000, .landings = 1, .drama = 1};
    OK(goose_simulate(rules, 2, 1000, 1, &options, &simulation));
    OK(goose_simulation_get_info(simulation, &info));
    assert(info.games == 1000 && info.has_drama && fabs(info.draw.value - odds.draw) < 0.1);
    OK(goose_simulation_win(simulation, seats, 2, &length));
    assert(seats[1].low < seats[1].value && fabs(seats[1].value - odds.win[1]) < 0.1);
    OK(goose_simulation_tokens(simulation, seats, 2, &length));
    OK(goose_simulation_landings(simulation, NULL, 0, &length));
    assert(length == 65);
    OK(goose_simulation_throws_histogram(simulation, NULL, 0, &length));
    OK(goose_simulation_throws_quantile(simulation, 0.5, &median));
    assert(median > 0 && (size_t)median < length);
    goose_simulation_free(simulation);
}

int main(int argc, char **argv) {
    assert(argc == 2);
    goose_rules *rules = read_rules();
    read_board(rules);
    draw_board(rules);
    play(rules);
    resume(argv[1]);
    analyse(rules);
    goose_rules_free(rules);
    return 0;
}
