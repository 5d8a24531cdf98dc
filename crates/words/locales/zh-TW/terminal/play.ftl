type-for-help = 輸入 ? 看說明。
legend-shapes = ● 是黑，○ 是白。
prompt-player = 輪到 { $name }
prompt-secret = 答案
line-named = { $name }: { $guess } { $reply }
line-with-range = { $line } ({ $range })
hide-unseen = { $name }，請輸入你的答案再按 Enter，畫面上不會顯示。
words-play =
    hint    先說該看哪裡，再給推理，最後給最好的猜法
    giveup  （或 0）放棄，看答案
    q       離開
words-versus =
    0（放棄）  認輸
    q（離開）  離開
words-marks =
    out 789（排除）  劃掉這些符號
    in 3（確定）     圈起確定有的符號
    clear（清除）    擦掉標記
words-after = 這一局結束了。請輸入下面其中一個，再按 Enter：
offer-review = c：{ $again ->
        [ordinary] 改玩經典模式
       *[same] 再玩一局
    }   r：復盤   q：離開
offer-another = c：{ $again ->
        [ordinary] 改玩經典模式
       *[same] 再玩一局
    }   q：離開
saved-for-later = 已存檔。繼續請用：cowbell play --resume
enter-to-close = 按 Enter 關閉這個視窗。
not-saving = 注意：這一局無法存檔。{ $reason }
cannot-resume = 注意：無法繼續上一局，改開新的一局。{ $reason }
nothing-to-resume = 沒有未完成的遊戲。請用「cowbell play」開新的一局。
rules-overruled = 這一局沿用它原本的規則：{ $rules }。
score-line = { $name }：{ $score }
bad-guess = 不能這樣猜。{ $reason }
line-too-long = 這一行太長了，上限是 { $most } 位元組。
line-empty = 這一行是空的。
line-garbled = 無法辨識這些文字的編碼。請再輸入一次，或把 LANG 設成終端機的編碼，例如 zh_TW.Big5。
