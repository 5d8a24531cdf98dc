/* Reads the guess with %d, echoes it, and never flushes. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int s[4];

void draw(void) {
    for (int i = 0; i < 4; i++) {
        s[i] = rand() % 10;
        for (int j = 0; j < i; j++) if (s[j] == s[i]) { i--; break; }
    }
}

int main(void) {
    int n, a = 0, b = 0;
    srand(getpid());
    draw();
    printf("猜數字遊戲 (1A2B)\n");
    while (a != 4) {
        printf("請輸入四位數：");
        scanf("%d", &n);
        int g[4] = {n / 1000, n / 100 % 10, n / 10 % 10, n % 10};
        a = b = 0;
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                if (g[i] == s[j]) { if (i == j) a++; else b++; }
        printf("你猜的是%04d，結果是%dA%dB\n", n, a, b);
    }
    printf("答對了\n");
    return 0;
}
