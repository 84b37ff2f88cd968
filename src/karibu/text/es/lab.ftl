lab-help-json = Imprime JSON, para programas.

## karibu bench

lab-help-bench = Mide la velocidad de los motores en un núcleo, junto a la de OpenSpiel si está instalado.
lab-help-bench-seconds = Cuánto tiempo medir, en total.
lab-bad-seconds = --seconds debe ser mayor que 0, y como mucho { $most }.
lab-measuring = Midiendo
lab-a-second = Por segundo
lab-measure-playout = decisiones de playout()
lab-measure-loop = decisiones en bucle Python
lab-measure-copy = copy() a media partida
lab-measure-games = partidas al azar
lab-measure-views = view()
lab-measure-deals = from_view()
lab-bench-engine =
    { $compiled ->
        [yes] Los motores están compilados.
       *[no] Los motores no están compilados, y son mucho más lentos de lo que pueden ser.
    }
lab-bench-peer = La cifra de OpenSpiel es la del más rápido entre sus hearts y crazy_eights, contando los resultados del azar como decisiones.
lab-bench-no-peer = Instala open-spiel para verlo medido a su lado.

## karibu train

lab-help-train = Entrena desde cero la red de strong y master, jugando contra sí misma. Repítelo para continuar tras una parada.
lab-help-train-game = El juego: { $games }.
lab-help-train-games = Partidas contra sí misma para cada red, la pequeña y la grande. Por defecto, tantas como dieron los pesos incluidos.
lab-help-train-out = La carpeta para los pesos, la curva y el punto de control. Por defecto, una en tu carpeta de datos.
lab-help-train-seed = Otra semilla da otra red.
lab-help-train-small = Entrena solo la red pequeña, aunque esté instalado el extra train.
lab-help-train-start = Pesos de los que parte la red grande, en vez de entrenar antes una pequeña.
lab-help-train-exploit = Entrena una red solo para ganar a la de --start o, si no, a la incluida.
lab-train-no-extra = Esto entrena la red pequeña. Con el extra train, pip install "karibu[train]", seguiría con otra mayor y más fuerte, que aprende también otros valores de las reglas.
lab-start-needs-extra = --start y --exploit necesitan el extra train: pip install "karibu[train]"
lab-start-is-large = --start y --exploit entrenan la red grande, así que no se pueden usar con --small.
lab-training = Entrenando
lab-train-start =
    Entrenando la red { $size ->
        [small] pequeña
       *[large] grande
    } en { $path }. Las barras muestran las victorias de la red contra casual, sin búsqueda; la paridad es { $par }.
lab-train-stopped = Detenido. Repite la misma orden para seguir desde el último punto de control.
lab-train-stage =
    { $games } partidas { $bar } { $casual }  { $verdict ->
        [first] la primera campeona
        [promoted] asciende: { $champion } contra la campeona
       *[dropped] no asciende: { $champion } contra la campeona
    }
lab-train-done =
    Los pesos están en { $weights }, y la curva, en { $curve }.
    En la arena juegan como master:weights={ $weights }
lab-other-run = { $path } contiene un entrenamiento con otro juego, reglas, duración o semilla. Da las mismas opciones, u otro --out.
lab-broken-checkpoint = { $path } no es un punto de control legible. Quítalo de ahí para empezar de nuevo.
lab-run-in-progress = Hay otro entrenamiento en marcha en { $path }.
lab-curve-title = { $title }: victorias contra casual, según las partidas de entrenamiento
lab-curve-par = paridad
