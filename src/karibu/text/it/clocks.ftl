server-clock-decides = Questo tavolo ha un orologio, quindi ognuno tiene il suo posto finché non finisce il tempo.
