### Gli accessi al tavolo di analisi.

page-analysis = Tavolo di analisi
page-analyse = Studia
