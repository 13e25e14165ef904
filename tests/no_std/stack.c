/* Runs each program of footprint.rs on a painted stack, and sees how much paint is gone. */
#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t game_size(void);
bool play_classic(void), play_every_edition(void), host_every_edition(void);
bool narrate_every_edition(void), play_from_a_snapshot(void), play_a_built_board(void);

enum { KIB = 1024, STACK = 1024 * KIB, PAINT = 0xA5 };

struct program {
    const char *name;
    bool (*run)(void);
    size_t limit, used;
};

static volatile unsigned char *stack;

/* It looks before the thread ends, since ending takes stack too. */
static void *measure(void *argument) {
    struct program *program = argument;
    volatile bool worked = program->run();
    size_t untouched = 0;
    while (stack[untouched] == PAINT) untouched++;
    program->used = (uintptr_t)&worked - (uintptr_t)&stack[untouched];
    return worked ? program : NULL;
}

static bool fits(struct program *program) {
    pthread_attr_t attributes;
    pthread_t thread;
    void *worked = NULL;
    /* A first run lets the dynamic linker, which needs much stack, find memcpy and its kin. */
    program->run();
    memset((void *)stack, PAINT, STACK);
    if (pthread_attr_init(&attributes) || pthread_attr_setstack(&attributes, (void *)stack, STACK) ||
        pthread_create(&thread, &attributes, measure, program) || pthread_join(thread, &worked) ||
        !worked) {
        printf("%s: did not run to its end\n", program->name);
        return false;
    }
    printf("%s: %zu bytes of stack, of at most %zu\n", program->name, program->used, program->limit);
    /* Each holds a game, so a smaller figure means that the measuring is broken. */
    return game_size() <= program->used && program->used <= program->limit;
}

int main(void) {
    struct program programs[] = {
        {"classic", play_classic, 12 * KIB, 0},
        {"every edition by name", play_every_edition, 12 * KIB, 0},
        {"every edition, with actions and standings", host_every_edition, 14 * KIB, 0},
        {"every edition, narrated", narrate_every_edition, 14 * KIB, 0},
        {"a game and its copy from a snapshot", play_from_a_snapshot, 14 * KIB, 0},
        {"a board from the builder", play_a_built_board, 24 * KIB, 0},
    };
    int failures = 0;
    stack = aligned_alloc(64 * KIB, STACK);
    if (!stack) return EXIT_FAILURE;
    printf("a game: %zu bytes\n", game_size());
    for (size_t i = 0; i < sizeof programs / sizeof *programs; i++) failures += !fits(&programs[i]);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
