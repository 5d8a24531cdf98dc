# Higher/lower, with the turn and the range on the line of the guess.
low, high = 1, 100
print("Think of a number between 1 and 100. I need 7 tries at most!")
if input("Ready? (yes/no) ") != "yes":
    quit()
count = 0
while True:
    count += 1
    guess = (low + high) // 2
    answer = input(f"Guess {count}: is it {guess}? [{low}, {high}] (h = too high, l = too low, c = correct) ")
    if answer == "c":
        break
    elif answer == "h":
        high = guess - 1
    elif answer == "l":
        low = guess + 1
    else:
        print("Please type h, l or c.")
print("Got it in", count)
