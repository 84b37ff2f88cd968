page-values-own = Mis propios valores
page-values-change = Cambiar valores
page-values-title = Tus propios valores para { $game }
page-values-intro = ¿Tu caja dice otra cosa, o quieres probar algo? Este navegador recuerda lo que cambies.
page-livingstone-changed-queen-favour = El favor de la Reina es una regla de la casa: nadie queda fuera, y el mayor donativo da puntos.
page-values-from-preset = Estos valores parten de «{ $preset }». Para poner los de tu caja, pulsa antes «{ page-values-reset }».
page-values-in-use = Cambios: { $names }.
page-values-unused = El formulario tiene cambios que aún no se usan.
page-values-drop = Descartarlos
page-values-replace-title = ¿Sustituir los valores guardados?
page-values-replace-text = Este navegador guarda un solo conjunto de valores propios para cada juego. Perderías: { $names }.
page-values-replace-more =
    { $count ->
        [one] También cambiaría un valor más.
       *[other] También cambiarían otros { $more } valores.
    }
page-values-replace = Sustituirlos
page-values-open = Abrir un archivo
page-values-save = Guardar en archivo
page-values-reset = Volver al estándar
page-values-use = Usar estos valores
page-values-count =
    { $count ->
        [0] Todos los valores son los estándar.
        [one] 1 valor difiere del estándar.
       *[other] { $count } valores difieren del estándar.
    }
page-values-was = era { $standard }
page-values-new = nuevo
page-values-total = { $count } en total
page-values-add = Añadir una columna
page-values-add-card = Añadir una carta…
page-values-remove = Quitar la última columna
page-values-part = { $whole }: { $part }
page-values-buy = Compra
page-values-sell = Venta
page-values-heading-value = Valor
page-values-heading-standard = Estándar
page-values-heading-here = En esta mesa
page-values-badge = Valores cambiados

page-values-jambo-start-gold = Monedas iniciales
page-values-jambo-goal-gold = Meta
page-values-jambo-start-hand = Mano inicial
page-values-jambo-actions = Acciones
page-values-jambo-supply = Reserva
page-values-jambo-cards = Cartas
page-values-jambo-prices = Precios
page-values-jambo-amounts = Cifras de las cartas

page-values-livingstone-tent-prices = Precios de las tiendas
page-values-livingstone-tent-prices-entry = Columna { $number }
page-values-livingstone-row-bonuses = Premios de fila
page-values-livingstone-row-bonuses-entry = Fila { $number }
page-values-livingstone-tents = Tiendas
page-values-livingstone-start-coins = Monedas iniciales
page-values-livingstone-stones = Piedras
page-values-livingstone-gem-prices = Precios de las gemas
page-values-livingstone-cards = Cartas
page-values-livingstone-amounts = Cifras de las cartas
page-values-livingstone-queen-favour = El favor de la Reina

page-values-amount =
    { $card }: { $unit ->
        [cards] cartas
        [draw] cartas hasta las que robar
        [discard] cartas hasta las que descartar
        [gold] oro
        [wares] mercancías
       *[points] puntos por gema
    }

## The set-up form

page-setup-hints = Permitir pistas
page-setup-hints-note = Todos pueden pedir pistas al entrenador, lo que marca la partida como asistida.
