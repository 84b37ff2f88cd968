BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE chat (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	line TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "chat" VALUES('b85625c79490b674cda4',1,'{"number":1,"time":1798166819.9975584,"seat":1,"name":"Ben","text":null,"notice":"server-notice-joined"}');
INSERT INTO "chat" VALUES('b85625c79490b674cda4',2,'{"number":2,"time":1798166820.00746,"seat":1,"name":"Ben","text":"Jambo!","notice":null}');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	chosen BOOLEAN NOT NULL, 
	lines TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('b85625c79490b674cda4',1,1,0,1,'0: draw
');
CREATE TABLE owners (
	key_digest TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (key_digest, table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "owners" VALUES('7d0a4fedf9f51ae014ec9554b49f38c9a4dd5ba437c469f01fe47ce9fb6d1547','b85625c79490b674cda4');
CREATE TABLE reviews (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	stamp INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	header TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('b85625c79490b674cda4',5,'{"game":"jambo","seats":[{"person":0,"name":"Ana","bot":null,"resigned":false,"orders":{"guard":"always","rain_maker":["all-six"],"bid_up_to":3}},{"person":1,"name":"Ben","bot":null,"resigned":false,"orders":{"guard":"ask","rain_maker":null,"bid_up_to":null}}],"private":false,"reactions":"slow","reaction_seconds":4.0,"away_seconds":259200.0,"created_at":1798166819.9144082,"tokens":{"20c02136b2225a4768261992696df354ad5941255530098a80c7f2a25045db25":0,"19bb1d7d0bef1283b34baf2a93ce2f31f99ccb95fb06c2b62afef45e9bdf32cd":1},"owner_keys":{"7d0a4fedf9f51ae014ec9554b49f38c9a4dd5ba437c469f01fe47ce9fb6d1547":0},"invitations":["268e1be8d23856e4df6c3372e15223729643e0549d1aad72cc7811f8a513fc67"],"people":2,"version":1,"revision":4,"updated_at":1798166820.0383294,"waiting_since":1798166820.0212016,"clock_extended":false,"undo_wish":{"seat":0,"to":0,"agreed":[0]},"ending":null,"rematch":null,"move_count":1,"turn":0}','karibu-record 1
game jambo
edition 1
players 2
rule start_gold 20
rule goal_gold 60
rule start_hand 5
rule actions 5
rule supply 6
rule cards {"all-six": 4, "fruit+fruit+fruit": 2, "hides+hides+hides": 2, "salt+salt+salt": 2, "silk+silk+silk": 2, "tea+tea+tea": 2, "trinkets+trinkets+trinkets": 2, "fruit+fruit+hides": 2, "fruit+trinkets+trinkets": 2, "hides+hides+tea": 2, "salt+salt+trinkets": 2, "salt+silk+silk": 2, "silk+tea+tea": 2, "fruit+hides+tea": 2, "fruit+salt+tea": 2, "fruit+salt+trinkets": 2, "hides+silk+tea": 2, "hides+silk+trinkets": 2, "salt+silk+trinkets": 2, "small-stand": 5, "guard": 6, "rain-maker": 3, "shaman": 2, "psychic": 2, "tribal-elder": 2, "wise-man": 2, "portuguese": 2, "basket-maker": 2, "traveling-merchant": 2, "arabian-merchant": 2, "dancer": 2, "carrier": 1, "drummer": 1, "crocodile": 5, "parrot": 2, "hyena": 2, "snake": 1, "elephant": 1, "ape": 1, "lion": 1, "cheetah": 1, "well": 3, "drums": 3, "throne": 2, "boat": 2, "scale": 2, "mask": 2, "supplies": 2, "kettle": 2, "leopard-statue": 2, "weapons": 2}
rule prices {"all-six": {"buy": 10, "sell": 18}, "fruit+fruit+fruit": {"buy": 3, "sell": 10}, "hides+hides+hides": {"buy": 3, "sell": 10}, "salt+salt+salt": {"buy": 3, "sell": 10}, "silk+silk+silk": {"buy": 3, "sell": 10}, "tea+tea+tea": {"buy": 3, "sell": 10}, "trinkets+trinkets+trinkets": {"buy": 3, "sell": 10}, "fruit+fruit+hides": {"buy": 4, "sell": 11}, "fruit+trinkets+trinkets": {"buy": 4, "sell": 11}, "hides+hides+tea": {"buy": 4, "sell": 11}, "salt+salt+trinkets": {"buy": 4, "sell": 11}, "salt+silk+silk": {"buy": 4, "sell": 11}, "silk+tea+tea": {"buy": 4, "sell": 11}, "fruit+hides+tea": {"buy": 5, "sell": 12}, "fruit+salt+tea": {"buy": 5, "sell": 12}, "fruit+salt+trinkets": {"buy": 5, "sell": 12}, "hides+silk+tea": {"buy": 5, "sell": 12}, "hides+silk+trinkets": {"buy": 5, "sell": 12}, "salt+silk+trinkets": {"buy": 5, "sell": 12}}
shuffle small-stand leopard-statue leopard-statue all-six fruit+salt+trinkets carrier guard salt+silk+trinkets fruit+salt+tea elephant throne psychic fruit+salt+tea boat snake drums drummer boat throne small-stand fruit+trinkets+trinkets small-stand salt+salt+salt scale kettle traveling-merchant scale all-six tribal-elder drums crocodile weapons fruit+hides+tea fruit+fruit+fruit fruit+fruit+fruit basket-maker hides+hides+tea all-six dancer well arabian-merchant basket-maker salt+silk+silk small-stand ape hides+silk+trinkets shaman guard salt+silk+silk silk+silk+silk salt+salt+trinkets parrot hides+hides+hides rain-maker tea+tea+tea fruit+fruit+hides parrot psychic arabian-merchant guard mask fruit+fruit+hides rain-maker hides+silk+trinkets kettle fruit+trinkets+trinkets hides+silk+tea salt+salt+salt hides+hides+tea crocodile crocodile guard shaman hyena salt+salt+trinkets cheetah rain-maker portuguese weapons crocodile dancer silk+silk+silk tribal-elder well traveling-merchant hyena hides+silk+tea hides+hides+hides silk+tea+tea well fruit+hides+tea guard supplies portuguese salt+silk+trinkets drums mask trinkets+trinkets+trinkets tea+tea+tea wise-man supplies silk+tea+tea crocodile wise-man all-six lion small-stand guard trinkets+trinkets+trinkets fruit+salt+trinkets
',0,1.79816682003832936285e+09,NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_owners_table_id ON owners (table_id);
COMMIT;
