### The command line, and the table in the terminal.

terminal-help-karibu = Play, learn and study Jambo and Livingstone. With no command, opens the table in your browser.
terminal-help-version = Show the version, and whether the engine is compiled.
terminal-version =
    { $compiled ->
        [yes] karibu { $version } (compiled engine)
       *[no] karibu { $version } (uncompiled engine)
    }
