/* SVG and the layout. */
#include <math.h>

#include "check.h"

static char svg[1 << 19];
static size_t length;

static int32_t draw(const goose_rules *rules, goose_svg_options options) {
    return goose_rules_to_svg(rules, &options, svg, sizeof svg, &length);
}

static void every_option_reaches_the_picture(const goose_rules *rules) {
    size_t plain;
    OK(goose_rules_to_svg(rules, NULL, NULL, 0, &plain));
    OK(draw(rules, (goose_svg_options){0}));
    CHECK(length == plain && !strncmp(svg, "<svg", 4) && strstr(svg, "</svg>"));
    OK(draw(rules, (goose_svg_options){.size = 321}));
    CHECK(strstr(svg, "width=\"321\"") != NULL);
    OK(draw(rules, (goose_svg_options){.no_legend = 1}));
    CHECK(length < plain);
    OK(draw(rules, (goose_svg_options){.teach = 1}));
    CHECK(length > plain);

    const char *colors[] = {"board", "#123456", "tile", "#fedcba"};
    OK(draw(rules, (goose_svg_options){.colors = colors, .color_count = 2}));
    CHECK(strstr(svg, "#123456") && strstr(svg, "#fedcba"));
    double heat[65] = {[7] = 1};
    OK(draw(rules, (goose_svg_options){.heat = heat, .heat_count = 65}));
    CHECK(length != plain);
}

static void bad_options_are_refused(const goose_rules *rules) {
    const char *colors[] = {"bord", "red", "ink", "\"><script>", "ink", NULL, "ink", "\xFF"};
    double heat[65] = {[7] = NAN};
    FAILS(draw(rules, (goose_svg_options){.size = -1}), ARGUMENT, "size");
    FAILS(draw(rules, (goose_svg_options){.size = INT32_MAX}), ARGUMENT, "size");
    FAILS(draw(rules, (goose_svg_options){.reserved = {[10] = 1}}), ARGUMENT, "reserved");
    FAILS(draw(rules, (goose_svg_options){.colors = colors, .color_count = 1}), ARGUMENT, "board");
    FAILS(draw(rules, (goose_svg_options){.colors = colors + 2, .color_count = 1}), ARGUMENT, "CSS");
    FAILS(draw(rules, (goose_svg_options){.colors = colors + 4, .color_count = 1}), NULL, "color");
    FAILS(draw(rules, (goose_svg_options){.colors = colors + 6, .color_count = 1}), UTF8, "color");
    FAILS(draw(rules, (goose_svg_options){.colors = colors, .color_count = -1}), ARGUMENT, "-1");
    FAILS(draw(rules, (goose_svg_options){.color_count = 1}), NULL, "colors");
    FAILS(draw(rules, (goose_svg_options){.heat_count = 65}), NULL, "heat");
    FAILS(draw(rules, (goose_svg_options){.heat = heat}), ARGUMENT, "65");
    FAILS(draw(rules, (goose_svg_options){.heat = heat, .heat_count = 65}), ARGUMENT, "finite");
    FAILS(draw(NULL, (goose_svg_options){0}), NULL, "rules");
    FAILS(goose_game_to_svg(NULL, NULL, NULL, 0, &length), NULL, "game");
}

static void a_game_shows_its_players_as_text(void) {
    goose_setup *setup = setup_for(2);
    OK(goose_setup_set_name(setup, 0, TEXT("Ada")));
    OK(goose_setup_set_name(setup, 1, TEXT("<script>\0")));
    goose_game *game = game_from("base = 'classic'", setup);
    OK(goose_game_to_svg(game, &(goose_svg_options){.size = 321}, svg, sizeof svg, &length));
    CHECK(strstr(svg, "Ada") && strstr(svg, "width=\"321\"") && !strstr(svg, "<script>"));
    CHECK(strlen(svg) == length);
    goose_game_free(game);
}

static int is_inside(goose_point point, const goose_point *corners, size_t count) {
    int inside = 0;
    for (size_t index = 0; index < count; index++) {
        goose_point a = corners[index], b = corners[(index + 1) % count];
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return inside;
}

static void each_centre_is_in_its_outline(const goose_rules *rules) {
    goose_layout *layout;
    goose_point size, center, corners[1024];
    OK(goose_rules_layout(rules, &layout));
    OK(goose_layout_size(layout, &size));
    for (int32_t square = 0; square <= 64; square++) {
        OK(goose_layout_center(layout, square, &center));
        OK(goose_layout_outline(layout, square, corners, 1024, &length));
        CHECK(is_inside(center, corners, length) && center.x < size.x && center.y < size.y);
    }
    FAILS(goose_layout_center(layout, 65, &center), INDEX, "square 65");
    FAILS(goose_layout_outline(layout, -1, NULL, 0, &length), INDEX, "square -1");
    FAILS(goose_layout_outline(layout, 1, corners, 3, &length), BUFFER_TOO_SMALL, "not 3");
    FAILS(goose_layout_size(NULL, &size), NULL, "layout");
    FAILS(goose_layout_center(layout, 1, NULL), NULL, "center");
    FAILS(goose_rules_layout(rules, NULL), NULL, "layout");
    goose_layout_free(layout);
    goose_layout_free(NULL);
}

int main(void) {
    goose_rules *rules = rules_from("base = 'octal'");
    every_option_reaches_the_picture(rules);
    bad_options_are_refused(rules);
    a_game_shows_its_players_as_text();
    each_centre_is_in_its_outline(rules);
    goose_rules_free(rules);
    return 0;
}
