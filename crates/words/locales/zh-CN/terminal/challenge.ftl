challenge-back-command = 换你出题：cowbell challenge
challenge-pass-on = 把上面的内容发给朋友。挑战码一眼看不出答案，但挡不住有心破解的人。
challenge-no-secret = 没有收到答案。请输入一个，或加上 --secret CODE 或 --random。
challenge-hide = 请输入答案（{ $rules }）后按 Enter，屏幕上不会显示。
