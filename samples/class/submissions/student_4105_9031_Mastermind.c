/* A sample hand-in: a Mastermind that doesn't build, as the file with its game isn't handed in. */
#include <stdio.h>

void play_game(void);

int main(void)
{
    printf("Enter the integer value of the seed for the game: ");
    play_game();
    return 0;
}
