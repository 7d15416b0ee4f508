/* A right Mastermind, into which fault.h plants one fault. A fault is named after its check. */
#include <stdio.h>
#include <stdlib.h>

#define DEFINE_CHOSEN
#include "fault.h"

#define PEGS 6

/* A guess and its feedback. */
struct Row {
    int digits[PEGS], exact, partial, number;
};

/* Prints a message, or with the fault `name` its `other` form. */
static void say(const char *name, const char *message, const char *other)
{
    fputs(IS(name) ? other : message, stdout);
}

/* Reads a character. With one fault, the end of input looks like an empty line. */
static int next(void)
{
    int character = getchar();
    return character == EOF && IS("game.input-ends") ? '\n' : character;
}

/* Drops the rest of the line. */
static void skip_line(void)
{
    int character;
    do {
        character = next();
    } while (character != '\n' && character != EOF);
}

/* Asks for the seed. Gives 0 if input ends. */
static int read_seed(unsigned int *seed)
{
    int read;
    long number = 0;
    say("text.seed", "Enter the integer value of the seed for the game: ", "Seed: ");
    while ((read = scanf("%ld", &number)) != EOF) {
        skip_line();
        if (IS("seed.retry") || (read == 1 && !(number < 0 && IS("seed.forms")))) {
            *seed = (unsigned int)number;
            return 1;
        }
        say("text.bad-seed", "Try again you made an error", "Try again, you made an error");
        say("style.joined", "\n", " ");
        fputs("Please enter an integer to be the seed for the game: ", stdout);
    }
    return 0;
}

/* Reads one guess. Gives 1 for a valid one, 0 for an invalid one, and EOF if input ends. */
static int read_guess(int *digits)
{
    static const int ASCENDING[] = {0, 1, 2, 3, 4};
    int count = 0, length = 0;
    while (count < PEGS) {
        int character = next();
        int is_blank = (character == ' ' && !(IS("guess.spaces") && length == 0)) || (character == '\t' && !IS("guess.tabs"));
        length++;
        if (character == EOF) {
            return EOF;
        } else if (character >= '0' && character <= '9') {
            digits[count] = IS("guess.plain") && character == '5' && length == 6 && memcmp(digits, ASCENDING, sizeof ASCENDING) == 0 ? 6 : character - '0';
            count++;
        } else if (character == '\n') {
            if (!(IS("guess.empty") && length == 1)) {
                printf("You need to enter %d more digits to complete your guess", IS("guess.remaining") ? count : PEGS - count);
                say("text.short", "\n", "!\n");
            }
            count = IS("guess.short") ? 0 : count;
            length = 0;
        } else if ((!is_blank && !(IS("guess.invalid") && character == '-')) || (IS("guess.long") && length > 100)) {
            say("text.invalid", "ERROR: A character in your guess was not a digit or a white space\n", "ERROR: bad character\n");
            if (!IS("guess.clear") || next() == 'z') {
                skip_line();
            }
            if (!(IS("guess.restart") && length == 1)) {
                return 0;
            }
            fputs("\nEnter your guess, 6 digits\n", stdout);
            length = 0;
        }
    }
    if (IS("guess.rest")) {
        (void)next();
    } else {
        skip_line();
    }
    return 1;
}

/* Fills in the feedback of `row`. */
static void score(struct Row *row, const int *secret, int carried)
{
    int place, other, guessed[PEGS], hidden[PEGS];
    row->exact = 0;
    row->partial = IS("score.afresh") ? carried : 0;
    for (place = 0; place < PEGS; place++) {
        guessed[place] = hidden[place] = row->digits[place] == secret[place];
        row->exact += guessed[place] && !(IS("score.exact") && place == 0);
        row->partial += guessed[place] && IS("score.partial");
    }
    for (place = 0; place < PEGS; place++) {
        for (other = 0; other < PEGS && !guessed[place]; other++) {
            if (!hidden[other] && row->digits[place] == secret[other]) {
                guessed[place] = 1;
                hidden[other] = !IS("score.pairing");
                row->partial++;
            }
        }
    }
}

/* Prints the history. */
static void print_rows(const struct Row *rows, int count)
{
    int turn, place;
    for (turn = IS("history.shown") ? count - 1 : 0; turn < count; turn++) {
        printf("Guess %d:", rows[turn].number);
        for (place = 0; place < PEGS; place++) {
            printf(" %d", rows[turn].digits[place]);
        }
        printf(" - %d correct, %d partially correct", rows[turn].exact, rows[turn].partial);
        say("text.history", "\n", ".\n");
    }
}

/* Plays until the secret is guessed or input ends. */
static void play(const int *secret)
{
    struct Row *rows = NULL, row = {{0}, 0, 0, 0};
    int count = 0, read, is_won = 0, most = IS("game.long") ? 50 : IS("game.endless") ? 100 : -1;
    while (!is_won && count != most) {
        struct Row *grown;
        say("text.layout", "\n", "");
        say("text.prompt", "Enter your guess, 6 digits\n", "Enter your guess, 6 digits:\n");
        if ((read = read_guess(row.digits)) == EOF) {
            break;
        }
        row.number += read || IS("history.numbers");
        if (!read) {
            continue;
        }
        if ((grown = realloc(rows, (size_t)(count + 1) * sizeof *rows - (IS("memory.errors") && count == 40))) == NULL) {
            break;
        }
        rows = grown;
        score(&row, secret, row.partial);
        rows[count++] = row;
        is_won = memcmp(row.digits, secret, (PEGS - IS("game.win")) * sizeof *secret) == 0;
        if (is_won) {
            say("text.win", "YOU DID IT!!\n", "YOU DID IT!\n");
        }
        if (!(is_won && IS("history.final"))) {
            print_rows(rows, count);
        }
    }
    free(is_won && IS("memory.leaks") ? NULL : rows);
}

/* Draws the secret, and plays. */
int main(int count, char **arguments)
{
    unsigned int seed = 0;
    int place, secret[PEGS];
    chosen(count > 0 ? arguments[0] : "");
    if (!IS("seed.read") && !read_seed(&seed)) {
        return 1;
    }
    srand(seed);
    for (place = 0; place < PEGS; place++) {
        secret[place] = rand() % (IS("seed.secret") ? 9 : 10);
    }
    say("text.only", "", "The secret is drawn.\n");
    fputs("For each turn enter 6 digits 0 <= digit <= 9\n", stdout);
    say("text.instructions", "Spaces or tabs in your response will be ignored.\n", "Spaces or tabs in your response will be ignored\n");
    play(secret);
    return 0;
}
