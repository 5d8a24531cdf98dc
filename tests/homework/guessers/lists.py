# Prints its guess as a list, asks for bulls and cows apart, and states the last secret unasked.
import random
from itertools import permutations

name = input("What is your name? ")
print("Hello " + name + "! Think of 4 different digits, like 1234.")
options = list(permutations(range(10), 4))
while len(options) > 1:
    guess = random.choice(options)
    print("Remaining:", len(options))
    print("Computer guess:", list(guess))
    bulls = int(input("How many bulls? "))
    if bulls == 4:
        print("I win!")
        quit()
    cows = int(input("How many cows? "))
    print("So", list(guess), "has", bulls, "bulls and", cows, "cows")
    options = [
        o
        for o in options
        if sum(x == y for x, y in zip(o, guess)) == bulls and len(set(o) & set(guess)) == bulls + cows
    ]
print("Your number must be", "".join(map(str, options[0])))
