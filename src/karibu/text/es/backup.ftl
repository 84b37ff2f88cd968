backup-help = Guarda las partidas de un servidor en un archivo, aunque esté en marcha.
backup-help-restore = Pone las partidas de una copia de seguridad en la base de datos de un servidor, aunque esté en marcha.
backup-help-path = El archivo nuevo, o una carpeta en la que crear uno con la fecha en el nombre.
backup-help-file = Un archivo creado con «karibu backup».
backup-help-replace = Sustituye las mesas que tiene la base de datos. Antes se guardan en una copia, en tu carpeta de datos.

backup-done =
    { $count ->
        [one] Se ha guardado una mesa
       *[other] Se han guardado { $count } mesas
    } en { $path }
backup-restored =
    { $count ->
        [one] Se ha restaurado una mesa.
       *[other] Se han restaurado { $count } mesas.
    }
backup-database = La base de datos es { $database }
backup-replaced = Lo que había antes en la base de datos está guardado en { $path }

backup-no-database = { $database } no contiene datos de Karibu, así que no hay nada que copiar. Indica la base de datos del servidor con --database.
backup-file-exists = { $path } ya existe y no se ha tocado. Indica un nombre nuevo o una carpeta.
backup-failed = No se puede copiar { $database } en { $path }: { $cause }
backup-unreadable = No se puede leer { $path }: { $cause }.
backup-foreign = { $path } no es una copia de seguridad de Karibu. No se ha cambiado nada.
backup-damaged = El archivo { $path } está incompleto o dañado. No se ha cambiado nada.
backup-newer = Una versión más reciente de Karibu creó { $path }. Actualiza Karibu para restaurarlo. No se ha cambiado nada.
backup-target-has-tables =
    { $database } ya tiene { $count ->
        [one] una mesa
       *[other] { $count } mesas
    }, así que no se ha cambiado nada. Con --replace, su contenido se guarda en una copia y después se sustituye.
backup-target-damaged = { $database } está dañada o no es una base de datos. Mueve su archivo a otro sitio, junto con el archivo -wal si lo hay, y vuelve a restaurar.
backup-restore-failed = No se puede restaurar en { $database }: { $cause }
