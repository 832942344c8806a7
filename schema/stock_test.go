package schema_test

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/schema"
)

// byID finds the item whose ID field is id.
func byID[T any](t *testing.T, items []T, id any) T {
	t.Helper()
	i := slices.IndexFunc(items, func(item T) bool { return reflect.ValueOf(item).FieldByName("ID").Interface() == id })
	if i < 0 {
		t.Fatalf("no %T has id %v", items, id)
	}
	return items[i]
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestStockCounts(t *testing.T) {
	db, _ := newRules(t)
	for query, want := range map[string]string{
		"count(*) FROM provinces":                                   "5",
		"count(*) FROM star_systems":                                "25",
		"count(*) FROM drifts":                                      "50",
		"count(*) FROM navigation_stars":                            "20",
		"count(*) FROM star_system_paths":                           "63",
		"count(*) FROM planets":                                     "51",
		"count(*) FROM planets WHERE secret":                        "16",
		"count(*) FROM planets WHERE may_hide_base":                 "18",
		"count(*) FROM planets WHERE armageddon_rebel":              "8",
		"count(*) FROM environs":                                    "83",
		"count(coup_rating) FROM environs":                          "10",
		"count(*) FROM races GROUP BY star_faring":                  "23 8",
		"count(*) FROM creatures":                                   "58",
		"count(*) FROM sovereigns":                                  "12",
		"count(*) FROM planet_secrets":                              "16",
		"count(*) FROM stages":                                      "21",
		"count(*) || ' ' || min(id) || '-' || max(id) FROM cards":   "140 1-140",
		"max(id) FROM cards GROUP BY type ORDER BY 1":               "32 52 67 97 126 140",
		"count(*) FROM character_cards GROUP BY side":               "12 20",
		"sum(count) FROM military_units GROUP BY side":              "110 100",
		"type FROM locations WHERE id IN (51, 511, 901)":            "star_system planet navigation_star",
		"type FROM locations WHERE id BETWEEN 5101 AND 5115":        "drift drift_2 orbit interception environ",
		"key FROM statuses ORDER BY id":                             "active captured dead removed waiting spare",
		"count(*) FROM stock_files WHERE sql LIKE '%INTO planets%'": "1",
	} {
		if got := answer(t, db, "SELECT "+query); got != want {
			t.Errorf("SELECT %s = %s, want %s", query, got, want)
		}
	}
}

func TestStockMap(t *testing.T) {
	c := stock(t)
	same(t, byID(t, c.Provinces, 2), schema.Province{ID: 2, Name: "Second Province", Capital: 241})
	same(t, byID(t, c.Stars, 51), schema.Star{ID: 51, Name: "Zakir", Province: 5, X: 162, Y: 136, Drift: 5101, Drift2: 5102})
	same(t, byID(t, c.Stars, 901), schema.Star{ID: 901, X: 543, Y: 72})
	same(t, c.Routes[0], schema.Route{A: 11, B: 13})
	same(t, byID(t, c.Planets, 511), schema.Planet{
		ID: 511, Star: 51, Name: "Barak", Orbit: 5111, Interception: 5112,
		StartLoyalty: "neutral", ArmageddonLoyalty: "unrest", ArmageddonRebel: true, MayHideBase: true,
	})
	diomas, orlog := byID(t, c.Planets, 152), byID(t, c.Planets, 162)
	same(t, []bool{diomas.Capital, diomas.Throne, orlog.Capital, orlog.Throne}, []bool{true, false, false, true})
	same(t, byID(t, c.Races, byID(t, c.Planets, 111).HomeOf), schema.Race{ID: 1, Name: "Kayns", StarFaring: true})
	same(t, byID(t, c.Environs, 2223), schema.Environ{
		ID: 2223, Planet: 222, Type: "urban", Size: 6, Resources: 9, Starred: true, CoupRating: new(3), Creature: "laboroid", Races: []int{8},
	})
	same(t, byID(t, c.Environs, 2323).Races, []int{5, 2}) // Segundens before Piorads
	same(t, byID(t, c.Environs, 1413).Sovereign, 1201)
}

func TestStockPieces(t *testing.T) {
	c := stock(t)
	for _, want := range []schema.PieceType{
		{
			ID: 5, Kind: "character", Side: "rebel", Name: "Odene Hobar", Card: true, Count: 1, Race: 20, Title: "Prince of Heliax",
			RoyalOn: 412, Homes: []int{412}, Combat: 3, Endurance: 4, Intelligence: 3, Leadership: 2, SpaceLeadership: 1, Diplomacy: 2, Navigation: 2,
		},
		{
			ID: 28, Kind: "character", Side: "imperial", Name: "Redjac", Card: true, Count: 1, Race: 3, Title: "Knight of the Empire", Knight: true,
			Homes: []int{112, 152, 162}, Combat: 6, Endurance: 6, Intelligence: 3, Leadership: 2, SpaceLeadership: 2, Diplomacy: 1, Navigation: 5,
		},
		{
			ID: 37, Kind: "ship", Side: "rebel", Name: "Solar Merchant", Card: true, Count: 1,
			Shields: 1, Maneuver: 1, Passengers: 14, Owner: 9, Wear: "never", Repairable: true,
		},
		{ID: 45, Kind: "object", Side: "rebel", Name: "Scrambler", Card: true, Count: 1, Wear: "may_break", BreakMin: 3, BreakMax: 6, Repairable: true},
		{
			ID: 1002, Kind: "ship", Side: "imperial", Name: "Redjac's Spaceship", Count: 1,
			Cannons: 2, Shields: 3, Maneuver: 4, Passengers: 4, Owner: 28, OnlyPilot: 28, Wear: "never", Repairable: true,
		},
		{ID: 1100, Kind: "camp", Side: "rebel", Name: "Rebel Camp"},
		{ID: 1212, Kind: "sovereign", Side: "neutral", Name: "Darb Selesh", Count: 1, Combat: 5, Endurance: 4, Leadership: 2},
		{
			ID: 1307, Kind: "military", Side: "imperial", Name: "Suicide Squad", Count: 2,
			EnvironStrength: 1, SpaceStrength: 1, Navigation: 5, Mobile: true, Suicide: true, Cost: 10,
		},
		{ID: 1401, Kind: "military", Side: "rebel", Name: "Urban 1-0", Count: 6, EnvironType: "urban", EnvironStrength: 1, Cost: 1},
	} {
		got := byID(t, c.PieceTypes, want.ID)
		got.Abilities = nil
		same(t, got, want)
	}
}

func TestStockDecks(t *testing.T) {
	c := stock(t)
	same(t, byID(t, c.ActionCards, 68), schema.ActionCard{
		ID:      68,
		Urban:   schema.ActionSection{Event: "creature", Letters: "RH"},
		Special: schema.ActionSection{Event: "locals_raid", Letters: "B"},
		Wild:    schema.ActionSection{Event: "shelter", Letters: "P"},
	})
	manhunt := byID(t, c.ActionEvents, 8)
	same(t, []any{manhunt.Key, manhunt.Family, manhunt.BlockedBy, manhunt.Target},
		[]any{"detected_and_search", "search", []string{"search_ban"}, "characters"})
	same(t, byID(t, c.Assignments, 139), schema.Assignment{ID: 139, ProvinceA: 2, ProvinceB: 5})
	same(t, byID(t, c.GalacticEvents, 107).Name, "Backlash on Lonica")
	for _, want := range []schema.Creature{
		{ID: 1, Key: "alweg", Name: "Alweg", Rating: "combat", Combat: 8, BreakOff: "never", MaxRounds: 1},
		{ID: 18, Key: "gilekite", Name: "Gilekite", Rating: "combat", Combat: 3, Endurance: 3, Surprise: 2, BreakOff: "after_round_1"},
		{ID: 34, Key: "prox", Name: "Prox", Rating: "combat", Combat: 6, Endurance: 4, BreakOff: "allowed", BreakOffModifier: -1},
	} {
		got := byID(t, c.Creatures, want.ID)
		got.Text, got.Abilities = "", nil
		same(t, got, want)
	}
}

func TestStockCharts(t *testing.T) {
	c := stock(t).Charts
	same(t, []int{len(c.Detection), len(c.MilitaryCombat), len(c.CharacterCombat), len(c.BreakOff), len(c.Search)},
		[]int{8 * 6, 11 * 6, 10 * 6, 10, 5 * 8})
	same(t, c.Detection[47], schema.DetectionCell{Column: 8, Min: 9, Max: 999, Die: 6, Result: "detected"})
	same(t, c.Detection[3], schema.DetectionCell{Column: 1, Die: 4, Result: "eliminated", FleetAttack: true})
	same(t, c.MilitaryCombat[4],
		schema.MilitaryCombatCell{Column: 1, Attacker: 1, Defender: 6, ShiftOnly: true, Die: 5, AttackerLoss: 5, DefenderLoss: 1})
	same(t, c.CharacterCombat[8], schema.CharacterCombatCell{Column: 2, Min: -6, Max: -4, Die: 3, AttackerWounds: 3, AttackerCapture: true})
	same(t, c.BreakOff[9], schema.BreakOffColumn{Column: 10, Active: 1, Inactive: 3})
	same(t, c.Search[2], schema.SearchCell{HidingMin: -999, HidingMax: 1, SearchMin: 4, SearchMax: 6, Needs: 3})
	same(t, c.Squad[2], schema.SquadRow{Min: 3, Max: 4, Combat: 8, Endurance: 6})
	same(t, c.IrateLocals[40], schema.IrateLocalsRow{Race: 31, EnvironType: "wild", Combat: 7, Endurance: 6, HandToHand: true})
	same(t, c.Hyperjump[11], schema.HyperjumpRow{Min: 12, Max: 999, Drift: 2, Harm: "eliminated"})
	same(t, c.PDBLevels[2],
		schema.PDBLevel{Level: 2, UpCost: 1, Cost: 3, Maintenance: 1, DetectionShift: 2, FireOdds: 3, RakeOdds: 4, AidShift: 3, Defence: 8})
	same(t, c.Taxation[:2], []schema.TaxationRow{{Turn: 1}, {Turn: 2, Province: 2}})
}

func TestEveryCitedCaseCanBeLookedUp(t *testing.T) {
	c := stock(t)
	data, err := json.Marshal(c)
	must(t, err)
	cited := regexp.MustCompile(`\b\d{1,2}\.\d{1,2}b?\b`).FindAllString(string(data), -1)
	for _, id := range append(cited, "9.7", "10.8", "11.4", "12.16", "12.17", "12.9", "21.7") {
		if !slices.ContainsFunc(c.Cases, func(c schema.Case) bool { return c.ID == id }) {
			t.Errorf("Case %s is cited but has no row in rule_cases", id)
		}
	}
	if unknown := regexp.MustCompile(`\{(star|planet|piece):\d+\}`).FindAllString(string(data), -1); unknown != nil {
		t.Errorf("text names things that do not exist: %v", unknown)
	}
}

func TestRenamingReachesTitlesAndText(t *testing.T) {
	c := stock(t, `UPDATE planets SET name = 'P' || id; UPDATE star_systems SET name = 'S' || id; UPDATE character_cards SET name = 'C' || id`)
	same(t, byID(t, c.PieceTypes, 1).Title, "Princess of P142")
	same(t, byID(t, c.GalacticEvents, 108).Name, "Scandal at S51")
	if text := byID(t, c.GalacticEvents, 117).Text; !strings.Contains(text, "except C12 ") {
		t.Errorf("the plague does not name the renamed doctor: %s", text)
	}
}

func TestLoadAdditions(t *testing.T) {
	c := stock(t, additions)
	ability := func(of string) []schema.Ability {
		return []schema.Ability{{Number: 1, Effect: json.RawMessage(`{"of":"` + of + `"}`)}}
	}
	same(t, byID(t, c.Missions, 900), schema.Mission{
		ID: 900, Key: "heist", Card: 66, Letter: "H", Name: "Heist", Text: "Rob Mimulus.", Case: "13.2", Side: "rebel", Level: "province",
		Where: "orbit", BonusOnly: true, HomeBonus: 2, RoyalBonus: 3, MinLetters: "4", MaxLetters: "5", BonusDraws: "6", Targets: "pieces",
		Requirements: []schema.Requirement{{Number: 1, Condition: "true", Case: "13.1", Refusal: "never"}},
		Abilities:    []schema.Ability{{Number: 1, Text: "Ask Doctor Sontag.", Case: "13.5", Effect: json.RawMessage(`{"of":"mission"}`)}},
	})
	same(t, byID(t, c.ActionEvents, 900), schema.ActionEvent{
		ID: 900, Key: "alarm", Name: "Alarm", Family: "detected", Mission: "heist", Target: "environ", Abilities: ability("action event"),
	})
	same(t, byID(t, c.Atrocities, 900), schema.Atrocity{
		ID: 900, Key: "curfew", Name: "Curfew", Text: "Lights out.", Case: "36.3", Places: "planet", Abilities: ability("atrocity"),
	})
	same(t, byID(t, c.Scenarios, 900), schema.Scenario{
		ID: 900, Key: "duel", Name: "Duel at Tardyn", Text: "Short.", Case: "16.2", Level: "province", Start: "armageddon",
		Turns: 2, Minutes: 10, Score: "1", VictoryPoints: 7, VictoryCase: "16.17", RebelGoal: "Win.", ImperialGoal: "Hold.",
		Planets: []schema.ScenarioPlanet{{Planet: 111}, {Planet: 112, PDBLevel: 2, PDBUp: true}},
		Forces: []schema.Force{
			{Name: "garrison", Type: 1303, Count: 2}, {Name: "garrison", Type: 1301, Count: 3}, {Name: "reserve", Type: 1302, Count: 1},
		},
		ExcludedCards: []int{12, 40}, Abilities: ability("scenario"),
	})
	for of, owned := range map[string][]schema.Ability{
		"character":      byID(t, c.PieceTypes, 1).Abilities,
		"possession":     byID(t, c.PieceTypes, 41).Abilities,
		"unit":           byID(t, c.PieceTypes, 1301).Abilities,
		"galactic event": byID(t, c.GalacticEvents, 98).Abilities,
		"creature":       byID(t, c.Creatures, 1).Abilities,
		"secret":         byID(t, c.PlanetSecrets, 1).Abilities,
	} {
		same(t, string(owned[len(owned)-1].Effect), string(ability(of)[0].Effect))
	}
}

func TestHashFollowsContent(t *testing.T) {
	original := stock(t).Hash()
	reordered := stock(t, `DELETE FROM star_system_paths WHERE star_a = 11 AND star_b = 13; INSERT INTO star_system_paths VALUES (11, 13)`)
	same(t, reordered.Hash(), original)
	if stock(t, `UPDATE environs SET size = size + 1 WHERE id = 2223`).Hash() == original {
		t.Error("an edit left the hash unchanged")
	}
	data, err := json.Marshal(stock(t, additions))
	must(t, err)
	var stored schema.Catalog
	must(t, json.Unmarshal(data, &stored))
	same(t, stored.Hash(), stock(t, additions).Hash())
}

func BenchmarkStockWithEdit(b *testing.B) {
	for b.Loop() {
		stock(b, `UPDATE character_cards SET combat = 9 WHERE id = 12`)
	}
}
