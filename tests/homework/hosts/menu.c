/* Has a menu, puts each count on a line of its own, and never seeds its random numbers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char digits[] = "0123456789", secret[5] = "", guess[20];
    int choice;
    printf("[1] Rules\n[2] Play\n[0] Quit\n> ");
    scanf("%d", &choice);
    if (choice != 2) return 0;
    for (int i = 0; i < 4; i++) {
        int j = rand() % (10 - i);
        secret[i] = digits[j];
        digits[j] = digits[9 - i];
    }
    for (int attempt = 1; ; attempt++) {
        int a = 0, b = 0;
        printf("Attempt #%d\nEnter your guess and press Enter:\n", attempt);
        scanf("%19s", guess);
        for (int i = 0; i < 4; i++)
            if (guess[i] == secret[i]) a++;
            else if (strchr(secret, guess[i])) b++;
        printf("A = %d\nB = %d\n", a, b);
        if (strcmp(guess, secret) == 0) break;
    }
    printf("You win!\n");
    return 0;
}
