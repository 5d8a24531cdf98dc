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
