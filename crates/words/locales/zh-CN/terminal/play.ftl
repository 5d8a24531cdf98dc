type-for-help = 输入 ? 查看帮助。
legend-shapes = ● 是黑，○ 是白。
prompt-player = 轮到 { $name }
prompt-secret = 答案
line-named = { $name }: { $guess } { $reply }
line-with-range = { $line } ({ $range })
hide-unseen = { $name }，请输入你的答案再按 Enter，屏幕上不会显示。
words-play =
    hint    先说该看哪里，再给推理，最后给最好的猜法
    giveup  （或 0）放弃，看答案
    q       离开
words-versus =
    0（放弃）  认输
    q（退出）  退出
words-marks =
    out 789（排除）  划掉这些符号
    in 3（确定）     圈起确定有的符号
    clear（清除）    擦掉标记
words-after = 这一局结束了。请输入下面其中一个，再按 Enter：
offer-review = c：{ $again ->
        [ordinary] 改玩经典模式
       *[same] 再玩一局
    }   r：复盘   q：退出
offer-another = c：{ $again ->
        [ordinary] 改玩经典模式
       *[same] 再玩一局
    }   q：退出
saved-for-later = 已保存。继续请用：cowbell play --resume
enter-to-close = 按 Enter 关闭这个窗口。
not-saving = 注意：这一局无法保存。{ $reason }
cannot-resume = 注意：无法继续上一局，改开新的一局。{ $reason }
nothing-to-resume = 没有未完成的游戏。请用“cowbell play”开新的一局。
rules-overruled = 这一局沿用它原本的规则：{ $rules }。
score-line = { $name }：{ $score }
bad-guess = 不能这样猜。{ $reason }
line-too-long = 这一行太长了，上限是 { $most } 字节。
line-empty = 这一行是空的。
line-garbled = 无法识别这些文字的编码。请再输入一次，或把 LANG 设成终端的编码，例如 zh_CN.GBK。
