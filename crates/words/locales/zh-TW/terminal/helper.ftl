prompt-reply-to = { $guess } 的結果
prompt-fix = 修改
words-crack =
    結果         回答我的猜測
    猜測 結果    你在別處猜了別的
    undo         收回最後一筆
    edit N 結果  修改第 N 筆
    q            離開
offer-fix = c：再玩一局   undo：收回   q：離開
crack-fix = 請修改其中一筆，例如「edit { $row } { $reply }」，或輸入「undo」。
read-ask-order = 請加上 --pair-order a,b、b,a 或 total,a。A 是位置對，B 是位置不對，total 是 A + B。
read-b-again = 看來 B 是指位置對，第 { $rows } 筆也照這樣改了。
prompt-choice = 請選擇
prompt-choice-or-row = 請選擇，或輸入這一筆
choose-from = 請輸入 1 到 { $most } 的編號，或按 q 離開。
remedy-flags = 請加上 { $flags }。
remedy-no-speaker = 猜測前面都沒有名字，請拿掉 --speaker。
remedy-rows = 請把這一筆寫成 { $rows }，或把這一行刪掉。
remedy-row = 請把這一筆寫成 { $example } 這樣，或把這一行刪掉。
remedy-correction = 請只留一行，寫上猜測和正確的結果，其餘的刪掉。
remedy-new-game = 是的話，請刪掉上面那幾行；不是的話，請刪掉這一行。
remedy-utf-8 = 如果檔案在編輯器裡看起來正常，請另存成 UTF-8。
