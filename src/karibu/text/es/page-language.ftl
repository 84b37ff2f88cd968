page-language = Idioma
page-language-unfetched = No se ha podido cargar ese idioma. Recarga la página cuando haya conexión con el servidor.
