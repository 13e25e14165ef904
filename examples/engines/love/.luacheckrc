std = "luajit+love"
read_globals = { love = { fields = { arg = { fields = { "parseGameArguments" } } } } }
