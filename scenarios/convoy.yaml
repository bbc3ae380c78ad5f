# An ambush: soldiers who appear when played, and an Italian Fuite by vehicle.
format: 1
title: {en: The pay convoy, fr: Le convoi de la solde}
briefing:
  en: >-
    Two vehicles are carrying a month's pay through the gorge, and the heights look empty.


    LRDG: each of your men stays hidden until you play his card. Blow the bridge, or destroy both vehicles; holding
    the convoy up until time runs out will also do.


    Italy: nobody crosses until you control the bridge. Then get three of your four men over it, on wheels, on tracks
    or on foot.
  fr: >-
    Deux véhicules traversent les gorges avec un mois de solde, et les hauteurs semblent désertes.


    LRDG : chacun de vos hommes reste caché tant que vous ne jouez pas sa carte. Faites sauter le pont, ou détruisez
    les deux véhicules ; retenir le convoi jusqu'à la dernière manche suffit aussi.


    Italie : personne ne traverse tant que vous ne contrôlez pas le pont. Faites ensuite passer trois de vos quatre
    hommes, en véhicule ou à pied.
roster: north-africa
initiative: lrdg
round_limit: 8
at_limit: lrdg
tiles:
  bluff: {at: [2, 0], terrain: hill, name: {en: Bluff, fr: Falaise}}
  boulders: {at: [3, 0], terrain: rocks, name: {en: Boulders, fr: Blocs}}
  ledge: {at: [4, 0], terrain: hill, name: {en: Ledge, fr: Corniche}}
  milestone: {at: [-1, 1], terrain: desert, name: {en: Milestone, fr: Borne}}
  flats: {at: [0, 1], terrain: desert, name: {en: Flats, fr: Plaine}}
  gorge: {at: [1, 1], terrain: scrub, name: {en: Gorge, fr: Gorges}}
  narrows: {at: [2, 1], terrain: scrub, name: {en: Narrows, fr: Goulet}}
  bend: {at: [3, 1], terrain: scrub, name: {en: Bend, fr: Virage}}
  cutting: {at: [4, 1], terrain: scrub, name: {en: Cutting, fr: Tranchée}}
  drift: {at: [2, 2], terrain: dunes, name: {en: Drift, fr: Sables}}
  dunes: {at: [3, 2], terrain: dunes, name: Dunes}
  cave: {at: [4, 2], terrain: rocks, name: {en: Cave, fr: Grotte}}
  ramp: {at: [5, 2], terrain: scrub, name: {en: Ramp, fr: Rampe}}
  wadi: {at: [5, 1], terrain: scrub, name: {en: Wadi, fr: Oued}}
structures:
  bridge: {tile: wadi, defence: 9, points: 1, name: {en: Bridge, fr: Pont}}
exits:
  - {tile: wadi, side: italy, units: all, opens: {points: 1}}
sides:
  lrdg:
    deck: {warrant-officer: 1, saboteur: 2, machine-gunner: 2, antitank-rifleman: 1, fog: 4}
    supply: {saboteur: 2, machine-gunner: 2, antitank-rifleman: 3, fog: 4}
    units:
      antitank-rifleman: {tile: boulders, enters: on-play}
      machine-gunner: {tile: ledge, enters: on-play}
      saboteur: {tile: cave, enters: on-play}
    victory:
      - eliminate: [patrol-car, tankette]
      - demolish: [bridge]
  italy:
    deck: {platoon-sergeant: 1, driver: 2, gunner: 3, crewman: 3, rifleman: 1, fog: 2}
    supply: {driver: 2, gunner: 1, crewman: 1, rifleman: 3, fog: 6}
    vehicles:
      tankette: {tile: flats, crew: {driver: crewman, gun: gunner}}
      patrol-car: {tile: milestone, crew: {driver: driver, gun: rifleman}}
    scouted: [gorge, narrows, bend]
    victory:
      - escape: 3
