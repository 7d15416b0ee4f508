/* A sample hand-in: a triangle whose row has no room for the end of its string. */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int height = 0, stars = 0;
    if (scanf("%d", &height) != 1 || height < 1) {
        printf("The height must be at least 1.\n");
        return 1;
    }
    char *row = malloc((size_t)height);
    if (row == NULL) {
        return 1;
    }
    for (int length = 1; length <= height; length++) {
        row[length - 1] = '*';
        row[length] = '\0';
        stars += printf("%s\n", row) - 1;
    }
    printf("Stars: %d\n", stars);
    free(row);
    return 0;
}
