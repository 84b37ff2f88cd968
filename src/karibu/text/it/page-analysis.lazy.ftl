### Il tavolo di analisi.

page-analysis-about = Gioca per tutti, scegli i dadi e le carte, e guarda la probabilità di vittoria di ogni mossa.
page-analysis-new = Un nuovo studio
page-analysis-game = Gioco
page-analysis-deal = Distribuisci una partita
page-analysis-set-up = Prepara una posizione
page-analysis-open = Apri un registro o una posizione
page-analysis-mine = I miei studi
page-analysis-none = Ancora nessuno. Uno studio viene salvato qui appena cambi qualcosa sul tavolo.
page-analysis-untitled = Studio di { $game }
page-analysis-delete = Elimina «{ $title }»
page-analysis-delete-title = Eliminare questo studio?
page-analysis-delete-text = «{ $title }» andrà perso per sempre, e il suo link smetterà di funzionare.
page-analysis-saved = Salvato
page-analysis-shared = Condiviso con te
page-analysis-copied = Ora questa è una tua copia. Lo studio condiviso resta com’era.
page-analysis-show = Mostra
page-analysis-moves = Mosse
page-analysis-unseen = Non viste
page-analysis-start = Inizio
page-analysis-lines = Analisi
page-analysis-details = Linee, conoscenza e carte non viste
page-analysis-off = L’analisi è spenta.
page-analysis-over = Qui la partita è finita.
page-analysis-progress =
    Probabilità che vinca { $name } · prove: { $tries }{ $state ->
        [running] , in corso…
       *[done] {""}
    }
page-analysis-knowledge = Conoscenza
page-analysis-knowledge-mover = Chi deve muovere
page-analysis-knowledge-all = Mani scoperte
page-analysis-odds-sells = { $name } potrebbe vendere la prossima carta
page-analysis-odds-lot = La prossima carta è una carta merci
page-analysis-odds-collapse = La prossima carta è il Crollo
page-analysis-odds-gem = La prossima pietra è una gemma
page-analysis-top = In cima al mazzo
page-analysis-hand = { $name } ha
page-analysis-unseen-by = Carte che { $name } non ha visto: { $count }
page-analysis-unseen-deck = Carte non viste nel mazzo: { $count }
page-analysis-comment = Commenta
page-analysis-change = Cambia
page-analysis-promote = Promuovi
page-analysis-main-line = Rendi linea principale
page-analysis-cut = Taglia
page-analysis-cut-title = Tagliare da qui?
page-analysis-cut-text =
    { $count ->
        [0] «{ $move }» verrà tolta.
        [one] Verranno tolte «{ $move }» e la mossa seguente.
       *[other] Verranno tolte «{ $move }» e le { $count } mosse seguenti.
    }
page-analysis-asks-chance =
    { $game ->
        [jambo] Scegli le carte pescate
       *[other] Scegli dadi, pietre e carte
    }
page-analysis-choose =
    { $kind ->
        [roll] Scegli i dadi
        [stones] Scegli le pietre
       *[cards] Scegli cosa si pesca
    }
page-analysis-fell = Così com’è: { $pieces }.
page-analysis-picked = Scelti finora
page-analysis-put-back = Rimetti a posto: { $piece }
page-analysis-keep-fall = Lascia così
page-analysis-fall-again = A caso
page-analysis-rest-falls = Il resto a caso
page-analysis-foreseen = Qualcuno l’aveva già visto in cima al mazzo, quindi non si può cambiare.
page-analysis-save = Salva
page-analysis-rename = Dai un nome allo studio
page-analysis-title = Titolo
page-analysis-edit = Modifica la posizione
page-analysis-download = Scarica
page-analysis-share = Condividi questo studio
page-analysis-link = Link
page-analysis-link-note = Chi ha il link vede tutto lo studio, con tutte le mani. Se lo modifica, ne ottiene una sua copia.
page-analysis-link-device = Questo server risponde solo su questo dispositivo. Per mandare lo studio a qualcun altro, scegli «Scarica» nel menu.
page-analysis-play = Gioca da qui
page-analysis-play-as = Il mio posto
page-analysis-play-note = I bot prendono gli altri posti. La partita conta come assistita.
page-analysis-play-over = Qui la partita è finita. Torna alla mossa da cui vuoi giocare.
