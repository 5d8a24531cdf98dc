## Check my guess

confirm-ruled-out = Look at row { $row }. { $why } Change it, or send it again to play it anyway.
check-only-alone = "Check my guess" is only for games that you play alone, and not for challenges.
as-checked = { $result }, guesses checked
