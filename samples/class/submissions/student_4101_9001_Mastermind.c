/* A sample hand-in: a right Mastermind, whose history grows on the heap. */
#include <stdio.h>
#include <stdlib.h>

enum { PEGS = 6, DIGITS = 10 };

/* A guess, and its feedback. */
struct turn {
    int digits[PEGS], exact, partial;
};

/* Reads up to the end of the line. Tells whether there is more input. */
static int next_line(void)
{
    return scanf("%*[^\n]") != EOF && getchar() != EOF;
}

/* Asks until it has a whole guess. Gives 0 if input ends first. */
static int ask(int *digits)
{
    int typed, count = 0;
    puts("\nEnter your guess, 6 digits");
    while (count < PEGS && (typed = getchar()) != EOF) {
        if (typed >= '0' && typed <= '9') {
            digits[count++] = typed - '0';
        } else if (typed == '\n') {
            printf("You need to enter %d more digits to complete your guess\n", PEGS - count);
        } else if (typed != ' ' && typed != '\t') {
            puts("ERROR: A character in your guess was not a digit or a white space");
            return next_line() && ask(digits);
        }
    }
    next_line();
    return count == PEGS;
}

/* Fills in the feedback of `turn`, by counting each digit that isn't an exact match. */
static void judge(struct turn *turn, const int *secret)
{
    int in_guess[DIGITS] = {0}, in_secret[DIGITS] = {0};
    for (int peg = 0; peg < PEGS; peg++) {
        int is_exact = turn->digits[peg] == secret[peg];
        turn->exact += is_exact;
        in_guess[turn->digits[peg]] += !is_exact;
        in_secret[secret[peg]] += !is_exact;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        turn->partial += in_guess[digit] < in_secret[digit] ? in_guess[digit] : in_secret[digit];
    }
}

/* Plays until the `secret` is found. */
static void play(const int *secret)
{
    struct turn *turns = NULL, *longer, turn = {{0}, 0, 0};
    for (size_t count = 1; turn.exact < PEGS && ask(turn.digits); count++) {
        if ((longer = realloc(turns, count * sizeof turn)) == NULL) {
            break;
        }
        turn.exact = turn.partial = 0;
        judge(&turn, secret);
        turns = longer;
        turns[count - 1] = turn;
        if (turn.exact == PEGS) {
            puts("YOU DID IT!!");
        }
        for (size_t number = 0; number < count; number++) {
            const int *d = turns[number].digits;
            printf("Guess %zu: %d %d %d %d %d %d", number + 1, d[0], d[1], d[2], d[3], d[4], d[5]);
            printf(" - %d correct, %d partially correct\n", turns[number].exact, turns[number].partial);
        }
    }
    free(turns);
}

/* Reads the seed, and plays one game. */
int main(void)
{
    int seed, secret[PEGS];
    printf("Enter the integer value of the seed for the game: ");
    while (scanf("%d", &seed) != 1) {
        if (!next_line()) {
            return 1;
        }
        printf("Try again you made an error\nPlease enter an integer to be the seed for the game: ");
    }
    next_line();
    srand((unsigned)seed);
    for (int peg = 0; peg < PEGS; peg++) {
        secret[peg] = rand() % DIGITS;
    }
    puts("For each turn enter 6 digits 0 <= digit <= 9\nSpaces or tabs in your response will be ignored.");
    play(secret);
    return 0;
}
