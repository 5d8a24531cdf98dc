challenge-back-command = Challenge them back: cowbell challenge
challenge-pass-on = Post that to your friends. The code hides the secret from a glance, but not from a determined person.
challenge-no-secret = No secret was given. Type one, or add --secret CODE or --random.
challenge-hide = Type the secret, { $rules }, and press Enter. It won't be shown.
