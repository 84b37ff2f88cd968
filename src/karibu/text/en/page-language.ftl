### The page's language switch.

page-language = Language
page-language-unfetched = That language could not be fetched. Reload the page once the server can be reached.
