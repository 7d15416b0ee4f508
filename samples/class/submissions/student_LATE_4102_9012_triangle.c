/* A sample hand-in: a triangle with one misworded message. */
#include <stdio.h>

int main(void)
{
    const char stars[] = "****************************************";
    int height = 0;
    if (scanf("%d", &height) != 1 || height < 1) {
        printf("The height must be atleast 1.\n");
        return 1;
    }
    for (int row = 1; row <= height; row++) {
        printf("%.*s\n", row, stars);
    }
    printf("Stars: %d\n", (height * height + height) / 2);
    return 0;
}
