PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games (
        owner   TEXT NOT NULL,
        id      TEXT NOT NULL,
        saved   TEXT NOT NULL,
        -- The rest repeats what `saved` says, for lists and statistics.
        updated INTEGER NOT NULL,
        moves   INTEGER NOT NULL,
        counted INTEGER NOT NULL,
        rules   TEXT NOT NULL,
        mode    TEXT NOT NULL,
        date    TEXT,
        outcome TEXT,
        guesses INTEGER NOT NULL,
        hints   INTEGER NOT NULL,
        PRIMARY KEY (owner, id)
    ) STRICT;
INSERT INTO games VALUES('','rb5s7cks25v0','{"id":"rb5s7cks25v0","started":"2026-12-25T06:00:16.712082007Z","updated":"2026-12-25T06:00:16.744921494Z","seat":0,"players":[],"counted":true,"game":{"rules":{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":false,"free_guesses":false},"mode":"solo","seats":1,"first":0,"tries":null,"secret":"6198","moves":["0 guess 0123","0 hint","0 guess 6198"]}}',1798178416744921,3,1,'{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":false,"free_guesses":false}','solo',NULL,'won',2,1);
INSERT INTO games VALUES('','s4jwz2vs6dcf','{"id":"s4jwz2vs6dcf","started":"2026-12-25T06:00:16.768573825Z","updated":"2026-12-25T06:00:16.783249694Z","seat":0,"players":[],"counted":true,"game":{"rules":{"game":"highlow","no_leading_zero":false,"free_guesses":false,"range":"10-99"},"mode":"evil","seats":1,"first":0,"tries":null,"secret":"65","moves":["0 guess 50","0 give_up"]}}',1798178416783249,2,1,'{"game":"highlow","no_leading_zero":false,"free_guesses":false,"range":"10-99"}','evil',NULL,'gave_up',1,0);
INSERT INTO games VALUES('','n5e6e02zc8xk','{"id":"n5e6e02zc8xk","started":"2026-12-25T06:00:16.818953836Z","updated":"2026-12-25T06:00:16.820803792Z","seat":0,"players":[],"counted":true,"game":{"rules":{"game":"mastermind","length":4,"alphabet":"123456","repeats":true,"no_leading_zero":false,"free_guesses":false},"mode":"daily","date":"2026-12-25","seats":1,"first":0,"tries":1,"secret":"4266","moves":["0 guess 1123"]}}',1798178416820803,1,1,'{"game":"mastermind","length":4,"alphabet":"123456","repeats":true,"no_leading_zero":false,"free_guesses":false}','daily','2026-12-25','lost',1,0);
INSERT INTO games VALUES('','wgnng9dmk74a','{"id":"wgnng9dmk74a","started":"2026-12-25T06:00:16.85701676Z","updated":"2026-12-25T06:00:16.872634204Z","seat":0,"players":[],"counted":true,"game":{"rules":{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":true,"free_guesses":false},"mode":"computer","level":"easy","seats":2,"first":0,"tries":null,"secret":null,"moves":["0 hide 1234","1 hide 9042","0 guess 0123","1 guess 7098"]}}',1798178416872634,4,1,'{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":true,"free_guesses":false}','computer',NULL,NULL,1,0);
INSERT INTO games VALUES('','qkh396fw22p8','{"id":"qkh396fw22p8","started":"2026-12-25T06:00:16.91109562Z","updated":"2026-12-25T06:00:16.926476671Z","seat":0,"players":["Amy","小明"],"counted":false,"game":{"rules":{"game":"highlow","no_leading_zero":false,"free_guesses":false,"range":"1-100"},"mode":"bomb","seats":2,"first":0,"tries":null,"secret":"42","moves":["0 guess 50","1 guess 42"]}}',1798178416926476,2,0,'{"game":"highlow","no_leading_zero":false,"free_guesses":false,"range":"1-100"}','bomb',NULL,'won',1,0);
INSERT INTO games VALUES('','k68txvfdnzsa','{"id":"k68txvfdnzsa","started":"2026-12-25T06:00:16.960767247Z","updated":"2026-12-25T06:00:16.975129836Z","seat":0,"players":[],"counted":false,"game":{"rules":{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":false,"free_guesses":false},"mode":"friend","seats":2,"first":0,"tries":null,"secret":null,"moves":["1 hide 1234","0 guess 1234"]}}',1798178416975129,2,0,'{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":false,"free_guesses":false}','friend',NULL,'won',1,0);
INSERT INTO games VALUES('','gbr76ztpaewc','{"id":"gbr76ztpaewc","started":"2026-12-25T06:00:17.00848057Z","updated":"2026-12-25T06:00:17.023578362Z","seat":0,"players":[],"counted":false,"game":{"rules":{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":false,"free_guesses":false},"mode":"duel","seats":2,"first":0,"tries":null,"secret":null,"moves":["0 hide 1234","1 hide 5678","0 give_up"]}}',1798178417023578,3,0,'{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":false,"free_guesses":false}','duel',NULL,'gave_up',0,0);
CREATE TABLE rooms (
        id      TEXT PRIMARY KEY,
        room    TEXT NOT NULL
    ) STRICT;
INSERT INTO rooms VALUES('pggpvpd0e8ynx07kehzz','{"id":"pggpvpd0e8ynx07kehzz","setup":{"rules":{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":false,"free_guesses":false},"mode":"friend","seats":2,"first":0,"tries":null},"creator":"web:v3nmvj0631te2232g4xshxkr8rtj8s57","members":[{"owner":"web:v3nmvj0631te2232g4xshxkr8rtj8s57","name":"Amy","score":{"wins":0,"guesses":0},"wants_rematch":false},{"owner":"web:xkspb54yb5t40phvbjs7mvbkzd1q1sa3","name":"Bob","score":{"wins":0,"guesses":0},"wants_rematch":false}],"round":{"id":"wfqq4bxb7myp","owners":["web:v3nmvj0631te2232g4xshxkr8rtj8s57","web:xkspb54yb5t40phvbjs7mvbkzd1q1sa3"],"names":["Amy","Bob"],"game":{"rules":{"game":"1a2b","length":4,"alphabet":"0123456789","repeats":false,"no_leading_zero":false,"free_guesses":false},"mode":"friend","seats":2,"first":1,"tries":null,"secret":null,"moves":["0 hide 5234","1 guess 5346"]}},"rounds":1,"version":3,"touched":"2026-12-25T06:00:18.204798131Z"}');
CREATE INDEX games_by_time ON games (owner, updated);
CREATE INDEX games_by_date ON games (owner, date) WHERE date IS NOT NULL;
CREATE INDEX games_for_stats ON games (owner, counted, rules, mode, outcome, guesses, hints);
COMMIT;
PRAGMA application_id=1668249442;
PRAGMA user_version=1;
