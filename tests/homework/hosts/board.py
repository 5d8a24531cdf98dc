# Asks for a name, and draws its whole board in colour after each guess.
import random

secret = random.sample(range(10), 4)
name = input("Enter your name: ")
rows = []
while True:
    guess = [int(c) for c in input(f"{name}, your guess (e.g. 1234): ")]
    bulls = sum(g == s for g, s in zip(guess, secret))
    cows = sum(g in secret for g in guess) - bulls
    if guess == secret:
        print("Amazing,", name + "!")
        break
    rows.append(f"{len(rows) + 1}. {''.join(map(str, guess))}  \033[32m{bulls} bull(s)\033[0m, {cows} cow(s)")
    print("\n".join(rows))
