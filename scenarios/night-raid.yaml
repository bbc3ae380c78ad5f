# A sleeping garrison, a relief tank, and an exit that opens late.
format: 1
title: {en: Night raid, fr: Raid de nuit}
briefing:
  en: >-
    The garrison is asleep, all but one sentry.


    LRDG: wreck two of the three stores; only then will the trucks come to the ford. Get two of the three raiders out,
    while the antitank rifleman covers them. Be quick: a tank is on the road, and at dawn, after round 9, the raid
    has failed.


    Italy: wake your men, then bleed the raiders, cut them off with two soldiers at the ford, or leave them too few to
    finish the job.
  fr: >-
    La garnison dort, sauf une sentinelle.


    LRDG : détruisez deux des trois dépôts ; alors seulement les camions viendront au gué. Faites fuir deux des trois
    assaillants, sous la protection du fusilier antichar. Faites vite : un char est en route, et à l'aube, après la
    manche 9, le raid a échoué.


    Italie : réveillez vos hommes, puis infligez de lourdes pertes aux assaillants, coupez-leur la retraite avec deux
    combattants au gué, ou privez-les des hommes qu'il leur faut pour réussir.
roster: north-africa
initiative: lrdg
round_limit: 9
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
  petrol: {tile: pits, defence: 7, points: 1, name: {en: Petrol, fr: Essence}}
  water: {tile: yard, defence: 6, points: 1, name: {en: Water tank, fr: Citerne}}
exits:
  - {tile: ford, side: lrdg, units: all, opens: {demolish: {count: 2, of: [shells, petrol, water]}}}
sides:
  lrdg:
    deck: {warrant-officer: 1, scout: 3, engineer: 2, saboteur: 2, antitank-rifleman: 1}
    supply: {scout: 1, engineer: 2, saboteur: 1, antitank-rifleman: 3, fog: 7}
    units:
      scout: gully
      engineer: gully
      saboteur: {tile: dunes, scouted: false}
      antitank-rifleman: {tile: ford, enters: on-play}
    victory:
      - escape: {count: 2, of: [scout, engineer, saboteur]}
  italy:
    deck: {platoon-sergeant: 1, scout: 1, rifleman: 1, machine-gunner: 1, driver: 1, gunner: 1, fog: 4}
    supply: {scout: 3, rifleman: 3, machine-gunner: 3, driver: 3, gunner: 3, fog: 4}
    units:
      scout: gate
      rifleman: {tile: barracks, suppressed: true}
      machine-gunner: {tile: barracks, suppressed: true}
    vehicles:
      medium-tank: {tile: road, enters: 4, crew: {driver: driver, turret: gunner}}
    victory:
      - casualties: 7
      - occupy: {tile: ford, count: 2}
      - deny: true
