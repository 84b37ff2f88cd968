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
INSERT INTO "chat" VALUES('37f61d6ecd28026c507a',1,'{"number":1,"time":1798379557.4390543,"seat":1,"name":"Ben","text":null,"notice":"server-notice-joined"}');
INSERT INTO "chat" VALUES('37f61d6ecd28026c507a',2,'{"number":2,"time":1798379557.453588,"seat":0,"name":"Ana","text":null,"notice":"server-notice-resigned"}');
INSERT INTO "chat" VALUES('e7d5785e18ed7c99029f',1,'{"number":1,"time":1798379556.8763213,"seat":1,"name":"Ben","text":null,"notice":"server-notice-joined"}');
INSERT INTO "chat" VALUES('e7d5785e18ed7c99029f',2,'{"number":2,"time":1798379556.9393303,"seat":2,"name":"Cy","text":null,"notice":"server-notice-joined"}');
INSERT INTO "chat" VALUES('e7d5785e18ed7c99029f',3,'{"number":3,"time":1798379557.3721304,"seat":1,"name":"Ben","text":null,"notice":"server-notice-resigned"}');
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
INSERT INTO "moves" VALUES('9d51bc8ac71619a11023',1,1,0,1,'0: draw
');
INSERT INTO "moves" VALUES('e7d5785e18ed7c99029f',1,1,0,1,'0: coins 1
');
INSERT INTO "moves" VALUES('e7d5785e18ed7c99029f',2,2,0,1,'0: end
');
INSERT INTO "moves" VALUES('e7d5785e18ed7c99029f',3,3,1,1,'1: coins 1
');
INSERT INTO "moves" VALUES('e7d5785e18ed7c99029f',4,4,1,1,'1: end
');
CREATE TABLE owners (
	key_digest TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (key_digest, table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "owners" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','37f61d6ecd28026c507a');
INSERT INTO "owners" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','37f61d6ecd28026c507a');
INSERT INTO "owners" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','9d51bc8ac71619a11023');
INSERT INTO "owners" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','9d51bc8ac71619a11023');
INSERT INTO "owners" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','e7d5785e18ed7c99029f');
INSERT INTO "owners" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','e7d5785e18ed7c99029f');
INSERT INTO "owners" VALUES('cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c','e7d5785e18ed7c99029f');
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
INSERT INTO "tables" VALUES('e7d5785e18ed7c99029f',7,'{"game":"livingstone","seats":[{"person":0,"name":"Ana","bot":null,"resigned":false,"orders":{"guard":"ask","rain_maker":null,"bid_up_to":null}},{"person":1,"name":"Ben","bot":"novice","resigned":true,"orders":{"guard":"ask","rain_maker":null,"bid_up_to":null}},{"person":2,"name":"Cy","bot":null,"resigned":false,"orders":{"guard":"ask","rain_maker":null,"bid_up_to":null}}],"private":false,"reactions":"quick","reaction_seconds":4.0,"away_seconds":300.0,"created_at":1798379556.7990417,"hints":false,"guided":false,"tokens":{"ad09a69b0aa481a8eb4284bb1171d2aaa2a197f131547bf5f3dbfa84fed17737":0,"28ea5af7a30977c9aa6a52ac3d4feed73a631f5e5325647a315255e0126c32b8":1,"33069d628971a51755c1eb3680aff154b29f58bbfdfda7a9aae6ab09b0eccafc":2},"owner_keys":{"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547":0,"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83":1,"cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c":2},"invitations":["a0150eced9ee08821ed52a56ee9520d36ab4897e2ab4b74901939f8b74aa9b2b"],"people":3,"version":5,"revision":8,"updated_at":1798379557.3721461,"waiting_since":1798379557.3721242,"clock_extended":false,"undo_wish":null,"ending":null,"rematch":null,"move_count":4,"turn":2,"assisted":false}','karibu-record 1
game livingstone
edition 1
players 3
rule tent_prices [1, 2, 2, 3, 3, 4, 4, 5, 5, 6]
rule row_bonuses [12, 10, 8, 6, 4, 2]
rule tents 11
rule start_coins 3
rule stones {"rubble": 29, "white": 1, "clear": 15, "blue": 10, "red": 5}
rule gem_prices {"clear": 1, "blue": 3, "red": 5}
rule cards {"collapse": 1, "boat-stays": 1, "free-tent": 3, "any-row": 3, "second-die": 3, "points-2": 2, "points-3": 2, "points-4": 2, "coins-5": 4, "market": 3, "collector": 3}
shuffle collector coins-5 free-tent market points-3 boat-stays market any-row any-row points-3 any-row coins-5 second-die free-tent points-2 coins-5 collapse market free-tent collector points-4 points-4 coins-5 second-die points-2 collector second-die
roll 6 6 4 1 1 4
',0,1.79837955737214612956e+09,NULL);
INSERT INTO "tables" VALUES('37f61d6ecd28026c507a',3,'{"game":"jambo","seats":[{"person":0,"name":"Ana","bot":null,"resigned":true,"orders":{"guard":"ask","rain_maker":null,"bid_up_to":null}},{"person":1,"name":"Ben","bot":null,"resigned":false,"orders":{"guard":"ask","rain_maker":null,"bid_up_to":null}}],"private":false,"reactions":"quick","reaction_seconds":4.0,"away_seconds":300.0,"created_at":1798379557.4242656,"hints":false,"guided":false,"tokens":{"5ff6c59f5ba78f26cd54aedf8dadf35d2d115db5435fe25b7f29d6ab329c25ee":0,"558e6618ab0dd762aedd4f85e2bba09d013286abd8f914f0f4db45da6ddc2233":1},"owner_keys":{"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547":0,"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83":1},"invitations":["7668c1b5a8e24af1a4875b8c016ffb01347e3272193cc4c02cb006ad3b6ce7cc"],"people":2,"version":1,"revision":4,"updated_at":1798379557.5089962,"waiting_since":1798379557.4535816,"clock_extended":false,"undo_wish":null,"ending":{"reason":"resigned","winners":[1]},"rematch":"9d51bc8ac71619a11023","move_count":0,"turn":0,"assisted":false}','karibu-record 1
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
shuffle rain-maker guard parrot parrot psychic portuguese guard salt+silk+trinkets psychic hides+silk+tea weapons cheetah kettle boat crocodile fruit+fruit+fruit mask crocodile basket-maker wise-man small-stand crocodile crocodile fruit+trinkets+trinkets boat silk+tea+tea kettle fruit+hides+tea throne salt+silk+silk rain-maker tribal-elder fruit+fruit+hides fruit+trinkets+trinkets fruit+fruit+hides fruit+hides+tea leopard-statue tea+tea+tea salt+salt+trinkets hyena all-six hides+hides+hides scale hides+hides+hides guard mask drums well weapons salt+silk+trinkets small-stand salt+salt+salt fruit+salt+tea tea+tea+tea guard dancer hides+silk+trinkets well hides+silk+tea drummer guard dancer trinkets+trinkets+trinkets silk+silk+silk drums leopard-statue wise-man hyena small-stand hides+hides+tea snake salt+salt+salt rain-maker portuguese fruit+salt+trinkets fruit+salt+tea drums guard fruit+salt+trinkets lion trinkets+trinkets+trinkets basket-maker shaman silk+tea+tea hides+hides+tea elephant carrier crocodile hides+silk+trinkets traveling-merchant supplies tribal-elder silk+silk+silk ape fruit+fruit+fruit shaman supplies all-six arabian-merchant traveling-merchant scale salt+salt+trinkets throne arabian-merchant all-six well salt+silk+silk all-six small-stand small-stand
',1,1.79837955750899624826e+09,NULL);
INSERT INTO "tables" VALUES('9d51bc8ac71619a11023',1,'{"game":"jambo","seats":[{"person":1,"name":"Ben","bot":null,"resigned":false,"orders":{"guard":"ask","rain_maker":null,"bid_up_to":null}},{"person":0,"name":"Ana","bot":null,"resigned":false,"orders":{"guard":"ask","rain_maker":null,"bid_up_to":null}}],"private":false,"reactions":"quick","reaction_seconds":4.0,"away_seconds":300.0,"created_at":1798379557.5009623,"hints":false,"guided":false,"tokens":{"5ff6c59f5ba78f26cd54aedf8dadf35d2d115db5435fe25b7f29d6ab329c25ee":0,"558e6618ab0dd762aedd4f85e2bba09d013286abd8f914f0f4db45da6ddc2233":1},"owner_keys":{"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547":0,"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83":1},"invitations":[],"people":2,"version":1,"revision":1,"updated_at":1798379557.5334914,"waiting_since":1798379557.53349,"clock_extended":false,"undo_wish":null,"ending":null,"rematch":null,"move_count":1,"turn":0,"assisted":false}','karibu-record 1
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
shuffle silk+silk+silk hides+hides+tea guard all-six mask psychic guard wise-man weapons traveling-merchant crocodile throne small-stand elephant shaman hyena cheetah crocodile weapons salt+silk+trinkets drums drummer salt+salt+trinkets small-stand guard arabian-merchant fruit+fruit+fruit hides+silk+trinkets hyena trinkets+trinkets+trinkets shaman boat wise-man scale well all-six trinkets+trinkets+trinkets rain-maker fruit+trinkets+trinkets salt+silk+silk guard kettle mask salt+salt+salt traveling-merchant drums tea+tea+tea lion psychic fruit+fruit+hides basket-maker small-stand scale parrot fruit+salt+trinkets leopard-statue basket-maker hides+silk+trinkets all-six guard small-stand crocodile drums parrot guard silk+tea+tea portuguese fruit+hides+tea arabian-merchant boat hides+hides+hides leopard-statue throne hides+silk+tea fruit+fruit+hides silk+silk+silk kettle dancer hides+hides+hides crocodile tea+tea+tea small-stand carrier salt+silk+silk salt+silk+trinkets hides+silk+tea fruit+fruit+fruit well salt+salt+trinkets fruit+salt+trinkets hides+hides+tea fruit+hides+tea tribal-elder tribal-elder portuguese crocodile salt+salt+salt supplies fruit+salt+tea snake ape rain-maker rain-maker all-six fruit+trinkets+trinkets supplies dancer silk+tea+tea fruit+salt+tea well
',0,1.79837955753349137306e+09,NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_owners_table_id ON owners (table_id);
COMMIT;
