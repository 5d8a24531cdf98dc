serve-url = Play at { $url }
serve-share-url = Friends can join at { $url }
serve-stop = Ctrl-C stops the server.
serve-cannot-listen = Can't listen on { $address }. { $reason }
serve-in-use = That port is in use. Choose another with --listen.
serve-cannot-open = Couldn't start a browser. Open the address yourself.
serve-not-saving = Warning: games will last only until the server stops. { $reason }
