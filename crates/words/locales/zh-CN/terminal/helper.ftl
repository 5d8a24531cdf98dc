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
prompt-choice = 请选择
prompt-choice-or-row = 请选择，或输入这一条
choose-from = 请输入 1 到 { $most } 的编号，或按 q 退出。
remedy-flags = 请加上 { $flags }。
remedy-no-speaker = 猜测前面都没有名字，请去掉 --speaker。
remedy-rows = 请把这一条写成 { $rows }，或把这一行删掉。
remedy-row = 请把这一条写成 { $example } 这样，或把这一行删掉。
remedy-correction = 请只留一行，写上猜测和正确的结果，其余的删掉。
remedy-new-game = 是的话，请删掉上面那几行；不是的话，请删掉这一行。
remedy-utf-8 = 如果文件在编辑器里看起来正常，请另存为 UTF-8。
