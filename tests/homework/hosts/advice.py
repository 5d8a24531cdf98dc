# Higher/lower in English sentences, with a check of the range.
import random

number = random.randint(1, 10)
print("I'm thinking of a number between 1 and 10.")
while True:
    guess = int(input("Take a guess: "))
    if guess < 1 or guess > 10:
        print("Invalid! Stay within 1-10.")
    elif guess > number:
        print(f"Nope, my number is smaller than {guess}. Try again.")
    elif guess < number:
        print("Go higher!")
    else:
        print("You guessed it!")
        break
