backup-help = Salva le partite di un server in un file, anche mentre è in funzione.
backup-help-restore = Mette le partite di un backup nel database di un server, anche mentre è in funzione.
backup-help-path = Il nuovo file, o una cartella in cui crearne uno con la data nel nome.
backup-help-file = Un file creato con «karibu backup».
backup-help-replace = Sostituisce i tavoli presenti nel database. Prima vengono salvati in un backup, nella tua cartella dei dati.

backup-done =
    { $count ->
        [one] Salvato un tavolo
       *[other] Salvati { $count } tavoli
    } in { $path }
backup-restored =
    { $count ->
        [one] Ripristinato un tavolo.
       *[other] Ripristinati { $count } tavoli.
    }
backup-database = Il database è { $database }
backup-replaced = Ciò che il database conteneva prima è salvato in { $path }

backup-no-database = { $database } non contiene dati di Karibu, quindi non c’è nulla da salvare. Indica il database del server con --database.
backup-file-exists = { $path } esiste già e non è stato toccato. Indica un nome nuovo o una cartella.
backup-failed = Impossibile salvare { $database } in { $path }: { $cause }
backup-unreadable = Impossibile leggere { $path }: { $cause }.
backup-foreign = { $path } non è un backup di Karibu. Non è stato cambiato nulla.
backup-damaged = Il file { $path } è incompleto o danneggiato. Non è stato cambiato nulla.
backup-newer = { $path } è stato creato da una versione più recente di Karibu. Aggiorna Karibu per ripristinarlo. Non è stato cambiato nulla.
backup-target-has-tables =
    { $database } ha già { $count ->
        [one] un tavolo
       *[other] { $count } tavoli
    }, quindi non è stato cambiato nulla. Con --replace, il suo contenuto viene salvato in un backup e poi sostituito.
backup-target-damaged = { $database } è danneggiato o non è un database. Sposta altrove il suo file, insieme all’eventuale file -wal, e ripeti il ripristino.
backup-restore-failed = Impossibile ripristinare in { $database }: { $cause }
