page-language = Lingua
page-language-unfetched = Impossibile caricare quella lingua. Ricarica la pagina quando il server è raggiungibile.
