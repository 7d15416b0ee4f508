/* The instructor's solution: a triangle of stars, as high as the input says. */
#include <stdio.h>

/* Prints the triangle, and how many stars it has. */
int main(void)
{
    int height;
    if (scanf("%d", &height) != 1 || height < 1) {
        printf("The height must be at least 1.\n");
        return 1;
    }
    for (int row = 1; row <= height; row++) {
        for (int star = 0; star < row; star++) {
            putchar('*');
        }
        putchar('\n');
    }
    printf("Stars: %d\n", height * (height + 1) / 2);
    return 0;
}
