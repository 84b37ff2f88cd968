server-clock-decides = Esta mesa tiene reloj, así que cada cual conserva su asiento hasta que se le acabe el tiempo.
