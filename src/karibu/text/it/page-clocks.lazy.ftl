page-clock-none = Senza orologio
page-clock-bank = Minuti
page-clock-days = Giorni
page-clock-time = Quanto tempo
page-clock-bank-note =
    { $increment ->
        [0] Ognuno ha { $time } per tutta la partita.
       *[other] Ognuno ha { $time } e guadagna { $increment } s dopo ogni turno.
    } Chi finisce il tempo perde.
page-clock-days-note = Ognuno ha { $time } per ogni turno. Chi finisce il tempo perde.
page-clocks = Orologi
page-clock-of = { $name }: { $time }
page-clock-short-days = { $days } g { $hours } h
page-clock-short-hours = { $hours } h { $minutes } min
page-clock-low = Ti restano meno di { $count } secondi.
