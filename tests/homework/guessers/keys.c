/* Higher/lower, answered with the keys of a numbered list. */
#include <stdio.h>

int main(void) {
    int low = 1, high = 100, key;
    printf("请在心里想一个1到100之间的数\n");
    while (1) {
        int guess = (low + high) / 2;
        printf("范围 %d~%d，是 %d 吗？\n", low, high, guess);
        printf("1.大了 2.小了 3.对了\n请输入：");
        scanf("%d", &key);
        if (key == 3) break;
        if (key == 1) high = guess - 1;
        else low = guess + 1;
    }
    printf("我猜到了\n");
    return 0;
}
