# The guess is in the prompt. A rules text has example numbers, and it offers another game.
import itertools

print("===== 1A2B 猜數字 =====")
print("請想一個 4 位數，例如 5678，數字不可重複")
print("如果我猜 5861，請回答 1A2B")
input("想好了請按 Enter...")
again = "y"
while again == "y":
    left = ["".join(p) for p in itertools.permutations("0123456789", 4)]
    for turn in range(1, 20):
        guess = left[len(left) // 2]
        print(f"還有 {len(left)} 種可能")
        reply = input(f"第{turn}次，我猜 {guess}，幾A幾B？")
        a, b = int(reply[0]), int(reply[2])
        if a == 4:
            print(f"我猜到了！答案是 {guess}，共猜了 {turn} 次")
            break
        kept = []
        for code in left:
            x = sum(code[i] == guess[i] for i in range(4))
            y = len(set(code) & set(guess)) - x
            if (x, y) == (a, b):
                kept.append(code)
        left = kept
    again = input("再玩一次？(y/n) ")
