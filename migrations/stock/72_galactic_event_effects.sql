-- What Galactic Events do. A "while" effect lasts for the Game-Turn.

INSERT INTO galactic_event_effects (card_id, rule_case, text, effect) VALUES
  (98, '32.0', NULL,
   '{"on": "enter", "do": [
      {"pick": "filter(environs, .controller == imperial && none(.units, .side == imperial) && none(.orbit.units, .side == imperial))",
       "prompt": "pick the environ to raid.", "do": [
        {"points": "rebel", "add": "it.resources"}]}]}'),
  (99, '32.0', NULL,
   '{"on": "enter", "do": [
      {"pick": "filter(planets, Segundens in .races && .loyalty != unrest)", "by": "imperial", "count": 3,
       "prompt": "pick a planet to shift toward the Rebel.", "do": [
        {"loyalty": "it", "toward": "rebel"}]}]}'),
  (100, '36.23', NULL,
   '{"on": "while", "do": [{"waive": "atrocity_site"}]}'),
  (101, '32.0', NULL,
   '{"on": "while", "if": "player_turn == 1", "do": [{"modify": "missions_per_group", "set": 2}]}'),
  (102, '32.0', NULL,
   '{"on": "while", "do": [{"waive": "assignment"}]}'),
  (103, '32.0', NULL,
   '{"on": "while", "if": "side == imperial", "do": [
      {"forbid": "unit_purchase", "because": "The Empire has no recruits this Game-Turn."}]}'),
  (104, '32.0', NULL,
   '{"on": "enter", "do": [
      {"pick": "filter(planets, .province == 1 && .loyalty != patriotic && !.revolt)", "count": 3,
       "prompt": "pick a planet to shift toward the Empire.", "do": [
        {"loyalty": "it", "toward": "imperial"}]}]}'),
  (105, '21.15', NULL,
   '{"on": "while", "if": "(from.province == 1) != (place.province == 1)", "do": [{"modify": "jump_distance", "add": 2}]}'),
  (106, '32.0', NULL,
   '{"on": "space_combat", "if": "side == rebel && player_turn == 1", "do": [
      {"pick": "filter(orbits, .province == 5 && any(.units, .side == imperial))", "prompt": "pick the orbit that it attacks.", "do": [
        {"battle": "it", "by": "rebel", "strength": 20}]}]}'),
  (107, '32.0', NULL,
   '{"on": "enter", "do": [{"each": "[421]", "do": [{"loyalty": "it", "to": "loyal", "if": "it.loyalty != patriotic"}]}]}'),
  (107, '32.0', NULL,
   '{"on": "while", "if": "side == rebel && planet == 421 && mission in [diplomacy, coup]", "do": [
      {"forbid": "mission", "because": "No Rebel Diplomacy or Coup is possible there this Game-Turn."}]}'),
  (108, '32.0', NULL,
   '{"on": "enter", "do": [{"loyalty": "[511, 512, 513]", "toward": "rebel"}]}'),
  (109, '32.0', NULL,
   '{"on": "enter", "do": [
      {"each": "[441, 442]", "as": "place", "do": [
        {"if": "planet.loyalty == unrest", "do": [
          {"choose": [
            {"label": "Start a rebellion", "do": [{"rebel": "planet"}]},
            {"label": "Leave it at Unrest", "do": []}], "prompt": "{place} is ready to rise.", "if": "!planet.revolt"}], "else": [
          {"loyalty": "planet", "toward": "rebel", "by": "planet.loyalty == patriotic ? 2 : 1", "domino": true}]}]}]}'),
  (110, '32.0', NULL,
   '{"on": "while", "if": "planet == 312", "do": [{"forbid": "bonus_draws"}]}'),
  (111, '32.0', NULL,
   '{"on": "while", "if": "planet in [431, 432, 433] && event.family == creature_attack", "do": [{"waive": "repeated_event"}]}'),
  (112, '34.21', NULL,
   '{"on": "enter", "do": [{"invoke": "enemy_secret", "side": "imperial"}]}'),
  (113, '32.0', NULL,
   '{"on": "enter", "do": [{"points": "rebel", "add": 5}, {"points": "imperial", "add": -5, "debt": true}]}'),
  (114, '32.0', NULL,
   '{"on": "game_turn_end", "do": [
      {"each": "[221, 222, 223]", "as": "place", "do": [
        {"choose": [
          {"label": "Shift its loyalty", "do": [{"loyalty": "planet", "toward": "rebel"}]},
          {"label": "Leave it", "do": []}], "by": "rebel", "prompt": "your fleet dominates {place}.",
         "if": "planet.orbit.rebel_strength > planet.orbit.imperial_strength"},
        {"choose": [
          {"label": "Shift its loyalty", "do": [{"loyalty": "planet", "toward": "imperial"}]},
          {"label": "Leave it", "do": []}], "by": "imperial", "prompt": "your fleet dominates {place}.",
         "if": "planet.orbit.imperial_strength > planet.orbit.rebel_strength"}]}]}'),
  (115, '32.0', NULL,
   '{"on": "enter", "if": "base == 0", "do": [
      {"grant": [
        {"on": "while", "if": "side == imperial && piece.kind == military && from.province != place.province", "do": [
          {"forbid": "move", "because": "Imperial units cannot leave their province this Game-Turn."}]}], "until": "game_turn"}]}'),
  (116, '21.24', NULL,
   '{"on": "while", "if": "piece.kind == military", "do": [{"modify": "jump_navigation", "add": -1}]}'),
  (117, '32.0', NULL,
   '{"on": "enter", "do": [
      {"choose": [
        {"label": "Show the Medi-kit", "if": "any(pieces, .type == 46 && .hidden && .province == 3)", "do": [
          {"show": "filter(pieces, .type == 46)"}]},
        {"label": "Show nothing", "do": []}], "secret": true,
       "prompt": "a medical possession protects its holder''s environ, once shown.",
       "if": "any(pieces, .side == rebel && .hidden && .province == 3)"},
      {"wound": "filter(pieces, .kind in [character, sovereign] && .province == 3 && !(.side == rebel && .place in map(filter(pieces, .free && .type in [12, 46] && !.hidden), .place)))"},
      {"loyalty": "map(filter(pieces, .free && .type in [12, 46] && !.hidden && .province == 3 && .place.type != none), .planet)",
       "toward": "rebel"}]}'),
  (118, '32.0', NULL,
   '{"on": "while", "do": [{"waive": "jump_destination"}]}'),
  (119, '32.0', NULL,
   '{"on": "enter", "do": [
      {"pick": "filter(characters, .status == dead)", "by": "nobody", "count": 3, "do": [
        {"if": "len(filter(environs, .controller == it.side || it.side == rebel && .revolt && none(planets, .controller == rebel))) > 0", "do": [
          {"revive": "it"},
          {"place": "it.side",
           "at": "filter(environs, .controller == it.side || it.side == rebel && .revolt && none(planets, .controller == rebel))"}]}]}]}'),
  (120, '32.0', NULL,
   '{"on": "while", "if": "Kayns in planet.races", "do": [{"forbid": "loyalty_shift"}]}'),
  (120, '32.0', NULL,
   '{"on": "while", "if": "piece.race == Kayns", "do": [
      {"forbid": "mission", "because": "Kayns take no mission this Game-Turn."},
      {"forbid": "leading"}]}'),
  (121, '32.0', NULL,
   '{"on": "while", "if": "side == imperial && from.province != place.province", "do": [
      {"forbid": "move", "because": "No Imperial piece crosses a province border this Game-Turn."}]}'),
  (121, '32.0', NULL,
   '{"on": "while", "do": [{"forbid": "domino"}]}'),
  (122, '32.0', NULL,
   '{"on": "while", "if": "side == imperial", "do": [
      {"forbid": "pdb_work", "because": "The Empire has no parts for its defence bases this Game-Turn."}]}'),
  (123, '32.0', NULL,
   '{"on": "enter", "do": [
      {"pick": "filter(pieces, .suicide)", "by": "imperial", "prompt": "pick the squad.", "do": [{"remove": "it"}]}]}'),
  (124, '32.0', NULL,
   '{"on": "enter", "do": [
      {"choose": [
        {"label": "Shift the Suvans'' home planet", "do": [{"loyalty": "351", "toward": "rebel"}]},
        {"label": "Shift two other Suvan planets", "do": [
          {"pick": "filter(planets, Suvans in .races && # != 351)", "count": 2, "prompt": "pick a planet.", "do": [
            {"loyalty": "it", "toward": "rebel"}]}]},
        {"label": "Shift nothing", "do": []}], "prompt": "choose who listens."}]}'),
  (125, '32.0', NULL,
   '{"on": "while", "if": "piece.type == 1001", "do": [
      {"forbid": "move", "because": "Standard Imperial spaceships are grounded this Game-Turn."}]}'),
  (126, '32.0', NULL,
   '{"on": "event", "if": "event.family == bonus_ban", "do": [{"ignore_event": true}]}');
