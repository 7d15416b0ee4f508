/* The program with which a machine is tried. It prompts, waits for a line and says that it is done. A
   line that starts with 1 has it write past the end of a block, which it then never frees. */

#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 8 };

/* Does all that. */
int main(void)
{
    fputs("ready: ", stdout);
    if (getchar() == '1') {
        char *volatile block = malloc(SIZE);
        volatile int past = SIZE;
        if (block != NULL) {
            block[past] = 0;
        }
        /* cppcheck-suppress memleak */
        block = NULL;
    }
    puts("done");
    return 0;
}
