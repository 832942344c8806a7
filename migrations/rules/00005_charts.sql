-- The charts. Columns count from 1 at the left, bounds are inclusive, and -999 or 999 is an open end.

-- +goose Up
CREATE TABLE detection_columns (
    -- The Detection Table (9.7).
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 99" CHECK (id BETWEEN 1 AND 99),
    evasion_min INTEGER NOT NULL,
    evasion_max INTEGER NOT NULL,
    CONSTRAINT "evasion_min must not be above evasion_max" CHECK (evasion_min <= evasion_max)
) STRICT;

CREATE TABLE detection_results (
    column_id INTEGER NOT NULL REFERENCES detection_columns (id) ON UPDATE CASCADE ON DELETE CASCADE,
    die INTEGER NOT NULL CONSTRAINT "die must be from 1 to 6" CHECK (die BETWEEN 1 AND 6),
    result TEXT NOT NULL
        CONSTRAINT "result must be undetected, detected, detected_damaged or eliminated" CHECK (result IN ('undetected', 'detected', 'detected_damaged', 'eliminated')),
    fleet_attack INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "fleet_attack must be 0 or 1" CHECK (fleet_attack IN (0, 1)),
    PRIMARY KEY (column_id, die)
) STRICT;

CREATE TABLE military_combat_columns (
    -- The Military Combat Results Table (10.8). The odds are attacker to defender.
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 99" CHECK (id BETWEEN 1 AND 99),
    attacker INTEGER NOT NULL CONSTRAINT "attacker must be from 1 to 99" CHECK (attacker BETWEEN 1 AND 99),
    defender INTEGER NOT NULL CONSTRAINT "defender must be from 1 to 99" CHECK (defender BETWEEN 1 AND 99),
    shift_only INTEGER NOT NULL DEFAULT 0 CONSTRAINT "shift_only must be 0 or 1" CHECK (shift_only IN (0, 1)),
    UNIQUE (attacker, defender)
) STRICT;

CREATE TABLE military_combat_results (
    column_id INTEGER NOT NULL REFERENCES military_combat_columns (id) ON UPDATE CASCADE ON DELETE CASCADE,
    die INTEGER NOT NULL CONSTRAINT "die must be from 1 to 6" CHECK (die BETWEEN 1 AND 6),
    attacker_loss INTEGER NOT NULL
        CONSTRAINT "attacker_loss must be from 0 to 99" CHECK (attacker_loss BETWEEN 0 AND 99),
    defender_loss INTEGER NOT NULL
        CONSTRAINT "defender_loss must be from 0 to 99" CHECK (defender_loss BETWEEN 0 AND 99),
    PRIMARY KEY (column_id, die)
) STRICT;

CREATE TABLE character_combat_columns (
    -- The Character Combat Results Table (12.9), with the highest rolls that break off (12.5).
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 99" CHECK (id BETWEEN 1 AND 99),
    differential_min INTEGER NOT NULL,
    differential_max INTEGER NOT NULL,
    break_off_active INTEGER NOT NULL
        CONSTRAINT "break_off_active must be from 0 to 6" CHECK (break_off_active BETWEEN 0 AND 6),
    break_off_inactive INTEGER NOT NULL
        CONSTRAINT "break_off_inactive must be from 0 to 6" CHECK (break_off_inactive BETWEEN 0 AND 6),
    CONSTRAINT "differential_min must not be above differential_max"
        CHECK (differential_min <= differential_max)
) STRICT;

CREATE TABLE character_combat_results (
    column_id INTEGER NOT NULL REFERENCES character_combat_columns (id) ON UPDATE CASCADE ON DELETE CASCADE,
    die INTEGER NOT NULL CONSTRAINT "die must be from 1 to 6" CHECK (die BETWEEN 1 AND 6),
    attacker_wounds INTEGER NOT NULL
        CONSTRAINT "attacker_wounds must be from 0 to 99" CHECK (attacker_wounds BETWEEN 0 AND 99),
    attacker_capture INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "attacker_capture must be 0 or 1" CHECK (attacker_capture IN (0, 1)),
    defender_wounds INTEGER NOT NULL
        CONSTRAINT "defender_wounds must be from 0 to 99" CHECK (defender_wounds BETWEEN 0 AND 99),
    defender_capture INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "defender_capture must be 0 or 1" CHECK (defender_capture IN (0, 1)),
    PRIMARY KEY (column_id, die)
) STRICT;

