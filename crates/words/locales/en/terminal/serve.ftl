serve-url = Play at { $url }
serve-share-url = Friends can join at { $url }
serve-stop = Ctrl-C stops the server.
serve-cannot-listen = Can't listen on { $address }. { $reason }
serve-in-use = That port is in use. Choose another with --listen.
serve-cannot-open = Couldn't start a browser. Open the address yourself.
serve-folder-in-use = Another cowbell server is using this data folder. Stop it first, or choose another folder with --data-dir.
