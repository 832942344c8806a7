-- What possessions can do. A standing ability counts once the card is shown (14.2).

INSERT INTO possession_abilities (card_id, rule_case, text, effect) VALUES
  -- S-XIII
  (40, '14.58', 'Always counts its full Maneuver for Evasion.',
   '{"on": "while", "do": [{"waive": "evasion_cap"}]}'),
  (40, '21.2', NULL, '{"on": "while", "do": [{"modify": "jump_navigation", "add": 1}]}'),
  -- High Energy Sniper's Rifle
  (41, '14.4', NULL, '{"on": "while", "do": [{"modify": "combat", "add": 1}]}'),
  (41, '14.27', NULL, '{"on": "while", "if": "mission == assassination", "do": [{"modify": "bonus_draws", "add": 1}]}'),
  -- Assassin's Blade
  (42, '14.27', '+3 bonus draws on Assassination.',
   '{"on": "use", "label": "+3 bonus draws", "when": ["assignment"], "if": "mission == assassination", "do": [
      {"modify": "bonus_draws", "add": 3, "until": "missions", "for": "holder"}]}'),
  (42, '14.4', '+3 Combat for one round.',
   '{"on": "use", "label": "+3 Combat for one round", "when": ["combat"], "do": [
      {"modify": "combat", "add": 3, "until": "round", "for": "holder"}]}'),
  -- Helian Drug
  (43, '14.4', '+2 to one rating, until the same segment of the same player''s next turn.',
   '{"on": "use", "label": "+2 to one rating", "when": ["movement", "assignment", "combat", "search", "detection"], "do": [
      {"choose": [
        {"label": "+2 Combat", "do": [{"modify": "combat", "add": 2, "until": "cycle", "for": "holder"}]},
        {"label": "+2 Endurance", "do": [{"modify": "endurance", "add": 2, "until": "cycle", "for": "holder"}]},
        {"label": "+2 Intelligence", "do": [{"modify": "intelligence", "add": 2, "until": "cycle", "for": "holder"}]},
        {"label": "+2 Leadership", "do": [{"modify": "leadership", "add": 2, "until": "cycle", "for": "holder"}]},
        {"label": "+2 Space Leadership", "do": [{"modify": "space_leadership", "add": 2, "until": "cycle", "for": "holder"}]},
        {"label": "+2 Diplomacy", "do": [{"modify": "diplomacy", "add": 2, "until": "cycle", "for": "holder"}]},
        {"label": "+2 Navigation", "do": [{"modify": "navigation", "add": 2, "until": "cycle", "for": "holder"}]}],
       "prompt": "choose the rating."}]}'),
  -- Scanner
  (44, '14.4', 'An enemy defence base counts one level lower when detecting the holder''s ship.',
   '{"on": "while", "do": [{"modify": "detection_level", "add": -1}]}'),
  (44, '14.4', '+2 to the Hiding Value against military units.',
   '{"on": "while", "if": "foe.kind != characters", "do": [{"modify": "hiding", "add": 2}]}'),
  -- Scrambler
  (45, '14.4', '+4 to the Hiding Value for one search.',
   '{"on": "use", "label": "+4 to hide", "when": ["search"], "if": "phasing == side", "do": [
      {"modify": "hiding", "add": 4, "until": "roll", "for": "holder"}]}'),
  (45, '14.4', 'Halves the strength of irate locals.',
   '{"on": "use", "label": "halve the locals'' strength", "when": ["combat"], "if": "foe.kind == locals", "do": [
      {"modify": "foe_combat", "divide": 2, "until": "combat"}]}'),
  (45, '14.4', 'Puts Down the enemy defence base of the holder''s planet.',
   '{"on": "use", "label": "put the defence base Down", "when": ["movement", "assignment"],
     "if": "place.type != none && planet.controller == enemy && planet.pdb_up", "do": [
      {"pdb": "planet", "up": false}]}'),
  -- Medi-kit of Ptolus
  (46, '13.72', 'Heals the holder''s whole stack at the start of a Rebel Player-Turn.',
   '{"on": "use", "label": "heal the stack", "when": ["turn_start"], "once": "player_turn",
     "if": "any(holder.stack, .wounds > 0)", "do": [
      {"heal": "holder.stack"}]}'),
  -- Personal Body Shield
  (47, '14.4', 'Each combat result against the holder''s group is 1 lower.',
   '{"on": "while", "do": [{"modify": "wounds_taken", "add": -1}]}'),
  -- Cache of Rare Gems
  (48, '14.4', 'Buys any spaceship in the deck but the {piece:40}.',
   '{"on": "use", "label": "buy a spaceship", "when": ["movement", "assignment"],
     "if": "place.type != none && any(possession_deck, .kind == ship && # != 40)", "do": [
      {"draw": "possession", "where": "it.kind == ship && it != 40", "by": "side"}]}'),
  (48, '14.4', 'Cancels an enemy Gather Information in the holder''s environ.',
   '{"on": "use", "label": "cancel Gather Information", "when": ["enemy_missions"],
     "if": "gather_information in place.missions", "do": [
      {"abort": "gather_information"}]}'),
  (48, '14.27', '+2 bonus draws on Assassination, Coup, Diplomacy, Summon Sovereign, Free Prisoners, Steal Enemy Resources, Gather Information or Sabotage.',
   '{"on": "use", "label": "+2 bonus draws", "when": ["assignment"],
     "if": "mission in [assassination, coup, diplomacy, summon_sovereign, free_prisoners, steal_resources, gather_information, sabotage]", "do": [
      {"modify": "bonus_draws", "add": 2, "until": "missions", "for": "holder"}]}'),
  -- Cervac Mk V
  (49, '14.3', NULL, '{"on": "while", "do": [{"modify": "intelligence", "add": 1}]}'),
  (49, '14.3', 'Disables a detected enemy character on the holder''s planet for one phase.',
   '{"on": "use", "label": "disable an enemy character", "when": ["movement", "assignment"], "once": "player_turn",
     "if": "any(planet.characters, .side == enemy && .detected)", "do": [
      {"pick": "filter(planet.characters, .side == enemy && .detected)", "as": "target", "prompt": "pick the character.", "do": [
        {"choose": [
          {"label": "This Operations Phase", "if": "stage < search", "do": [
            {"forbid": "action", "because": "That character is disabled for this phase.", "until": "this_operations",
             "for": "target"}]},
          {"label": "This Search Phase", "if": "stage < search", "do": [
            {"forbid": "action", "because": "That character is disabled for this phase.", "until": "this_search", "for": "target"}]},
          {"label": "This Mission Phase", "do": [
            {"forbid": "action", "because": "That character is disabled for this phase.", "until": "this_mission",
             "for": "target"}]},
          {"label": "The Imperial Operations Phase", "do": [
            {"forbid": "action", "because": "That character is disabled for this phase.", "until": "next_operations",
             "for": "target"}]},
          {"label": "The Search Phase of the Imperial turn", "do": [
            {"forbid": "action", "because": "That character is disabled for this phase.", "until": "next_search", "for": "target"}]},
          {"label": "The Imperial Mission Phase", "do": [
            {"forbid": "action", "because": "That character is disabled for this phase.", "until": "next_mission",
             "for": "target"}]}], "prompt": "choose the phase."}]}]}'),
  -- Norrocks
  (50, '14.3', '+2 Combat for one combat in which the holder defends.',
   '{"on": "use", "label": "+2 Combat for this combat", "when": ["combat"], "wear": false, "if": "fight.defender == side", "do": [
      {"grant": [{"on": "while", "if": "self.working", "do": [{"modify": "combat", "add": 2}]}], "until": "combat", "for": "holder"},
      {"grant": [{"on": "combat_end", "do": [{"wear": "self"}]}], "until": "combat"}]}'),
  (50, '14.3', 'Cancels the first creature attack on the holder''s mission.',
   '{"on": "use", "label": "ward off the first creature", "when": ["assignment"], "wear": false, "if": "mission != none", "do": [
      {"grant": [
        {"on": "event", "once": "missions",
         "if": "self.working && event.family == creature_attack && (environ.creature != none || event != creature && planet.controller == enemy)", "do": [
          {"ignore_event": true},
          {"wear": "self"}]}], "until": "missions", "for": "holder"}]}'),
  (50, '14.24', 'Takes one wound in place of a character, and leaves the game.',
   '{"on": "use", "label": "take one wound, and leave the game", "when": ["wounds"], "wear": false, "do": [
      {"absorb": 1},
      {"remove": "self", "for_good": true}]}'),
  -- Charsot
  (51, '14.3', NULL, '{"on": "while", "do": [{"modify": "diplomacy", "add": 1}]}'),
  (51, '14.3', 'Creatures get no surprise against the holder.',
   '{"on": "while", "do": [{"modify": "surprise", "set": 0}]}'),
  (51, '14.3', 'Creatures that fight with Intelligence never attack the holder''s group.',
   '{"on": "event", "if": "event.family == creature_attack && environ.creature.contest == intelligence", "do": [
      {"ignore_event": true}]}'),
  -- Advisor Android
  (52, '14.3', NULL, '{"on": "while", "do": [{"modify": "diplomacy", "add": 1}, {"modify": "intelligence", "add": 1}]}'),
  (52, '14.3', 'Cancels the first event that would abort the holder''s Diplomacy.',
   '{"on": "event", "once": "missions",
     "if": "event == diplomacy_blunder || event == diplomacy_dispute && none(group, .diplomacy >= 2)", "do": [
      {"ignore_event": true}]}'),
  (52, '31.21', 'Reveals the secret of any planet that it orbits.',
   '{"on": "orbit", "do": [{"reveal": "planet"}]}');
