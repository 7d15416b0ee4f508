/* A student's Mastermind with two mistakes, for trying `parlour mastermind check`. */
#include <stdio.h>
#include <stdlib.h>

#define PEGS 6
#define MOST_GUESSES 200

/* Drops the rest of the line. */
static void skip_line(void)
{
    int character;
    do {
        character = getchar();
    } while (character != '\n' && character != EOF);
}

/* Reads one guess. Gives 1 for a valid one, 0 for an invalid one, and EOF if input ends. */
static int read_guess(int *guess)
{
    int count = 0;
    printf("\nEnter your guess, 6 digits\n");
    while (count < PEGS) {
        int character = getchar();
        if (character == EOF) {
            return EOF;
        } else if (character >= '0' && character <= '9') {
            guess[count++] = character - '0';
        } else if (character == '\n') {
            printf("You need to enter %d more digits to complete your guess\n", PEGS - count);
        } else if (character != ' ') {
            printf("ERROR: A character in your guess was not a digit or a white space\n");
            break;
        }
    }
    skip_line();
    return count == PEGS;
}

/* Counts the exact matches of `guess`, and stores its partial ones. */
static int score(const int *guess, const int *secret, int *partial)
{
    int exact = 0;
    *partial = 0;
    for (int place = 0; place < PEGS; place++) {
        int is_there = 0;
        for (int other = 0; other < PEGS; other++) {
            is_there |= guess[place] == secret[other];
        }
        exact += guess[place] == secret[place];
        *partial += is_there && guess[place] != secret[place];
    }
    return exact;
}

/* Plays one game. */
int main(void)
{
    int seed, read, count = 0, partial = 0, is_won = 0, secret[PEGS], guesses[MOST_GUESSES][PEGS];
    printf("Enter the integer value of the seed for the game: ");
    while ((read = scanf("%d", &seed)) != 1) {
        if (read == EOF) {
            return 1;
        }
        skip_line();
        printf("Try again you made an error\nPlease enter an integer to be the seed for the game: ");
    }
    skip_line();
    srand((unsigned int)seed);
    for (int place = 0; place < PEGS; place++) {
        secret[place] = rand() % 10;
    }
    printf("For each turn enter 6 digits 0 <= digit <= 9\n");
    printf("Spaces or tabs in your response will be ignored.\n");
    while (!is_won && count < MOST_GUESSES && (read = read_guess(guesses[count])) != EOF) {
        if (read == 0) {
            continue;
        }
        is_won = score(guesses[count++], secret, &partial) == PEGS;
        printf("%s", is_won ? "YOU DID IT!!\n" : "");
        for (int turn = 0; turn < count; turn++) {
            int exact = score(guesses[turn], secret, &partial);
            printf("Guess %d:", turn + 1);
            for (int place = 0; place < PEGS; place++) {
                printf(" %d", guesses[turn][place]);
            }
            printf(" - %d correct, %d partially correct\n", exact, partial);
        }
    }
    return 0;
}
