title: A position takes every kind of piece and mark
scenario: campaign
position:
  at: {turn: 3, player_turn: 2, side: imperial, stage: mission_assignment}
  planets:
    angoff: {state: rebellion, pdb_level: 2, pdb_up: false, coups: [Angoff/urban], rebelled: true}
    Quibron: {loyalty: dissent, ruled_out: true}
    Mimulus: {secret: casino}
  pieces:
    Angoff/urban:
      - 2 Patrol
      - Barca: {military: true}
      - Sontag: {captured: true}
      - Kogus: {wounds: 2, detected: true}
      - Tourag: {holds: {Scanner: {shown: true}, Scrambler: {damaged: true}}}
      - Solar Merchant
      - Helian Drug
    Angoff/orbit: [Veteran, Militia, Gelba]
    Quibron/orbit: [Zina, Ly Mantok, Explorer]
    Egrix/drift: [Wild 2-1]
    Charkhan/wild: [Megda Sheels, Saytar, Redjac, Redjac's Spaceship]
  dead: [Boccanegra]
  tracks: {rebel: 10, imperial: 40, debt: 2}
  base: Mimulus
  event: Free deployment
  assignment: 127
  assignment_deck: [129, 128]
steps:
  - hold: true
    expect:
      view: {turn: 3, player_turn: 2, phasing: imperial}
      Angoff: {state: rebellion, loyalty: unrest, pdb_level: 2, pdb_up: false, coups: [Angoff/urban], rebelled: true}
      Quibron: {loyalty: dissent, ruled_out: true}
      Angoff/urban: [Patrol, Patrol, Barca, Sontag, Kogus, Tourag, Solar Merchant]
      Barca: {military: true, detected: true}
      Sontag: {status: captured, guard: Barca}
      Kogus: {wounds: 2, holds: [Helian Drug]}
      Tourag: {holds: [Solar Merchant, Scrambler, Scanner]}
      Scrambler: {damaged: true, place: Angoff/urban}
      Militia: {loaded_on: Veteran}
      Gelba: {military: true}
      Zina: {aboard: Explorer}
      Explorer: {holder: Ly Mantok}
      Redjac: {holds: Redjac's Spaceship}
      Wild 2-1@Egrix: 1
      Megda: {status: active, side: imperial}
      Yaldor: {status: waiting}
      Boccanegra: gone
      galactic: {rebel_points: 10, imperial_points: 40, debt: 2, base: Mimulus, event: 102, assignment: 127, upcoming: [129, 128]}
      rebel:
        Patrol: absent
        face_down: {Angoff/urban: {count: 2}}
        Mimulus: {secret: absent}
        galactic.upcoming: absent
        decision: absent
      imperial:
        Scanner: present
        Scrambler: absent
        Tourag: {unknown_items: 1}
        Mimulus: {secret: present}
        galactic.base: absent
