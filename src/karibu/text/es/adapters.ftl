adapters-missing-extra = Hace falta el extra «{ $extra }»: en la carpeta de Karibu, ejecuta pip install ".[{ $extra }]".
adapters-reset-first = No hay ninguna partida en curso. Llama primero a reset().
adapters-bad-options = options debe ser un dict.
adapters-unknown-option = reset() no tiene la opción «{ $name }», y la ignora.
adapters-wrong-position = La posición debe ser de { $game } para { $players } jugadores, y no haber terminado.
adapters-position-ends = Desde esta posición la partida termina antes de que juegue el asiento { $seat }.
adapters-bad-seeds = Una lista de semillas debe tener una por partida: { $count } en total.
adapters-bad-reset-mask = reset_mask debe ser una fila de True y False, uno por partida: { $count } en total.
adapters-no-perfect-recall = Ningún observador tiene memoria perfecta: una vista omite el orden en que pasaron las cosas. Pide perfect_recall=False.
adapters-bad-actions = actions debe ser una fila de enteros de 0 a { $most }, uno por partida: { $count } en total.
adapters-wrong-view = Esto no es la vista de un asiento de { $game }.
adapters-other-cards = Los adaptadores no tienen acciones ni campos para cartas que no están en la caja estándar, como «{ $name }». Juega con esas reglas mediante karibu.new_game.
adapters-bad-rules = rules debe ser el nombre de una variante o un objeto JSON, de { $most } caracteres como mucho.
adapters-impossible-outcome = El azar no puede elegir { $outcome } aquí.
adapters-chance-node = No se puede remuestrear un estado en un nodo de azar.
adapters-one-observer = El único observador es la vista de un asiento, y no admite parámetros.
adapters-bad-uct = uct_c debe ser un número, 0 o mayor.
