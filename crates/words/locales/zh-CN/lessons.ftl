## Check my guess

confirm-ruled-out = 看看第 { $row } 行。{ $why }可以改一下；还是要猜的话，请再提交一次。
check-only-alone = “帮我检查”只能在自己一个人玩的时候用，挑战也不能用。
as-checked = { $result }，开了检查
