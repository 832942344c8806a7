title: A unit that keeps up hypnosis does nothing else
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Charkhan: {loyalty: loyal}}
  pieces:
    Charkhan/wild: [Tourag]
    Charkhan/air: [Ly Mantok]
    Charkhan/orbit: [Resolution, Planet Stabilizer]
    Trov/urban: [Gelba]
cards: {action: [72]}   # wild: an atrocity
steps:
  - do: {type: assign, mission: scavenge, group: [Tourag]}
  - do: {type: draw, number: 1}
  - do: {type: commit, choice: hypnosis, at: Charkhan}
  - do: {type: pick, target: Resolution}
  - do: stop
variants:
  - title: another unit can release chemicals, and the loyalty stays frozen
    cards: {action: [72, 93]}   # special: an atrocity
    then:
      - do: {type: assign, mission: scavenge, group: [Ly Mantok]}
      - do: {type: draw, number: 1}
      - do: {type: commit, choice: chemicals, at: Charkhan}
        cases: [36.33]
        expect:
          Ly Mantok: {wounds: 2}
          Charkhan: {loyalty: loyal}
          rebel: {event: [{kind: shown, pieces: [Planet Stabilizer]}, loyalty_held], face_down: {Charkhan/orbit: {shown: {Resolution: 1, Planet Stabilizer: absent}}}}
  - title: with no other, there are none
    position: {pieces: {Charkhan/orbit: [Resolution, Patrol]}}
    cards: {action: [72, 93]}
    then:
      - do: {type: assign, mission: scavenge, group: [Ly Mantok]}
      - do: {type: draw, number: 1}
      - {do: {type: commit, choice: chemicals, at: Charkhan}, refused: 36.33}
  - title: when it lets go it turns face-down, and a camp that is no longer needed breaks up at once
    position: {pieces: {Charkhan/air: [Ly Mantok, Rebel Camp]}}
    then:
      - until: {side: imperial, stage: interplanetary_movement}
      - {do: {type: release, target: Planet Stabilizer}, refused: 36.33}
      - do: {type: release, target: Resolution}
        hold: true
        cases: [36.33, 7.22]
        expect: {Charkhan: {loyalty: dissent}, rebel: {face_down: {Charkhan/orbit: {count: 2, shown: absent}}}}
      - do: end   # the Domino Effect
        expect: {Rebel Camp: 0, decision: {side: imperial, kind: move}, stage: interplanetary_movement}
