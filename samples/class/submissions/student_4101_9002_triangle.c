/* A sample hand-in: a right triangle. */
#include <stdio.h>

int main(void)
{
    int height = 0, total = 0;
    if (scanf("%d", &height) != 1 || height <= 0) {
        puts("The height must be at least 1.");
        return 0;
    }
    for (int row = 0; row < height; row++) {
        for (int column = 0; column <= row; column++, total++) {
            printf("*");
        }
        printf("\n");
    }
    printf("Stars: %d\n", total);
    return 0;
}
