title: Each Strategic Assignment opens one border
scenario: campaign
position:
  at: {side: imperial, stage: interplanetary_movement}
  pieces:
    Jura/orbit: [Patrol]
    Etreg/orbit: [Patrol]
    Tamset/orbit: [Patrol]
    Heliax/orbit: [Patrol]
    Anell/orbit: [Patrol]
variants:
  - title: card 127, Provinces 1 and 2
    position: {assignment: 127}
    steps:
      - cases: [35.2]
        covers: [assignment/127]
        expect:
          decision:
            offers: [{type: move, from: Jura/orbit, to: Etreg/orbit}, {type: move, from: Etreg/orbit, to: Jura/orbit}]
            not_offered: [{type: move, from: Jura/orbit, to: Tamset/orbit}, {type: move, from: Heliax/orbit, to: Etreg/orbit}]
  - title: card 128, Provinces 1 and 2
    position: {assignment: 128}
    steps:
      - cases: [35.2]
        covers: [assignment/128]
        expect:
          decision:
            offers: [{type: move, from: Jura/orbit, to: Etreg/orbit}, {type: move, from: Etreg/orbit, to: Jura/orbit}]
            not_offered: [{type: move, from: Jura/orbit, to: Tamset/orbit}, {type: move, from: Heliax/orbit, to: Etreg/orbit}]
  - title: card 129, Provinces 1 and 3
    position: {assignment: 129}
    steps:
      - cases: [35.2]
        covers: [assignment/129]
        expect:
          decision:
            offers: [{type: move, from: Jura/orbit, to: Tamset/orbit}, {type: move, from: Tamset/orbit, to: Jura/orbit}]
            not_offered: [{type: move, from: Jura/orbit, to: Etreg/orbit}, {type: move, from: Heliax/orbit, to: Tamset/orbit}]
  - title: card 130, Provinces 1 and 3
    position: {assignment: 130}
    steps:
      - cases: [35.2]
        covers: [assignment/130]
        expect:
          decision:
            offers: [{type: move, from: Jura/orbit, to: Tamset/orbit}, {type: move, from: Tamset/orbit, to: Jura/orbit}]
            not_offered: [{type: move, from: Jura/orbit, to: Etreg/orbit}, {type: move, from: Heliax/orbit, to: Tamset/orbit}]
  - title: card 131, Provinces 1 and 4
    position: {assignment: 131}
    steps:
      - cases: [35.2]
        covers: [assignment/131]
        expect:
          decision:
            offers: [{type: move, from: Jura/orbit, to: Heliax/orbit}, {type: move, from: Heliax/orbit, to: Jura/orbit}]
            not_offered: [{type: move, from: Jura/orbit, to: Etreg/orbit}, {type: move, from: Tamset/orbit, to: Heliax/orbit}]
  - title: card 132, Provinces 1 and 4
    position: {assignment: 132}
    steps:
      - cases: [35.2]
        covers: [assignment/132]
        expect:
          decision:
            offers: [{type: move, from: Jura/orbit, to: Heliax/orbit}, {type: move, from: Heliax/orbit, to: Jura/orbit}]
            not_offered: [{type: move, from: Jura/orbit, to: Etreg/orbit}, {type: move, from: Tamset/orbit, to: Heliax/orbit}]
  - title: card 133, Provinces 1 and 5
    position: {assignment: 133}
    steps:
      - cases: [35.2]
        covers: [assignment/133]
        expect:
          decision:
            offers: [{type: move, from: Jura/orbit, to: Anell/orbit}, {type: move, from: Anell/orbit, to: Jura/orbit}]
            not_offered: [{type: move, from: Jura/orbit, to: Etreg/orbit}, {type: move, from: Tamset/orbit, to: Anell/orbit}]
  - title: card 134, Provinces 1 and 5
    position: {assignment: 134}
    steps:
      - cases: [35.2]
        covers: [assignment/134]
        expect:
          decision:
            offers: [{type: move, from: Jura/orbit, to: Anell/orbit}, {type: move, from: Anell/orbit, to: Jura/orbit}]
            not_offered: [{type: move, from: Jura/orbit, to: Etreg/orbit}, {type: move, from: Tamset/orbit, to: Anell/orbit}]
  - title: card 135, Provinces 2 and 3
    position: {assignment: 135}
    steps:
      - cases: [35.2]
        covers: [assignment/135]
        expect:
          decision:
            offers: [{type: move, from: Etreg/orbit, to: Tamset/orbit}, {type: move, from: Tamset/orbit, to: Etreg/orbit}]
            not_offered: [{type: move, from: Etreg/orbit, to: Jura/orbit}, {type: move, from: Heliax/orbit, to: Tamset/orbit}]
  - title: card 136, Provinces 2 and 3
    position: {assignment: 136}
    steps:
      - cases: [35.2]
        covers: [assignment/136]
        expect:
          decision:
            offers: [{type: move, from: Etreg/orbit, to: Tamset/orbit}, {type: move, from: Tamset/orbit, to: Etreg/orbit}]
            not_offered: [{type: move, from: Etreg/orbit, to: Jura/orbit}, {type: move, from: Heliax/orbit, to: Tamset/orbit}]
  - title: card 137, Provinces 4 and 5
    position: {assignment: 137}
    steps:
      - cases: [35.2]
        covers: [assignment/137]
        expect:
          decision:
            offers: [{type: move, from: Heliax/orbit, to: Anell/orbit}, {type: move, from: Anell/orbit, to: Heliax/orbit}]
            not_offered: [{type: move, from: Heliax/orbit, to: Jura/orbit}, {type: move, from: Etreg/orbit, to: Anell/orbit}]
  - title: card 138, Provinces 4 and 5
    position: {assignment: 138}
    steps:
      - cases: [35.2]
        covers: [assignment/138]
        expect:
          decision:
            offers: [{type: move, from: Heliax/orbit, to: Anell/orbit}, {type: move, from: Anell/orbit, to: Heliax/orbit}]
            not_offered: [{type: move, from: Heliax/orbit, to: Jura/orbit}, {type: move, from: Etreg/orbit, to: Anell/orbit}]
  - title: card 139, Provinces 2 and 5
    position: {assignment: 139}
    steps:
      - cases: [35.2]
        covers: [assignment/139]
        expect:
          decision:
            offers: [{type: move, from: Etreg/orbit, to: Anell/orbit}, {type: move, from: Anell/orbit, to: Etreg/orbit}]
            not_offered: [{type: move, from: Etreg/orbit, to: Jura/orbit}, {type: move, from: Tamset/orbit, to: Anell/orbit}]
  - title: card 140, Provinces 3 and 4
    position: {assignment: 140}
    steps:
      - cases: [35.2]
        covers: [assignment/140]
        expect:
          decision:
            offers: [{type: move, from: Tamset/orbit, to: Heliax/orbit}, {type: move, from: Heliax/orbit, to: Tamset/orbit}]
            not_offered: [{type: move, from: Tamset/orbit, to: Jura/orbit}, {type: move, from: Etreg/orbit, to: Heliax/orbit}]
