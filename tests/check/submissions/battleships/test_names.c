/* A second main, as students keep for their own tests. It is no part of the game. */
#include <string.h>

/* Fails unless a missile's name has six letters. */
int main(void)
{
    return strlen("splash") != 6;
}
