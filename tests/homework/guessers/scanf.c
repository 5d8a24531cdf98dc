/* Never flushes, ends its prompt without a line break, and plays one game. */
#include <stdio.h>

int digit(int n, int i) { while (i--) n /= 10; return n % 10; }

int score(int s, int g) {
    int a = 0, b = 0;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (digit(s, i) == digit(g, j)) { if (i == j) a++; else b++; }
    return a * 10 + b;
}

int main(void) {
    int guesses[20], replies[20], n = 0, a, b;
    printf("請想好 4 個不同的數字，我猜完請輸入結果，例如 1A2B\n");
    for (int g = 0; g < 10000; g++) {
        int fits = score(g, g) / 10 == 4 && score(g, g) % 10 == 0;
        for (int i = 0; i < n && fits; i++) fits = score(g, guesses[i]) == replies[i];
        if (!fits) continue;
        printf("第%d次 我猜是%04d，結果：", n + 1, g);
        scanf("%dA%dB", &a, &b);
        if (a == 4) { printf("我猜到了\n"); return 0; }
        guesses[n] = g;
        replies[n++] = a * 10 + b;
    }
    printf("你一定是騙我\n");
    return 0;
}
