file-cannot-write = Cannot save to { $path }: { $cause }.
file-not-ordinary = { $path } is not an ordinary file, so it cannot be replaced.

system-edquot = Disk quota exceeded
system-efbig = File too large
system-enametoolong = File name too long
