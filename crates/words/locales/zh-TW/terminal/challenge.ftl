challenge-back-command = 換你出題：cowbell challenge
challenge-pass-on = 把上面的內容傳給朋友。挑戰碼一眼看不出答案，但擋不住有心破解的人。
challenge-no-secret = 沒有收到答案。請輸入一個，或加上 --secret CODE 或 --random。
challenge-hide = 請輸入答案（{ $rules }）後按 Enter，畫面上不會顯示。
