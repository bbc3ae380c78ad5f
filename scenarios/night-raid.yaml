# A sleeping garrison, a relief tank, and an exit that opens late.
format: 1
title: {en: Night raid, fr: Raid de nuit}
briefing:
  en: >-
    The garrison is asleep, all but one sentry. Wreck two of the three stores; only then will the trucks come to the
    ford to take two of your men off. Be quick: a tank is on the road, and at dawn the raid has failed.
  fr: >-
    La garnison dort, sauf une sentinelle. Détruisez deux des trois dépôts : alors seulement les camions viendront au
    gué reprendre deux de vos hommes. Faites vite : un char est en route, et à l'aube le raid a échoué.
roster: north-africa
initiative: lrdg
round_limit: 12
at_limit: italy
stagger: columns
tiles:
  ford: {at: [0, 0], terrain: scrub, name: {en: Ford, fr: Gué}}
  gully: {at: [0, 1], terrain: rocks, name: {en: Gully, fr: Ravin}}
  dunes: {at: [0, 2], terrain: dunes, name: Dunes}
  wire: {at: [1, 0], terrain: desert, name: {en: Wire, fr: Barbelés}}
  grove: {at: [1, 1], terrain: oasis, name: {en: Grove, fr: Palmeraie}}
  sheds: {at: [2, 0], terrain: scrub, name: {en: Sheds, fr: Hangars}}
  yard: {at: [2, 1], terrain: desert, name: {en: Yard, fr: Cour}}
  pits: {at: [2, 2], terrain: scrub, name: {en: Pits, fr: Fosses}}
  barracks: {at: [3, 0], terrain: building, name: {en: Barracks, fr: Caserne}}
  gate: {at: [3, 1], terrain: scrub, name: {en: Gate, fr: Porte}}
  road: {at: [4, 1], terrain: desert, name: {en: Road, fr: Route}}
  knoll: {at: [4, 2], terrain: hill, name: {en: Knoll, fr: Mamelon}}
structures:
  shells: {tile: sheds, defence: 6, points: 1, name: {en: Shells, fr: Obus}}
  petrol: {tile: pits, defence: 6, points: 1, name: {en: Petrol, fr: Essence}}
  water: {tile: yard, defence: 7, points: 1, name: {en: Water tank, fr: Citerne}}
exits:
  - {tile: ford, side: lrdg, units: all, opens: {demolish: {count: 2, of: [shells, petrol, water]}}}
sides:
  lrdg:
    deck: {warrant-officer: 1, scout: 2, engineer: 2, saboteur: 2, antitank-rifleman: 1, fog: 1}
    supply: {scout: 2, engineer: 2, saboteur: 2, antitank-rifleman: 3, fog: 6}
    units:
      scout: gully
      engineer: gully
      saboteur: {tile: dunes, scouted: false}
      antitank-rifleman: {tile: ford, enters: on-play}
    victory:
      - escape: 2
  italy:
    deck: {platoon-sergeant: 1, scout: 1, rifleman: 2, machine-gunner: 1, driver: 1, gunner: 1, fog: 3}
    supply: {scout: 3, rifleman: 2, machine-gunner: 3, driver: 3, gunner: 3, fog: 5}
    units:
      scout: gate
      rifleman: {tile: barracks, suppressed: true}
      machine-gunner: {tile: barracks, suppressed: true}
    vehicles:
      medium-tank: {tile: road, enters: 4, crew: {driver: driver, turret: gunner}}
    victory:
      - casualties: 9
      - occupy: {tile: ford, count: 2}
      - deny: true