CREATE TABLE search_results (
    -- The Search Table (11.4). needs is the highest roll that finds.
    hiding_min INTEGER NOT NULL,
    hiding_max INTEGER NOT NULL,
    search_min INTEGER NOT NULL,
    search_max INTEGER NOT NULL,
    needs INTEGER NOT NULL CONSTRAINT "needs must be from 0 to 6" CHECK (needs BETWEEN 0 AND 6),
    PRIMARY KEY (hiding_min, search_min),
    CONSTRAINT "hiding_min must not be above hiding_max" CHECK (hiding_min <= hiding_max),
    CONSTRAINT "search_min must not be above search_max" CHECK (search_min <= search_max)
) STRICT;

CREATE TABLE squads (
    -- The Squad Chart (12.16).
    strength_min INTEGER PRIMARY KEY,
    strength_max INTEGER NOT NULL,
    combat INTEGER NOT NULL CONSTRAINT "combat must be from 0 to 99" CHECK (combat BETWEEN 0 AND 99),
    endurance INTEGER NOT NULL CONSTRAINT "endurance must be from 1 to 99" CHECK (endurance BETWEEN 1 AND 99),
    CONSTRAINT "strength_min must not be above strength_max" CHECK (strength_min <= strength_max)
) STRICT;

CREATE TABLE irate_locals (
    -- The Irate Locals Chart (12.17).
    race_id INTEGER NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    environ_type TEXT NOT NULL REFERENCES environ_types (key),
    combat INTEGER NOT NULL CONSTRAINT "combat must be from 0 to 99" CHECK (combat BETWEEN 0 AND 99),
    endurance INTEGER NOT NULL CONSTRAINT "endurance must be from 1 to 99" CHECK (endurance BETWEEN 1 AND 99),
    hand_to_hand INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "hand_to_hand must be 0 or 1" CHECK (hand_to_hand IN (0, 1)),
    PRIMARY KEY (race_id, environ_type)
) STRICT;

CREATE TABLE hyperjump_results (
    -- The Hyperjump Table (21.7). drift 0 is a safe arrival.
    total_min INTEGER PRIMARY KEY,
    total_max INTEGER NOT NULL,
    drift INTEGER NOT NULL CONSTRAINT "drift must be from 0 to 2" CHECK (drift BETWEEN 0 AND 2),
    harm TEXT NOT NULL DEFAULT 'none'
        CONSTRAINT "harm must be none, damaged or eliminated" CHECK (harm IN ('none', 'damaged', 'eliminated')),
    CONSTRAINT "total_min must not be above total_max" CHECK (total_min <= total_max)
) STRICT;

CREATE TABLE pdb_levels (
    -- What a planetary defence base costs and does at each level.
    level INTEGER PRIMARY KEY CONSTRAINT "level must be from 0 to 2" CHECK (level BETWEEN 0 AND 2),
    up_cost INTEGER NOT NULL CONSTRAINT "up_cost must be from 0 to 99" CHECK (up_cost BETWEEN 0 AND 99),
    cost INTEGER NOT NULL CONSTRAINT "cost must be from 0 to 99" CHECK (cost BETWEEN 0 AND 99), -- from the level below (19.2)
    maintenance INTEGER NOT NULL
        CONSTRAINT "maintenance must be from 0 to 99" CHECK (maintenance BETWEEN 0 AND 99),
    detection_shift INTEGER NOT NULL
        CONSTRAINT "detection_shift must be from 0 to 9" CHECK (detection_shift BETWEEN 0 AND 9), -- columns left (9.3)
    fire_odds INTEGER NOT NULL CONSTRAINT "fire_odds must be from 0 to 9" CHECK (fire_odds BETWEEN 0 AND 9), -- N to 1; 0 cannot (9.22)
    rake_odds INTEGER NOT NULL CONSTRAINT "rake_odds must be from 0 to 9" CHECK (rake_odds BETWEEN 0 AND 9), -- N to 1; 0 cannot (20.61)
    aid_shift INTEGER NOT NULL CONSTRAINT "aid_shift must be from 0 to 9" CHECK (aid_shift BETWEEN 0 AND 9), -- columns left (22.21)
    defence INTEGER NOT NULL CONSTRAINT "defence must be from 1 to 99" CHECK (defence BETWEEN 1 AND 99) -- (22.22)
) STRICT;

CREATE TABLE taxation (
    -- The province taxed in each Game-Turn (33.1).
    turn INTEGER PRIMARY KEY CONSTRAINT "turn must be from 1 to 999" CHECK (turn BETWEEN 1 AND 999),
    province_id INTEGER REFERENCES provinces (id) -- NULL: none
) STRICT;
