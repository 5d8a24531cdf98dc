/* Higher/lower in two words, with a limit on tries. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    srand(getpid());
    int secret = rand() % 100 + 1, guess;
    printf("我想了一个1-100的数，你有8次机会\n");
    for (int left = 7; left >= 0; left--) {
        printf("请猜：");
        scanf("%d", &guess);
        if (guess > secret) printf("大了！还剩%d次\n", left);
        else if (guess < secret) printf("小了！还剩%d次\n", left);
        else { printf("猜对了！\n"); return 0; }
    }
    printf("游戏结束，答案是%d\n", secret);
    return 0;
}
