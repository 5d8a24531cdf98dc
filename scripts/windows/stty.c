// Stands in for Git Bash's stty, and shows on the screen what it was asked to do.

#include <stdio.h>

int main(int count, char **arguments) {
    printf("[stty %s]", arguments[count - 1]);
}
