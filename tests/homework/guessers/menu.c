/* Has a menu, spells its guess out, and reads two bare numbers. */
#include <stdio.h>
#include <string.h>

char left[5040][5];

int main(void) {
    int n = 0, choice, a, b;
    printf("1. How to play\n2. Start game\n3. Exit\nYour choice: ");
    scanf("%d", &choice);
    if (choice != 2) return 0;
    for (int i = 0; i < 10000; i++) {
        char s[5];
        sprintf(s, "%04d", i);
        if (s[0] != s[1] && s[0] != s[2] && s[0] != s[3] && s[1] != s[2] && s[1] != s[3] && s[2] != s[3])
            strcpy(left[n++], s);
    }
    for (int round = 1; n > 0; round++) {
        char g[5];
        strcpy(g, left[0]);
        printf("Round %d (%d candidates)\n%c %c %c %c\nEnter A and B: ", round, n, g[0], g[1], g[2], g[3]);
        while (scanf("%d %d", &a, &b) != 2) printf("Two numbers, please: ");
        if (a == 4) break;
        int kept = 0;
        for (int k = 0; k < n; k++) {
            int x = 0, y = 0;
            for (int i = 0; i < 4; i++)
                if (left[k][i] == g[i]) x++;
                else if (strchr(left[k], g[i])) y++;
            if (x == a && y == b) memmove(left[kept++], left[k], 5);
        }
        n = kept;
    }
    printf("Press any key to continue...");
    getchar();
    getchar();
    return 0;
}
