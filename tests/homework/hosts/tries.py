# A rules text with an example, a limit on tries, a revealed secret, and "play again?".
import random

print("歡迎來到 1A2B！")
print("規則：如果答案是 1234，你猜 1356，就是 1A1B")
while True:
    answer = "".join(random.sample("0123456789", 4))
    for turn in range(1, 7):
        guess = input(f"第 {turn} 次，請輸入 4 位數字：")
        if len(guess) != 4:
            print("格式錯誤，請重新輸入")
            continue
        a = b = 0
        for i in range(4):
            if guess[i] == answer[i]:
                a += 1
            elif guess[i] in answer:
                b += 1
        if a == 4:
            print(f"恭喜答對！你猜了 {turn} 次")
            break
        print(f"{guess} => {a}A{b}B，還剩 {6 - turn} 次")
    else:
        print("次數用完了，正確答案是", answer)
    if input("再玩一次嗎？(y/n)") != "y":
        break
