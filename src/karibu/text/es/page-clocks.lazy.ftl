page-clock-none = Sin reloj
page-clock-bank = Minutos
page-clock-days = Días
page-clock-time = Cuánto tiempo
page-clock-bank-note =
    { $increment ->
        [0] Cada cual tiene { $time } para toda la partida.
       *[other] Cada cual tiene { $time } y gana { $increment } s tras cada turno.
    } Quien se queda sin tiempo pierde.
page-clock-days-note = Cada cual tiene { $time } para cada turno. Quien se queda sin tiempo pierde.
page-clocks = Relojes
page-clock-of = { $name }: { $time }
page-clock-short-days = { $days } d { $hours } h
page-clock-short-hours = { $hours } h { $minutes } min
page-clock-low = Te quedan menos de { $count } segundos.
