BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE assignments (
	id VARCHAR(32) NOT NULL,
	class_id VARCHAR(32) NOT NULL,
	title TEXT NOT NULL,
	points JSON NOT NULL,
	due DOUBLE NOT NULL,
	zone TEXT NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('088134a2813b199605123a1328551ae5','b58ffa3b443be6be385dac6556472863','Week 1','{"fix-conflict": 6}',4102527599.0,'Europe/Madrid');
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
INSERT INTO "attempts" VALUES(1,'member-5b0f12fb818efdcf49fc4b9d0a28a467','first','fix-conflict',0,'{"code": "pass"}',1,'[]',0,1.79818516179698061939e+09);
INSERT INTO "attempts" VALUES(2,'member-5b0f12fb818efdcf49fc4b9d0a28a467','homework','fix-conflict',2731387,'{"code": "pass"}',1,'[]',0,1.79869285059323024745e+09);
CREATE TABLE classes (
	id VARCHAR(32) NOT NULL,
	code VARCHAR(16) NOT NULL,
	place JSON,
	title TEXT NOT NULL,
	admitting BOOLEAN NOT NULL,
	names_hidden BOOLEAN NOT NULL,
	leading BOOLEAN NOT NULL,
	summons INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (code)
);
INSERT INTO "classes" VALUES('b58ffa3b443be6be385dac6556472863','P2YSFP','{"page": "reducers", "query": "", "step": 1}','Sample class',1,0,1,1,3,1.798185161420238018e+09);
CREATE TABLE guesses (
	source VARCHAR(64) NOT NULL,
	wrong INTEGER NOT NULL,
	next_turn DOUBLE NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (source)
);
INSERT INTO "guesses" VALUES('dbabae69ea04babb3cad1dffda83938fa66200f1b000df5aa24ccd2b765a3e95',0,0.0,1.79818516143739724156e+09);
INSERT INTO "guesses" VALUES('0e263abb92279776786bfd9de9b2a3367936eb7fd551611a4e93c43072a237e1',0,0.0,1.79818516174837899203e+09);
CREATE TABLE instructors (
	device VARCHAR(64) NOT NULL,
	class_id VARCHAR(32),
	until DOUBLE NOT NULL,
	PRIMARY KEY (device),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE SET NULL
);
INSERT INTO "instructors" VALUES('desk','b58ffa3b443be6be385dac6556472863',1.79822836174109864241e+09);
CREATE TABLE members (
	id VARCHAR(64) NOT NULL,
	class_id VARCHAR(32) NOT NULL,
	code VARCHAR(16) NOT NULL,
	name TEXT NOT NULL,
	folded_name TEXT NOT NULL,
	student_id TEXT NOT NULL,
	tokens_granted BIGINT NOT NULL,
	tokens_spent BIGINT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT one_member_a_name UNIQUE (class_id, folded_name),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE,
	UNIQUE (code)
);
INSERT INTO "members" VALUES('member-5b0f12fb818efdcf49fc4b9d0a28a467','b58ffa3b443be6be385dac6556472863','AEQDZNWG9VDJ','Learner Ñ','learner ñ','s1',0,0,1.79818516176437425617e+09);
CREATE TABLE notes (
	learner VARCHAR(64) NOT NULL,
	kind VARCHAR(16) NOT NULL,
	"key" VARCHAR(128) NOT NULL,
	value JSON NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (learner, kind, "key")
);
CREATE TABLE overrides (
	assignment_id VARCHAR(32) NOT NULL,
	member_id VARCHAR(64) NOT NULL,
	points DOUBLE NOT NULL,
	note TEXT NOT NULL,
	PRIMARY KEY (assignment_id, member_id),
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "overrides" VALUES('088134a2813b199605123a1328551ae5','member-5b0f12fb818efdcf49fc4b9d0a28a467',4.5,'Shown in class');
CREATE TABLE passphrase (
	salt VARCHAR(32) NOT NULL,
	digest VARCHAR(128) NOT NULL,
	PRIMARY KEY (salt)
);
INSERT INTO "passphrase" VALUES('febe40f53af6f03cbdba0c5a1a6748e4','059fe7a4a3971c8796b0c3809df894bd2b68e8fe8960cc779396b52917d13656');
CREATE TABLE polls (
	id VARCHAR(32) NOT NULL,
	class_id VARCHAR(32) NOT NULL,
	step VARCHAR(128),
	place JSON,
	outcome INTEGER,
	question TEXT NOT NULL,
	options JSON NOT NULL,
	open BOOLEAN NOT NULL,
	shown BOOLEAN NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "polls" VALUES('fd931b4500114cf100b3408e0208c195','b58ffa3b443be6be385dac6556472863',NULL,'{"page": "reducers", "query": "reducer=add", "step": null}',NULL,'Which?','["a", "b"]',1,1,1.79818516181008791927e+09);
CREATE TABLE removals (
	device VARCHAR(64) NOT NULL,
	reason VARCHAR(16) NOT NULL,
	PRIMARY KEY (device)
);
CREATE TABLE rosters (
	class_id VARCHAR(32) NOT NULL,
	students JSON NOT NULL,
	PRIMARY KEY (class_id),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "rosters" VALUES('b58ffa3b443be6be385dac6556472863','[["\u00d1, Learner", {"SIS Login ID": "s1"}]]');
CREATE TABLE seats (
	device VARCHAR(64) NOT NULL,
	member_id VARCHAR(64) NOT NULL,
	PRIMARY KEY (device),
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('laptop','member-5b0f12fb818efdcf49fc4b9d0a28a467');
CREATE TABLE votes (
	poll_id VARCHAR(32) NOT NULL,
	member_id VARCHAR(64) NOT NULL,
	option INTEGER NOT NULL,
	PRIMARY KEY (poll_id, member_id),
	FOREIGN KEY(poll_id) REFERENCES polls (id) ON DELETE CASCADE,
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES('fd931b4500114cf100b3408e0208c195','member-5b0f12fb818efdcf49fc4b9d0a28a467',1);
COMMIT;
