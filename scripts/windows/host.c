// Homework for the judge: it holds the number 11, and prompts in Chinese.

#include <stdio.h>

int main(void) {
    for (int guess = 0; guess != 11; puts(guess > 11 ? "太大了" : guess < 11 ? "太小了" : "猜對了")) {
        printf("請輸入數字：");
        fflush(stdout);
        if (scanf("%d", &guess) != 1) return 1;
    }
}
