// A bot for the judge: it finds a number from 1 to 15 by halving.

#include <stdio.h>
#include <string.h>

int main(void) {
    char reply[32];
    for (int low = 1, high = 15;;) {
        int guess = (low + high) / 2;
        printf("%d\n", guess);
        fflush(stdout);
        if (scanf("%31s", reply) != 1) return 0;
        if (!strcmp(reply, "too_high")) high = guess - 1;
        else if (!strcmp(reply, "too_low")) low = guess + 1;
        else low = 1, high = 15;
    }
}
