/* A number bomb: its only reply is the range that is left. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    srand(getpid());
    int secret = rand() % 100 + 1, low = 1, high = 100, guess;
    while (1) {
        printf("終極密碼 %d ~ %d：", low, high);
        scanf("%d", &guess);
        if (guess < low || guess > high) printf("超出範圍！\n");
        else if (guess > secret) high = guess - 1;
        else if (guess < secret) low = guess + 1;
        else break;
    }
    printf("碰！爆炸了\n");
    return 0;
}
