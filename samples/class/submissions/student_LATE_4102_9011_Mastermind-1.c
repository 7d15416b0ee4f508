/* A sample hand-in: a late and unfinished Mastermind, with no history and no care for bad input. */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int seed = 0, code[6], right = 0;
    printf("Enter the integer value of the seed for the game: ");
    if (scanf("%d", &seed) != 1) {
        return 1;
    }
    srand((unsigned)seed);
    for (int i = 0; i < 6; i++) {
        code[i] = rand() % 10;
    }
    printf("For each turn enter 6 digits 0 <= digit <= 9\n");
    printf("Spaces or tabs in your response will be ignored.\n");
    for (int turn = 1; right < 6; turn++) {
        int guess[6], near = 0;
        printf("\nEnter your guess, 6 digits\n");
        for (int i = 0; i < 6; i++) {
            if (scanf("%1d", &guess[i]) != 1) {
                return 1;
            }
        }
        right = 0;
        printf("Guess %d:", turn);
        for (int i = 0; i < 6; i++) {
            int found = 0;
            for (int j = 0; j < 6; j++) {
                found |= guess[i] == code[j];
            }
            right += guess[i] == code[i];
            near += found && guess[i] != code[i];
            printf(" %d", guess[i]);
        }
        printf(" - %d correct, %d partially correct\n", right, near);
    }
    printf("You did it!\n");
    return 0;
}
