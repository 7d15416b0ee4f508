/* A sample hand-in: another student's triangle under other names, and no Mastermind. */
#include <stdio.h>

int main(void) {
  int n = 0, sum = 0;
  if (scanf("%d", &n) != 1 || n <= 0) { puts("The height must be at least 1."); return 0; }
  for (int i = 0; i < n; i++) {
    for (int j = 0; j <= i; j++, sum++) { printf("*"); }
    printf("\n");
  }
  printf("Stars: %d\n", sum);
  return 0;
}
