prompt-reply-to = { $guess } 的结果
prompt-fix = 修改
words-crack =
    结果         回答我的猜测
    猜测 结果    你在别处猜了别的
    undo         撤销最后一行
    edit N 结果  修改第 N 行
    q            退出
offer-fix = c：再玩一局   undo：撤销   q：退出
crack-fix = 请修改一行，例如“edit { $row } { $reply }”，或输入“undo”。
read-ask-order = 请加上 --pair-order a,b、b,a 或 total,a。A 是位置对，B 是位置不对，total 是 A + B。
read-b-again = 看来 B 是指位置对，第 { $rows } 条也照这样改了。
