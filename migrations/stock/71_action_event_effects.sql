-- What action events do. Who is hit, and what voids them, is in action_events.

INSERT INTO action_event_missions (event_key, mission_key) VALUES
  ('rebellion_abort', 'start_rebellion'),
  ('subvert_abort', 'subvert_troops'),
  ('diplomacy_blunder', 'diplomacy'),
  ('diplomacy_dispute', 'diplomacy'),
  ('coup_abort_1', 'coup'),
  ('coup_abort_2', 'coup'),
  ('coup_abort_3', 'coup'),
  ('coup_abort_4', 'coup'),
  ('coup_abort_5', 'coup'),
  ('coup_abort_6', 'coup'),
  ('coup_abort_7', 'coup');

INSERT INTO action_event_effects (event_key, rule_case, text, effect) VALUES
  ('creature', '13.45', NULL,
   '{"on": "enter", "do": [{"meet": "environ.creature"}]}'),
  ('creature_or_robot', '13.46', NULL,
   '{"on": "enter", "do": [
      {"meet": "environ.creature != none ? environ.creature : planet.controller == enemy ? sentry_robot : none"}]}'),
  ('creature_or_two_robots', '13.46', NULL,
   '{"on": "enter", "do": [
      {"meet": "environ.creature != none ? environ.creature : planet.controller == enemy ? sentry_robot_pair : none"}]}'),
  ('irate_locals', '13.47', NULL,
   '{"on": "enter", "if": "side == imperial || !planet.revolt", "do": [{"fight": "locals"}]}'),
  ('enemy_squad', '12.15', NULL,
   '{"on": "enter", "if": "planet.controller == enemy", "do": [{"fight": "squad"}]}'),
  ('detected', '9.42', NULL,
   '{"on": "enter", "do": [{"detect": "filter(place.characters, .side == side && !.military)"}]}'),
  ('detected_and_search', '13.48', NULL,
   '{"on": "enter", "do": [{"detect": "filter(place.characters, .side == side && !.military)"}, {"search": "place"}]}'),
  ('shelter', '13.48', NULL,
   '{"on": "enter", "do": [
      {"forbid": "search", "because": "Nobody can search here for the rest of this phase.", "until": "missions", "for": "place"}]}'),
  ('bad_weather', '13.48', NULL,
   '{"on": "enter", "do": [
      {"forbid": "search", "because": "Nobody can search here for the rest of this phase.", "until": "missions", "for": "place"}]}'),
  ('extra_bonus_draw', '13.6', NULL,
   '{"on": "enter", "do": [{"modify": "bonus_draws", "add": 1, "until": "missions", "for": "place"}]}'),
  ('rumors', '13.6', NULL,
   '{"on": "enter", "do": [{"forbid": "bonus_draws", "until": "missions", "for": "place"}]}'),
  ('bad_food', '13.6', NULL,
   '{"on": "enter", "do": [{"forbid": "bonus_draws", "until": "missions", "for": "place"}]}'),
  ('accident', '13.43', NULL,
   '{"on": "enter", "do": [{"pick": "group", "prompt": "pick who is hurt.", "do": [{"wound": "it"}]}]}'),
  ('locals_raid', '8.31', NULL,
   '{"on": "enter", "do": [
      {"choose": [
        {"label": "Lose a unit", "if": "any(place.units, .side == enemy)", "do": [
          {"pick": "filter(place.units, .side == enemy)", "by": "enemy", "prompt": "pick the unit.", "do": [{"remove": "it"}]}]},
        {"label": "Put the defence base Down", "if": "planet.controller == enemy && planet.pdb_up", "do": [
          {"pdb": "planet", "up": false}]}], "by": "enemy", "prompt": "choose what you lose."}]}'),
  ('civil_war', '15.12', NULL,
   '{"on": "enter", "if": "planet.loyalty_value > 0", "do": [{"loyalty": "planet", "to": "neutral"}]}'),
  ('uprising', '15.46', NULL,
   '{"on": "enter", "do": [{"modify": "fervor", "add": 1, "until": "phase", "for": "place"}]}'),
  ('atrocity', '36.2', NULL,
   '{"on": "enter", "if": "level == galactic", "do": [{"invoke": "atrocity"}]}'),
  ('mission_betrayed', '13.44', NULL,
   '{"on": "enter", "do": [{"abort": "mission"}, {"detect": "filter(place.characters, .side == side && !.military)"}]}'),
  ('rebellion_abort', '13.44', NULL,
   '{"on": "enter", "do": [{"abort": "mission"}, {"detect": "filter(place.characters, .side == side && !.military)"}]}'),
  ('subvert_abort', '12.15', NULL,
   '{"on": "enter", "do": [
      {"abort": "mission"},
      {"if": "any(place.characters, .side == enemy && .military && .leadership > 0)", "do": [
        {"capture": "group"}], "else": [
        {"fight": "finding_squad"}]}]}'),
  ('diplomacy_blunder', '15.12', NULL,
   '{"on": "enter", "do": [{"abort": "mission"}, {"loyalty": "planet", "toward": "enemy"}]}'),
  ('diplomacy_dispute', '13.44', NULL,
   '{"on": "enter", "if": "none(group, .diplomacy >= 2)", "do": [{"abort": "mission"}]}'),
  ('coup_abort_1', '13.44', NULL,
   '{"on": "enter", "do": [
      {"abort": "mission"},
      {"detect": "filter(place.characters, .side == side && !.military)"},
      {"roll": [
        {"from": 4, "to": 4, "do": [{"loyalty": "planet", "toward": "enemy"}]},
        {"from": 5, "to": 6, "do": [{"loyalty": "planet", "toward": "enemy"}, {"capture": "group"}]}]}]}'),
  ('coup_abort_2', '13.44', NULL,
   '{"on": "enter", "do": [
      {"abort": "mission"},
      {"detect": "filter(place.characters, .side == side && !.military)"},
      {"roll": [
        {"from": 5, "to": 5, "do": [{"loyalty": "planet", "toward": "enemy"}]},
        {"from": 6, "to": 6, "do": [{"loyalty": "planet", "toward": "enemy"}, {"capture": "group"}]}]}]}'),
  ('coup_abort_3', '13.44', NULL,
   '{"on": "enter", "do": [
      {"abort": "mission"},
      {"detect": "filter(place.characters, .side == side && !.military)"},
      {"roll": [
        {"from": 3, "to": 5, "do": [{"loyalty": "planet", "toward": "enemy"}]},
        {"from": 6, "to": 6, "do": [
          {"loyalty": "planet", "toward": "enemy"},
          {"pick": "group", "prompt": "pick who is killed.", "do": [{"kill": "it"}]},
          {"capture": "group"}]}]}]}'),
  ('coup_abort_4', '13.44', NULL,
   '{"on": "enter", "do": [
      {"abort": "mission"},
      {"detect": "filter(place.characters, .side == side && !.military)"},
      {"roll": [
        {"from": 4, "to": 5, "do": [{"loyalty": "planet", "toward": "enemy"}]},
        {"from": 6, "to": 6, "do": [{"loyalty": "planet", "toward": "enemy"}, {"kill": "group"}]}]}]}'),
  ('coup_abort_5', '13.44', NULL,
   '{"on": "enter", "do": [
      {"abort": "mission"},
      {"detect": "filter(place.characters, .side == side && !.military)"},
      {"roll": [
        {"from": 3, "to": 4, "do": [{"loyalty": "planet", "toward": "enemy"}]},
        {"from": 5, "to": 6, "do": [{"loyalty": "planet", "toward": "enemy"}, {"fight": "finders"}]}]}]}'),
  ('coup_abort_6', '13.44', NULL,
   '{"on": "enter", "do": [
      {"abort": "mission"},
      {"detect": "filter(place.characters, .side == side && !.military)"},
      {"roll": [
        {"from": 3, "to": 4, "do": [{"loyalty": "planet", "toward": "enemy"}]},
        {"from": 5, "to": 6, "do": [{"loyalty": "planet", "toward": "enemy"}, {"capture": "group"}]}]}]}'),
  ('coup_abort_7', '13.44', NULL,
   '{"on": "enter", "do": [
      {"abort": "mission"},
      {"detect": "filter(place.characters, .side == side && !.military)"},
      {"roll": [
        {"from": 1, "to": 3, "do": [{"loyalty": "planet", "toward": "enemy"}]},
        {"from": 4, "to": 6, "do": [{"loyalty": "planet", "toward": "enemy"}, {"fight": "finders"}]}]}]}');
