backup-help = Save a server’s games to one file, even while it runs.
backup-help-restore = Put a backup’s games in a server’s database, even while it runs.
backup-help-path = The new file, or a folder in which to make one with the date in its name.
backup-help-file = A file that “karibu backup” made.
backup-help-replace = Replace the tables that the database has. They are first saved to a backup in your data folder.

backup-done =
    { $count ->
        [one] Saved one table
       *[other] Saved { $count } tables
    } to { $path }
backup-restored =
    { $count ->
        [one] Restored one table.
       *[other] Restored { $count } tables.
    }
backup-database = The database is { $database }
backup-replaced = What the database held before is saved in { $path }

backup-no-database = { $database } holds no Karibu data, so there is nothing to back up. Name the server’s database with --database.
backup-file-exists = { $path } already exists, and was left as it is. Give a new name, or a folder.
backup-failed = Cannot back up { $database } to { $path }: { $cause }
backup-unreadable = Cannot read { $path }: { $cause }.
backup-foreign = { $path } is not a backup of Karibu. Nothing was changed.
backup-damaged = { $path } is cut short or damaged. Nothing was changed.
backup-newer = A newer release of Karibu made { $path }. Upgrade Karibu to restore it. Nothing was changed.
backup-target-has-tables =
    { $database } already has { $count ->
        [one] one table
       *[other] { $count } tables
    }, so nothing was changed. With --replace, what it holds is saved to a backup and then replaced.
backup-target-damaged = { $database } is damaged, or is not a database. Move its file elsewhere, with any -wal file beside it, and restore again.
backup-restore-failed = Cannot restore into { $database }: { $cause }
