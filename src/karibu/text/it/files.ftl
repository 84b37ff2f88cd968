file-cannot-write = Impossibile salvare in { $path }: { $cause }.
file-not-ordinary = { $path } non è un file normale, quindi non si può sostituire.

system-edquot = quota del disco esaurita
system-efbig = il file supera la dimensione consentita
system-enametoolong = il nome è troppo lungo
