## Check my guess

confirm-ruled-out = 看看第 { $row } 行。{ $why }可以改一下；還是要猜的話，請再送出一次。
check-only-alone = 「幫我檢查」只能在自己一個人玩的時候用，挑戰也不能用。
as-checked = { $result }，開了檢查
