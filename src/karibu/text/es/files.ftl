file-cannot-write = No se puede guardar en { $path }: { $cause }.
file-not-ordinary = { $path } no es un archivo normal, así que no se puede reemplazar.

system-edquot = se ha agotado la cuota de disco
system-efbig = el archivo supera el tamaño permitido
system-enametoolong = el nombre es demasiado largo
