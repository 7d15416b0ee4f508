/* The sequence of glibc's rand, for a C library that has another. The brief's secrets, floors and
   robots are those of Linux. Both functions are weak, so a program's own take their place. */

#include <stdio.h>

enum { LONG_LAG = 31, SHORT_LAG = 3, WARM_UP = 10 * LONG_LAG };

/* An additive lagged Fibonacci generator: each value is the sum of two earlier ones. */
struct Generator {
    unsigned int recent[LONG_LAG];
    int oldest;
    int is_seeded;
};

/* The one generator, which C's interface leaves no way to pass. */
static struct Generator *generator(void)
{
    static struct Generator shared;
    return &shared;
}

/* Takes the next value of the sequence. */
static int next(struct Generator *state)
{
    const int oldest = state->oldest;
    state->recent[oldest] += state->recent[(oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
    state->oldest = (oldest + 1) % LONG_LAG;
    return (int)(state->recent[oldest] >> 1);
}

/* Starts the sequence that `seed` names. */
static void start(struct Generator *state, unsigned int seed)
{
    const long multiplier = 16807, modulus = 2147483647;
    long word = seed == 0 ? 1 : (int)seed;
    int place;
    for (place = 0; place < LONG_LAG; place++) {
        state->recent[place] = (unsigned int)word;
        word = (word * multiplier % modulus + modulus) % modulus;
    }
    state->oldest = SHORT_LAG;
    state->is_seeded = 1;
    for (place = 0; place < WARM_UP; place++) {
        next(state);
    }
}

/* C's srand. */
__attribute__((weak)) void srand(unsigned int seed)
{
    start(generator(), seed);
}

/* C's rand. */
__attribute__((weak)) int rand(void)
{
    if (!generator()->is_seeded) {
        start(generator(), 1);
    }
    return next(generator());
}

#ifndef __APPLE__
/* glibc shows a prompt before it reads a terminal, and musl doesn't, so nothing is held back. */
__attribute__((constructor)) static void show_prompts(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
}
#endif
