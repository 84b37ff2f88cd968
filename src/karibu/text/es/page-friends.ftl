## The waiting room

page-waiting-for =
    { $count ->
        [one] Falta un jugador
       *[other] Faltan { $count } jugadores
    }
page-waiting-note = La partida empieza en cuanto se ocupen todos los asientos.
page-invited = Te han invitado a jugar
page-invited-by = { $name } te invita a jugar
page-sit-down = Sentarme
page-no-account = No necesitas cuenta. Este navegador recuerda tu asiento.
page-you-are-seated = Tu asiento está reservado. Puedes salir de esta página y volver a la mesa desde Inicio.
page-needs-invitation = Puedes mirar esta mesa. Para jugar, pide una invitación a su anfitrión.
page-table-full = Todos los asientos están ocupados, así que estás mirando. El anfitrión puede darte el asiento de un bot, u otro enlace a un asiento que era tuyo.
page-invitation = Envía este enlace a tus amigos
page-new-invitation = Cambiar este enlace
page-qr-code = El enlace como código QR
page-start-with-bots =
    { $count ->
        [one] Empezar con un bot
       *[other] Empezar con { $count } bots
    }
page-close-table = Cerrar la mesa
page-leave-table = Dejar la mesa
page-erase-title = ¿Borrar esta partida?
page-erase-text = Desaparecerá para siempre.
page-erase-shared-text = Desaparecerá para siempre, también para { $names }.
page-leave-title = ¿Dejar esta mesa?
page-leave = Dejarla
page-leave-vacate-text = Tu asiento queda libre y la mesa espera a otra persona. No cuenta como derrota.
page-leave-remove-text = Desaparece de tu lista y tus enlaces a ella dejan de funcionar. Los demás la conservan.
page-decline = Rechazar
page-decline-rematch = Rechazar la revancha
page-decline-title = ¿Rechazar la revancha?
page-decline-offer = Esta es una revancha. Mientras no juegues, puedes rechazarla sin coste.
page-paused =
    { $count ->
        [one] La partida está en pausa hasta que se ocupe el asiento libre.
       *[other] La partida está en pausa hasta que se ocupen los { $count } asientos libres.
    }
page-paused-guest = El anfitrión puede invitar a alguien o sentar a un bot.
page-fill-seat = Invitar a alguien o sentar a un bot
page-go-on-with-bots =
    { $count ->
        [one] Seguir con un bot
       *[other] Seguir con { $count } bots
    }
page-joining-late = La partida ya ha empezado. Continuarás el juego del asiento libre.
page-reach-device = Los enlaces solo funcionan en este dispositivo. Para abrir Karibu a tu red, detenlo e inícialo así:
page-reach-make = O, si lo iniciaste con «make play»:
page-reach-network = Los enlaces solo sirven a amigos que estén en la misma red que el servidor.
page-reach-further = Para amigos que estén más lejos, Karibu necesita una dirección pública:
page-reach-how = ¿Amigos más lejos?

## Links and seats

page-copy = Copiar
page-copied = Copiado
page-copy-by-hand = Este navegador no ha querido copiarlo. Está seleccionado para que lo copies.
page-share = Compartir
page-players-and-links = Jugadores y enlaces
page-watch-link = Enlace para espectadores
page-spectators-heading = Espectadores
page-spectators-now =
    Los espectadores no ven manos ni cofres. { $count ->
        [0] Ahora no mira nadie.
        [one] Ahora hay uno.
       *[other] Ahora hay { $count }.
    }
