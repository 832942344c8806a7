package engine

import "github.com/freedom-galaxy/fitg/cards"

// These functions write how the parts of two views differ. They repeat the JSON tags in view.go, since
// reflection took a third of an action's time. TestPatchesCoverEveryField holds the two alike.

func diffCommon(m *members, was, is *View) {
	m.number(`"turn":`, was.Turn, is.Turn)
	m.number(`"player_turn":`, was.PlayerTurn, is.PlayerTurn)
	m.word(`"phasing":`, was.Phasing, is.Phasing)
	m.word(`"stage":`, was.Stage, is.Stage)
	m.optionalWord(`"waiting_for":`, was.WaitingFor, is.WaitingFor)
	m.number(`"score":`, was.Score, is.Score)
	optionalMap(m, `"counters":`, was.Counters, is.Counters, wordKey, countEntry)
	object(m, `"missions":`, was.Missions, is.Missions, diffMissions)
	object(m, `"fight":`, was.Fight, is.Fight, diffFight)
	object(m, `"result":`, was.Result, is.Result, diffResult)
}

func diffOwn(m *members, was, is *View) {
	m.optionalFlag(`"can_undo":`, was.CanUndo, is.CanUndo)
	optionalMap(m, `"effects":`, was.Effects, is.Effects, idKey, func(m *members, key string, was, is *EffectView) {
		object(m, key, was, is, diffEffect)
	})
	object(m, `"galactic":`, was.Galactic, is.Galactic, diffGalactic)
}

func diffPlanet(m *members, was, is *PlanetView) {
	m.word(`"loyalty":`, was.Loyalty, is.Loyalty)
	m.word(`"state":`, was.State, is.State)
	m.word(`"controller":`, was.Controller, is.Controller)
	m.number(`"pdb_level":`, was.PDBLevel, is.PDBLevel)
	m.flag(`"pdb_up":`, was.PDBUp, is.PDBUp)
	optionalList(m, `"coups":`, was.Coups, is.Coups)
	m.optionalWord(`"secret":`, was.Secret, is.Secret)
	m.optionalFlag(`"revealed":`, was.Revealed, is.Revealed)
	m.optionalFlag(`"ruled_out":`, was.RuledOut, is.RuledOut)
	m.optionalFlag(`"destroyed":`, was.Destroyed, is.Destroyed)
}

func diffPiece(m *members, was, is *PieceView) {
	m.number(`"type":`, int(was.Type), int(is.Type))
	m.word(`"side":`, was.Side, is.Side)
	m.word(`"status":`, was.Status, is.Status)
	m.optionalNumber(`"at":`, int(was.At), int(is.At))
	m.optionalNumber(`"holder":`, int(was.Holder), int(is.Holder))
	m.optionalNumber(`"damage":`, was.Damage, is.Damage)
	m.optionalFlag(`"detected":`, was.Detected, is.Detected)
	m.optionalFlag(`"military":`, was.Military, is.Military)
	m.optionalFlag(`"loaded":`, was.Loaded, is.Loaded)
	m.optionalFlag(`"moved":`, was.Moved, is.Moved)
	m.optionalFlag(`"hidden":`, was.Hidden, is.Hidden)
	m.optionalNumber(`"group":`, was.Group, is.Group)
	m.optionalWord(`"role":`, was.Role, is.Role)
	m.optionalNumber(`"unknown_items":`, was.Unknown, is.Unknown)
}

func diffFaceDown(m *members, was, is *FaceDownView) {
	m.number(`"count":`, was.Count, is.Count)
	optionalMap(m, `"shown":`, was.Shown, is.Shown, idKey[cards.TypeID], countEntry)
}

func diffEffect(m *members, was, is *EffectView) {
	m.word(`"name":`, was.Name, is.Name)
	m.optionalWord(`"text":`, was.Text, is.Text)
	m.word(`"until":`, was.Until, is.Until)
	m.optionalNumber(`"piece":`, int(was.Piece), int(is.Piece))
	m.optionalNumber(`"group":`, was.Group, is.Group)
	m.optionalNumber(`"place":`, int(was.Place), int(is.Place))
}

func diffMissions(m *members, was, is *MissionsView) {
	m.number(`"place":`, int(was.Place), int(is.Place))
	m.number(`"draws":`, was.Draws, is.Draws)
	optionalList(m, `"cards":`, was.Cards, is.Cards)
	m.nest(`"assigned":`, m.fresh, func() {
		entries(m, was.Assigned, is.Assigned, wordKey, func(m *members, key string, was, is *MissionView) {
			object(m, key, was, is, diffMission)
		})
	})
}

func diffMission(m *members, was, is *MissionView) {
	m.number(`"group":`, was.Group, is.Group)
	m.word(`"progress":`, was.Progress, is.Progress)
	m.number(`"letters":`, was.Letters, is.Letters)
	m.optionalNumber(`"target":`, int(was.Target), int(is.Target))
}

func diffFight(m *members, was, is *FightView) {
	m.number(`"place":`, int(was.Place), int(is.Place))
	m.word(`"defender":`, was.Defender, is.Defender)
	m.word(`"foe":`, was.Foe, is.Foe)
	m.word(`"name":`, was.Name, is.Name)
	m.optionalWord(`"creature":`, was.Creature, is.Creature)
	m.number(`"strength":`, was.Strength, is.Strength)
	m.optionalNumber(`"endurance":`, was.Endurance, is.Endurance)
	m.optionalNumber(`"wounds":`, was.Wounds, is.Wounds)
	m.number(`"round":`, was.Round, is.Round)
	m.optionalFlag(`"firefight":`, was.Firefight, is.Firefight)
	m.optionalFlag(`"capture":`, was.Capture, is.Capture)
}

func diffGalactic(m *members, was, is *GalacticView) {
	m.number(`"rebel_points":`, was.RebelPoints, is.RebelPoints)
	m.number(`"imperial_points":`, was.ImperialPoints, is.ImperialPoints)
	m.optionalNumber(`"debt":`, was.Debt, is.Debt)
	m.optionalNumber(`"event":`, was.Event, is.Event)
	optionalList(m, `"past_events":`, was.PastEvents, is.PastEvents)
	optionalList(m, `"assignments":`, was.Assignments, is.Assignments)
	m.optionalNumber(`"assignment":`, was.Assignment, is.Assignment)
	optionalList(m, `"upcoming":`, was.Upcoming, is.Upcoming)
	m.optionalNumber(`"base":`, int(was.Base), int(is.Base))
	m.optionalFlag(`"base_revealed":`, was.BaseRevealed, is.BaseRevealed)
}

func diffResult(m *members, was, is *Result) {
	m.word(`"winner":`, was.Winner, is.Winner)
	m.number(`"rebel_points":`, was.RebelPoints, is.RebelPoints)
	m.word(`"reason":`, was.Reason, is.Reason)
	m.optionalWord(`"case":`, was.Case, is.Case)
}
