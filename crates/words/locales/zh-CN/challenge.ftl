## Playing

challenge-title = 挑战
challenge-line = 你猜得到我的答案吗？答案是 { $rules }。
challenge-again = 你玩过这个挑战了，这一局算重玩。

## Errors

challenge-on-a-server = 这个挑战放在服务器上，请直接用浏览器打开链接。
challenge-newer = 这个挑战码有误，或来自较新版的 cowbell。请检查一下，或更新 cowbell。
challenge-garbled = 这个挑战码不完整或打错了，请对方重新发一次完整的链接。

## On a page

challenge-make = 出题挑战朋友
challenge-intro = 藏一个答案，把链接发到聊天群或班级群，大家有空再来猜。
challenge-secret = 答案。留空就随机出题，你也可以一起猜
challenge-create = 创建挑战
challenge-have-code = 收到挑战码了吗？粘贴到这里
challenge-play = 开始挑战
challenge-ready = 题目出好了
challenge-in-link = 题目就藏在链接里，所以没有排行榜。请朋友猜完后分享成绩。
challenge-play-too = 自己也来猜
challenge-back = 换我出题
challenge-enter-code = 输入挑战码