page-nudge = Un recordatorio para enviar a { $name }
page-nudge-message = Te toca en nuestra partida de { $game }: { $url }
page-your-seat = Tu asiento
page-rename = Cambiar nombre
page-other-device = Jugar en otro dispositivo
page-own-link = Tu enlace personal
page-own-link-note = No lo compartas: quien lo abra ocupa tu asiento.
page-revoke-own-links = Anular mis otros dispositivos
page-revoke-title = ¿Anular tus otros dispositivos?
page-revoke-text = Tus enlaces personales a esta mesa dejan de funcionar, igual que los dispositivos que los abrieron. Este navegador conserva tu asiento, y también los que comparten su lista de partidas.
page-revoke = Anularlos
page-revoked = Tus otros dispositivos y tus enlaces anteriores quedan anulados. Aquí conservas tu asiento.
page-other-seat-title = Este enlace es para el asiento de { $name }
page-other-seat-text = Ya tienes tu propio sitio en esta mesa. Con este enlace, esta pestaña jugaría como { $name } y mostraría lo que solo esa persona debe ver.
page-other-seat-stay = Quedarme en mi asiento
page-other-seat-take = Jugar como { $name }
page-seat-lost = Este navegador ya no tiene tu asiento, así que estás mirando.
page-seat-lost-how = Para recuperar tu asiento, pide otro enlace al anfitrión. Si otro de tus dispositivos aún lo tiene, elige allí «Jugar en otro dispositivo».
page-seat-lost-heading = ¿Era tuyo uno de estos asientos?
page-notices-about-seats = Últimos avisos
page-leave-to-bot = Que juegue por mí
page-leave-to-bot-note = ¿Tienes que irte? Un bot puede sustituirte hasta que recuperes tu asiento.
page-bot-has-seat = Un bot está jugando por ti.
page-take-seat-back = Recuperar mi asiento
page-free-seat = Liberar el asiento
page-free-seat-of = Liberar el asiento de { $name }
page-free-seat-title = ¿Liberar el asiento de { $name }?
page-free-seat-text = Pierde su sitio, las invitaciones anteriores dejan de funcionar y la mesa espera a que alguien ocupe el asiento.
page-give-seat = Dárselo a un amigo
page-give-seat-of = Dar el asiento de { $name } a un amigo
page-give-seat-title = ¿Dar el asiento de { $name } a un amigo?
page-give-seat-text = El bot se va y la mesa espera a que tu amigo abra la invitación. También puedes volver a sentar a un bot.
page-reissue = Crear otro enlace
page-reissue-for = Crear otro enlace para { $name }
page-reissue-title = ¿Crear otro enlace para { $name }?
page-reissue-text = No podrá entrar hasta que lo abra. El chat avisa a todos de que lo has creado.
page-link-for = Envía este enlace solo a { $name }
page-host-has-link = Quien tenga ese enlace ve lo mismo que tú, hasta que lo anules.
page-holding-up = La mesa lleva { $time } esperando a { $name }.
page-holding-up-away = La mesa lleva { $time } esperando a { $name }, que no está en línea.
page-remind = Avisarle
page-claim-game = Darle por ausente
page-hand-to-bot = Sentar a un bot
page-hand-to-bot-later = Un bot podrá sustituir a { $name } cuando la mesa lleve { $time } esperando.

## Chat

page-chat = Chat
page-chat-empty = Nadie ha dicho nada todavía.
page-chat-message = Escribe algo
page-chat-send = Enviar
page-chat-players-only = Estás mirando. Solo escriben los jugadores, para que ningún espectador dé consejos.

## Reactions and standing orders

page-wait = Esperar
page-seconds-left =
    { $count ->
        [one] Queda 1 segundo
       *[other] Quedan { $count } segundos
    }
page-orders = Órdenes automáticas
page-orders-offer = Las órdenes automáticas pueden reaccionar por ti, para que tu rival tenga que esperarte menos veces.
page-orders-set = Dar mis órdenes
page-orders-about = Responden por ti en el turno de tu rival. Cualquier otra elección sigue esperándote. Solo tú las ves, y puedes cambiarlas cuando quieras.
page-orders-guard = Anular un animal con una Guardia
page-orders-rain-maker = Tomar una carta de mercancías usada con un Hacedor de lluvia
page-orders-cheetah = Cuando un Guepardo te hace elegir
page-orders-bidding = En las subastas de tu rival
page-orders-limit = Pujar 1 más, hasta estas monedas
page-orders-warning = Solo se te pregunta si tienes la carta, así que «Preguntar» puede delatarla ante tu rival.
page-orders-save = Guardar mis órdenes
page-order-always = Siempre
page-order-never = Nunca
page-order-ask = Preguntar
page-order-chosen = Solo estas
page-order-limit = Pujar por mí
page-order-pay = Pagar
page-order-cards = Que robe cartas
