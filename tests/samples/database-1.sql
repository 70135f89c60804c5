BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	learner VARCHAR(64) NOT NULL, 
	submission VARCHAR(128) NOT NULL, 
	gate VARCHAR(64) NOT NULL, 
	seed BIGINT NOT NULL, 
	answer JSON NOT NULL, 
	passed BOOLEAN NOT NULL, 
	failed_checks JSON NOT NULL, 
	imported BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT one_attempt_a_submission UNIQUE (learner, submission)
);
INSERT INTO "attempts" VALUES(1,'local','first','fix-conflict',0,'{"code": "print(''\u00f1'')"}',0,'["both_survive"]',0,1.79818377636180257803e+09);
INSERT INTO "attempts" VALUES(2,'local','second','fix-conflict',0,'{"code": "pass"}',1,'[]',0,1.79818377638368988042e+09);
CREATE TABLE notes (
	learner VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	"key" VARCHAR(128) NOT NULL, 
	value JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (learner, kind, "key")
);
INSERT INTO "notes" VALUES('local','variant','fix-conflict','{"hints": 1}',1.7981837763735637665e+09);
INSERT INTO "notes" VALUES('local','draft','mastery','{"brief": "OBJETIVO: la tripulaci\u00f3n"}',1.79818377638555169104e+09);
INSERT INTO "notes" VALUES('local','reflection','unclear','{"text": "Por qu\u00e9 = importa"}',1798183776.39536);
INSERT INTO "notes" VALUES('local','prediction','conflict','{"option": "error", "right": true}',1.79818377640044379239e+09);
COMMIT;
