### Gli accessi al tavolo di analisi.

page-analysis = Tavolo di analisi
page-analyse = Studia
page-analysis-dealt = Le carte sconosciute sono state distribuite a caso.
